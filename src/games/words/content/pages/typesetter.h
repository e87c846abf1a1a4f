// Gives the rows of a page their places on the field, as a book would set them.
#pragma once

#include "games/words/content/book.h"
#include "games/words/content/pages/galley.h"

namespace broadside::words {

// Prose is justified, and verse is centred as a block. A page with little on it is set larger.
// The lines of a title page are centred each by itself.
Page typeset(const Galley& galley, bool is_title_page);

}  // namespace broadside::words
