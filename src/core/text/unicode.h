// The Unicode tables, which each front end already has: ICU on the desktop, Intl in a browser.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace broadside {

struct Character {
  enum class Kind : char { other, letter, mark, digit };
  // What a character that is no letter or digit does in a text. The first that applies counts.
  enum class Sign : char {
    other,
    space,       // White_Space
    zero_width,  // a format character, or a mark that takes no room of its own
    opening,     // a bracket, or a quotation mark such as “ and «
    closing,     // the other brackets and quotation marks
    full_stop,   // Sentence_Terminal: . ! ? 。
    comma,       // Terminal_Punctuation: , ; : 、
    emoji,       // Emoji_Presentation
  };

  Kind kind = Kind::other;
  bool wide = false;      // a Han, kana or Hangul letter
  bool unspaced = false;  // a letter of a script that puts no spaces between words
  bool right_to_left = false;
  char plain = 0;  // 'a' to 'z' if that is the letter in lower case and without accents
  Sign sign = Sign::other;
  char32_t lower = 0;     // of a capital letter, its small one
  bool is_small = false;  // a lower-case letter
};

class Unicode {
 public:
  virtual ~Unicode() = default;

  // A byte-order mark decides the encoding; without one it is `encoding`, and UTF-8 if that is
  // empty. Throws an Error for an unknown encoding, and for bytes that do not decode.
  virtual std::u16string decode(std::string_view bytes, const std::string& encoding) = 0;
  // To NFC.
  virtual std::u16string compose(std::u16string_view text) = 0;
  virtual Character classify(char32_t code_point) = 0;

  // Where each word, by the dictionary, or each grapheme cluster ends.
  virtual std::vector<std::size_t> word_ends(std::u16string_view text) = 0;
  virtual std::vector<std::size_t> cluster_ends(std::u16string_view text) = 0;
};

}  // namespace broadside
