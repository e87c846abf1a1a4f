// A word of the `short` rule, and the stored form of a line of them.
//
// Each line is its words with a space between them. A word that is not all ASCII carries its
// length and score ("café/4/11"), and a line that reads right to left starts with "< ", so playing
// needs no Unicode tables and never depends on their version.
#pragma once

#include <string_view>

namespace broadside::words {

inline constexpr int kShortestWord = 2;
inline constexpr int kLongestWord = 8;
// Room for eight letters under any real pile of accents.
inline constexpr std::size_t kMaxWordBytes = 200;
inline constexpr std::string_view kRightToLeft = "< ";

struct Word {
  std::string_view text;
  int length = 0;
  int score = 0;
};

// `plain` is a letter in lower case and without accents, or 0 for one outside a to z.
constexpr int letter_score(char plain) {
  return plain == 0 ? 10 : plain - 'a';
}

}  // namespace broadside::words
