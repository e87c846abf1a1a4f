// The chapters of a plain text, from headings that cannot be anything else.
#pragma once

#include <vector>

#include "documents/document.h"

namespace broadside::words {

// A heading is a block of one or two short lines that starts like "CHAPTER I.", "Part Two",
// "IV. THE STORM" or "第三章". Those of a table of contents are passed over.
std::vector<documents::Chapter> find_chapters(std::u16string_view text);

}  // namespace broadside::words
