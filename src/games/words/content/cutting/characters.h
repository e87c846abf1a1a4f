// Unicode's data on each character of a text, asked of the platform once.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/text/unicode.h"
#include "core/text/utf.h"

namespace broadside::words {

using Kind = Character::Kind;
using Sign = Character::Sign;

constexpr bool is_letter_or_digit(const Character& character) {
  return character.kind == Kind::letter || character.kind == Kind::digit;
}

// The zero-width non-joiner and joiner, which shape the letters of a word.
constexpr bool is_joiner(char32_t code_point) {
  return code_point == 0x200c || code_point == 0x200d;
}

// The punctuation and other forms that are set as wide as a Han letter.
constexpr bool is_full_width(char32_t code_point) {
  return (code_point >= 0x3000 && code_point <= 0x33ff) ||
         (code_point >= 0xff01 && code_point <= 0xff60);
}

constexpr bool is_among(char16_t unit, std::u16string_view units) {
  return units.find(unit) != std::u16string_view::npos;
}

// Dictionaries are slow on a long run. No real sentence is this long without punctuation.
inline constexpr std::size_t kMaxRunUnits = 1024;

class Characters {
 public:
  explicit Characters(Unicode& unicode) : unicode_(unicode), pages_(0x110000 / kPageSize) {}

  Unicode& unicode() const { return unicode_; }

  const Character& operator[](char32_t code_point) {
    const auto& page = pages_[code_point / kPageSize];
    if (!page) fill_page(code_point / kPageSize);
    return (*page)[code_point % kPageSize];
  }

  // Takes one code point off `text`.
  const Character& take(std::u16string_view& text) {
    if (text.front() >= 0xd800) return (*this)[take_code_point(text)];
    const char16_t unit = text.front();
    text.remove_prefix(1);
    return (*this)[unit];
  }
  const Character& first_of(std::u16string_view text) { return take(text); }

 private:
  static constexpr char32_t kPageSize = 32;
  using Page = std::array<Character, kPageSize>;

  void fill_page(char32_t index);

  Unicode& unicode_;
  std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace broadside::words
