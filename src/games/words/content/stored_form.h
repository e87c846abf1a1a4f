// The stored forms of a text, which recordings and links hold. docs/word-breaker.md describes them.
//
// Version 1 is short words alone, as in word.h. Version 2 starts with a line that names its word
// rule, and may have chapters.
#pragma once

#include <string>
#include <string_view>

namespace broadside::words {

enum class WordRule { short_words, all };

std::string header_line(WordRule rule);
// Takes the header, if there is one, off `text`. Throws an Error for one that is not known here.
WordRule take_header(std::string_view& text);

std::string chapter_line(std::string_view title);
inline bool starts_with_chapter(std::string_view text) {
  return text.starts_with("# ");
}
// Takes a chapter's line off `text`, and returns its title.
std::string_view take_chapter(std::string_view& text);

// Under WordRule::all, each line of the text itself starts with the letter of its style. That is in
// upper case if the line reads right to left.
enum class LineStyle : char {
  paragraph = 'p',
  heading = 'h',
  first_line = 'f',  // of a stanza or a list
  line = 'l',        // a later one
};

constexpr char line_tag(LineStyle style, bool is_right_to_left) {
  return static_cast<char>(static_cast<char>(style) - (is_right_to_left ? 0x20 : 0));
}

// Between two bricks, where the text has white space and where it has none.
inline constexpr char kSpacedCut = ' ';
inline constexpr char kCloseCut = '\t';
// For white space inside a brick, as in "« oui »".
inline constexpr char32_t kInnerSpace = 0xa0;

}  // namespace broadside::words
