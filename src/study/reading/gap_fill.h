// From running text to a deck: each sentence with one of its less common words taken out.
#pragma once

#include <string_view>

#include "game/source.h"

namespace broadside::study {

// `text` has a paragraph or a line of verse on each line. Throws an Error if it gives no card.
Content gap_fill(std::u16string_view text, const Reading& reading, Unicode& unicode);

}  // namespace broadside::study
