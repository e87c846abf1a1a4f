// What laying out and scoring need to know of each character. A stored text lists its own, so
// playing needs no Unicode tables and never depends on their version.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace broadside::words {

// Each is stored as its character.
enum class Role : char {
  unlisted = 0,
  small_letter = 'a',
  letter = 'A',    // a capital, or a letter of a script without case
  unspaced = 'u',  // a letter of a script that puts no spaces between words
  right_to_left = 'r',
  digit = '0',
  mark = 'm',  // it stays with the character before it
  full_stop = '.',
  comma = ',',
  other = '*',
};

constexpr bool is_letter(Role role) {
  return role == Role::small_letter || role == Role::letter || role == Role::unspaced ||
         role == Role::right_to_left;
}

struct Glyph {
  Role role = Role::unlisted;
  std::uint8_t width = 0;  // in hundredths of an em
  std::uint8_t score = 0;
};

// For a printable character. These are part of the stored form, which does not list them.
Glyph ascii_glyph(int character);

class GlyphTable {
 public:
  GlyphTable();

  void set(char32_t code_point, Glyph glyph);
  Glyph operator[](char32_t code_point) const {
    return code_point < glyphs_.size() ? glyphs_[code_point] : Glyph{};
  }

  // A line for each sort of glyph beyond ASCII: "=", its role, width and score, and its characters.
  std::string stored() const;
  // Takes such lines off the front of `text`. Throws an Error for a bad one.
  void take_stored(std::string_view& text);

 private:
  std::vector<Glyph> glyphs_;  // by code point
};

}  // namespace broadside::words
