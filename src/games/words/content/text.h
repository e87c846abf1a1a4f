// From the player's text to lines of words.
#pragma once

#include <string>
#include <string_view>

#include "core/unicode.h"

namespace broadside::words {

// The words worth a brick, in the stored form that word.h describes. Empty if there are none.
std::string lines_of_words(std::u16string_view text, Unicode& unicode);

// The same from a file's bytes. Throws an Error if they are not text or hold no such word.
std::string read_words(std::string_view bytes, const std::string& encoding, Unicode& unicode);

}  // namespace broadside::words
