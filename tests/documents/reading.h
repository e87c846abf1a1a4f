// Reading documents as the desktop does.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/utf.h"
#include "desktop/os/icu_unicode.h"
#include "desktop/parsers/native_parsers.h"
#include "documents/read_document.h"
#include "support/errors.h"
#include "support/repeated.h"
#include "support/scratch.h"

namespace broadside::documents {

using Titles = std::vector<std::string>;

inline Document read_file(std::string_view name, std::string_view bytes,
                          const ReadOptions& options = {}) {
  desktop::NativeParsers parsers;
  desktop::IcuUnicode unicode;
  return read_document(name, bytes, options, parsers, unicode);
}

inline std::string text_of(std::string_view name, std::string_view bytes,
                           const ReadOptions& options = {}) {
  return to_utf8(read_file(name, bytes, options).text);
}

inline testing::AssertionResult is_refused(std::string_view name, std::string_view bytes,
                                           std::string_view message) {
  return fails_with(message, [&] { read_file(name, bytes); });
}

inline Titles chapter_titles(const Document& document) {
  Titles titles;
  for (const Chapter& chapter : document.chapters) titles.push_back(chapter.title);
  return titles;
}

inline std::string sample_file(const std::string& name) {
  return read_bytes(in_project("tests/documents/files/" + name));
}

}  // namespace broadside::documents
