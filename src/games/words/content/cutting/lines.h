// Taking a tidied text apart into lines, and into blocks of lines.
#pragma once

#include <algorithm>
#include <string_view>

#include "documents/document.h"

namespace broadside::words {

// White space within a line.
constexpr bool is_blank(char16_t unit) {
  return unit == u' ' || unit == u'\t' || unit == u'\f' || unit == 0xa0 || unit == 0x3000;
}

constexpr std::u16string_view without_indent(std::u16string_view line) {
  while (!line.empty() && is_blank(line.front())) line.remove_prefix(1);
  return line;
}

// Takes a line off `text`, and returns it without its end and the blanks before that.
constexpr std::u16string_view take_line(std::u16string_view& text) {
  std::u16string_view line = text.substr(0, text.find(u'\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  while (!line.empty() && is_blank(line.back())) line.remove_suffix(1);
  return line;
}

// Takes the next run of lines that are not empty off `text`. Empty if there is none.
constexpr std::u16string_view take_block(std::u16string_view& text) {
  std::u16string_view first;
  while (first.empty() && !text.empty()) first = take_line(text);
  std::u16string_view last = first;
  for (auto line = take_line(text); !line.empty(); line = take_line(text)) last = line;
  return {first.data(), static_cast<std::size_t>(last.data() - first.data()) + last.size()};
}

// Calls `visit(chapter, text)` for what comes before the first chapter, with null, and then for
// each chapter.
template <class Visit>
void for_each_part(const documents::Document& document, Visit visit) {
  const std::u16string_view text = document.text;
  const documents::Chapter* current = nullptr;
  std::size_t start = 0;
  for (const documents::Chapter& next : document.chapters) {
    visit(current, text.substr(start, next.start - start));
    current = &next;
    start = next.start;
  }
  visit(current, text.substr(start));
}

}  // namespace broadside::words
