// Parts running text into sentences and words, in any script.
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/text/unicode.h"

namespace broadside::study {

struct Sentence {
  std::u16string_view text;
  bool is_closed = false;  // it ends in a full stop or the like, as a heading does not
};

class SentenceCutter {
 public:
  explicit SentenceCutter(Unicode& unicode) : unicode_(unicode) {}

  // Takes one off `text`, which must not be empty. None runs over a line end. It may be empty.
  Sentence take(std::u16string_view& text);
  // They are views into `sentence`, and each starts with a letter or a digit.
  std::vector<std::u16string_view> words_of(std::u16string_view sentence);

  const Character& classify(char32_t code_point);
  const Character& first_of(std::u16string_view text);

 private:
  bool is_abbreviation(std::u16string_view before);
  std::size_t end_of_stop(std::u16string_view line, std::size_t at);

  Unicode& unicode_;
  std::unordered_map<char32_t, Character> known_;
};

}  // namespace broadside::study
