// How wide a character is, what it scores and what it does in a sentence, from Unicode's data.
#pragma once

#include "core/text/unicode.h"
#include "games/words/content/glyphs.h"

namespace broadside::words {

// For a code point beyond ASCII.
Glyph glyph_of(char32_t code_point, const Character& character);

}  // namespace broadside::words
