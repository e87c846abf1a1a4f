// How alike two sides of cards are, in meaning and to the eye. It needs no Unicode tables.
#pragma once

#include <string>
#include <string_view>

namespace broadside::study {

// In lower case, for the Latin, Greek, Cyrillic and Armenian alphabets.
std::string folded(std::string_view text);

// Whether one folded text lists nothing that the other does not: "big, large" and "large".
bool says_the_same(std::string_view one, std::string_view other);

// What shows at a glance: the script, a capital, how many words, and the closing punctuation.
int shape_of(std::string_view text);

// In letters. One of Chinese, Japanese or Korean counts two, and a combining accent none.
// Rules lay out a question by this, so it never changes.
int length_of(std::string_view text);

}  // namespace broadside::study
