#include "games/words/content/glyphs.h"

#include <map>

#include "core/error.h"
#include "core/text/strings.h"
#include "core/text/utf.h"
#include "games/words/content/word.h"

namespace broadside::words {
namespace {

constexpr char32_t kFirstListed = 0xa0;
constexpr std::string_view kRoles = "aAur0m.,*";

std::uint8_t ascii_width(char character) {
  const auto is_in = [character](std::string_view characters) {
    return characters.find(character) != std::string_view::npos;
  };
  if (is_in(".,:;'")) return 27;
  if (is_in("ijl!-/\\")) return 32;
  if (is_in("ftIJ()[]")) return 37;
  if (is_in("crsz\"?*_")) return 48;
  if (is_in("mw%@")) return 90;
  if (is_in("MW")) return 98;
  if (is_in("dhnpuEFLPSTZ")) return 62;
  return character >= 'A' && character <= 'Z' ? 71 : 56;
}

Role ascii_role(char character) {
  if (character >= 'a' && character <= 'z') return Role::small_letter;
  if (character >= 'A' && character <= 'Z') return Role::letter;
  if (character >= '0' && character <= '9') return Role::digit;
  if (character == '.' || character == '!' || character == '?') return Role::full_stop;
  return character == ',' || character == ';' || character == ':' ? Role::comma : Role::other;
}

}  // namespace

Glyph ascii_glyph(int character) {
  const Role role = ascii_role(static_cast<char>(character));
  const int score = is_letter(role) ? letter_score(static_cast<char>(character | 0x20)) : 0;
  return {role, ascii_width(static_cast<char>(character)), static_cast<std::uint8_t>(score)};
}

GlyphTable::GlyphTable() {
  for (char character = '!'; character <= '~'; ++character) set(character, ascii_glyph(character));
}

void GlyphTable::set(char32_t code_point, Glyph glyph) {
  if (code_point >= glyphs_.size()) glyphs_.resize(code_point + 1);
  glyphs_[code_point] = glyph;
}

std::string GlyphTable::stored() const {
  std::map<std::string, std::string> sorts;
  for (char32_t code_point = kFirstListed; code_point < glyphs_.size(); ++code_point) {
    const Glyph glyph = glyphs_[code_point];
    if (glyph.role == Role::unlisted) continue;
    const auto role = static_cast<char>(glyph.role);
    append_utf8(sorts[fmt::format("={} {} {} ", role, glyph.width, glyph.score)], code_point);
  }
  std::string lines;
  for (const auto& sort : sorts) lines.append(sort.first).append(sort.second) += '\n';
  return lines;
}

void GlyphTable::take_stored(std::string_view& text) {
  while (text.starts_with('=')) {
    const std::string_view line = take_until(text, '\n');
    std::string_view rest = line.substr(1);
    const std::string_view role = take_until(rest, ' ');
    const auto width = parse_whole<std::uint8_t>(take_until(rest, ' '));
    const auto score = parse_whole<std::uint8_t>(take_until(rest, ' '));
    const auto require = [line](bool holds) {
      if (!holds) throw Error("\"{}\" is not a stored list of characters", printable(line, 20));
    };
    require(role.size() == 1 && kRoles.find(role) != std::string_view::npos && width && score &&
            *score <= letter_score('z'));
    while (!rest.empty()) {
      const char32_t code_point = take_code_point(rest);
      require(code_point >= kFirstListed);
      set(code_point, {static_cast<Role>(role[0]), *width, *score});
    }
  }
}

}  // namespace broadside::words
