#include "games/words/content/cutting/glyph_of.h"

#include "games/words/content/cutting/characters.h"
#include "games/words/content/word.h"

namespace broadside::words {
namespace {

// The usual width of a letter in a block of Unicode, in hundredths of an em.
struct BlockWidth {
  char32_t first;
  char32_t last;
  int width;
};

constexpr std::array<BlockWidth, 8> kBlockWidths{{
    {0x0590, 0x05ff, 52},  // Hebrew
    {0x0600, 0x08ff, 54},  // Arabic and its neighbours
    {0x0900, 0x0aff, 56},  // Devanagari to Gujarati
    {0x0b00, 0x0dff, 82},  // Oriya to Sinhala
    {0x0e00, 0x0eff, 56},  // Thai and Lao
    {0x1000, 0x109f, 80},  // Myanmar
    {0x1200, 0x17ff, 72},  // Ethiopic to Khmer
    {0xff61, 0xffdc, 50},  // half-width kana and Hangul
}};

bool is_one_of(char32_t code_point, std::u32string_view code_points) {
  return code_points.find(code_point) != std::u32string_view::npos;
}

int letter_width(char32_t code_point, const Character& letter) {
  const bool is_capital = letter.lower != 0;
  if (letter.plain != 0) return ascii_glyph(is_capital ? letter.plain - 0x20 : letter.plain).width;
  if (is_one_of(code_point, U"\u0622\u0623\u0625\u0627\u0644\u05d5\u05d9\u05dfıłіїјιίเ")) return 32;
  if (code_point >= 0x633 && code_point <= 0x636) return 88;  // the four toothed Arabic letters
  for (const BlockWidth& block : kBlockWidths) {
    if (code_point >= block.first && code_point <= block.last) return block.width;
  }
  if (letter.wide) return 100;
  const bool is_broad = is_one_of(is_capital ? letter.lower : code_point, U"æœжмфшщыюљњω");
  return (is_broad ? 86 : 59) + (is_capital ? 12 : 0);
}

int width_of(char32_t code_point, const Character& character) {
  if (character.sign == Sign::zero_width) return 0;
  if (is_full_width(code_point) || is_one_of(code_point, U"—―…")) return 100;
  if (character.kind == Kind::letter) return letter_width(code_point, character);
  if (character.kind == Kind::mark) return 28;
  if (character.sign == Sign::emoji) return 125;
  if (is_one_of(code_point, U"“”„«»")) return 46;
  return character.sign == Sign::other && code_point != U'·' ? 58 : 28;
}

Role role_of(char32_t code_point, const Character& character) {
  if (character.kind == Kind::digit) return Role::digit;
  if (character.kind == Kind::letter) {
    if (character.right_to_left) return Role::right_to_left;
    if (character.unspaced) return Role::unspaced;
    return character.is_small ? Role::small_letter : Role::letter;
  }
  if (character.kind == Kind::mark || character.sign == Sign::zero_width) return Role::mark;
  if (character.sign == Sign::full_stop || code_point == U'…') return Role::full_stop;
  if (character.sign == Sign::comma || is_one_of(code_point, U"–—―")) return Role::comma;
  return Role::other;
}

}  // namespace

Glyph glyph_of(char32_t code_point, const Character& character) {
  const int score = character.kind == Kind::letter ? letter_score(character.plain) : 0;
  return {role_of(code_point, character),
          static_cast<std::uint8_t>(width_of(code_point, character)),
          static_cast<std::uint8_t>(score)};
}

}  // namespace broadside::words
