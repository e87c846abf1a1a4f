#include "games/words/content/cutting/hyphens.h"

#include "games/words/content/cutting/lines.h"

namespace broadside::words {
namespace {

bool is_letter_or_mark(const Character& character) {
  return character.kind == Kind::letter || character.kind == Kind::mark;
}

}  // namespace

bool ends_hyphenated(std::u16string_view line, Characters& characters) {
  return line.size() > 1 && is_among(line.back(), u"-\u2010") &&
         is_letter_or_mark(characters[line[line.size() - 2]]);
}

Hyphens::Hyphens(std::u16string_view text, Characters& characters) : characters_(characters) {
  std::u16string_view line;
  for (std::u16string_view rest = text; !rest.empty();) {
    const std::u16string_view next = without_indent(take_line(rest));
    if (ends_hyphenated(line, characters)) is_found_whole_.emplace(joined(line, next), false);
    line = next;
  }
  if (is_found_whole_.empty()) return;
  for (std::u16string word; !text.empty(); word.clear()) {
    take_letters(text, word);
    if (const auto found = is_found_whole_.find(word); found != is_found_whole_.end()) {
      found->second = true;
    }
    if (!text.empty()) text.remove_prefix(1);
  }
}

bool Hyphens::loses_hyphen(std::u16string_view line, std::u16string_view next) const {
  const auto found = is_found_whole_.find(joined(line, next));
  return found != is_found_whole_.end() && found->second;
}

std::u16string Hyphens::joined(std::u16string_view line, std::u16string_view next) const {
  std::size_t start = line.size() - 1;
  while (start > 0 && is_letter_or_mark(characters_[line[start - 1]])) --start;
  line.remove_prefix(start);
  std::u16string word;
  take_letters(line, word);
  take_letters(next, word);
  return word;
}

void Hyphens::take_letters(std::u16string_view& text, std::u16string& word) const {
  for (; !text.empty() && is_letter_or_mark(characters_[text.front()]); text.remove_prefix(1)) {
    const char32_t lower = characters_[text.front()].lower;
    word += lower == 0 ? text.front() : static_cast<char16_t>(lower);
  }
}

}  // namespace broadside::words
