// Reading texts and documents into books, for the tests of Word Breaker.
#pragma once

#include <fmt/core.h>

#include "desktop/os/disk.h"
#include "games/words/content/book.h"
#include "games/words/content/content_of.h"
#include "games/words/kind.h"
#include "support/repeated.h"

namespace broadside::words {

using Texts = std::vector<std::string>;

inline Reading every_word() {
  return {.options = {{"words", "all"}}};
}

inline Content read_text(std::string_view bytes, const Reading& reading) {
  desktop::Disk disk;
  return kind().source.read({"test", std::string(bytes)}, reading, disk);
}

inline Content read_document(const documents::Document& document, const Reading& reading) {
  desktop::Disk disk;
  return content_of(document, reading, disk.unicode());
}

inline std::shared_ptr<const Book> whole_book(std::string_view text, PageShape shape = {}) {
  return open_book(read_text(text, every_word()).text, shape);
}

inline std::shared_ptr<const Book> open_stored(const std::string& stored) {
  return open_book(std::make_shared<const std::string>(stored));
}

// Each line's bricks, with a bar between them.
inline Texts lines_of(const Book& book) {
  Texts lines;
  book.for_each_brick([&](std::string_view text, int /*score*/, bool starts_line) {
    if (starts_line) lines.emplace_back();
    lines.back().append(starts_line ? "" : "|").append(text);
  });
  return lines;
}

// As "title@page".
inline Texts chapters_of(const Book& book) {
  Texts chapters;
  for (const BookChapter& chapter : book.chapters()) {
    chapters.push_back(fmt::format("{}@{}", chapter.title, chapter.first_page));
  }
  return chapters;
}

}  // namespace broadside::words
