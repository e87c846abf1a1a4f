// From a file's bytes to a Document.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/text/unicode.h"
#include "documents/document.h"
#include "documents/limits.h"
#include "documents/parsers.h"
#include "documents/refusal.h"

namespace broadside::documents {

// In the order of Format.
inline constexpr std::array<std::string_view, 10> kFormatNames{
    "text", "html", "markdown", "epub", "docx", "odt", "pdf", "srt", "vtt", "ass"};

std::string_view name_of(Format format);
std::optional<Format> format_named(std::string_view name);

struct ReadOptions {
  // By default the file's signature, then its extension, and otherwise text.
  std::optional<Format> format;
  // Overrides what a web page declares, but not a byte-order mark. Archives and PDFs ignore it.
  std::string encoding;
  // Called often, with a share from 0 to 1 that never falls. It may throw to cancel.
  std::function<void(double share_done)> progress;
};

// Throws an Error, which does not name the file, or an UndecodableText. It shares no state, so any
// thread that has its own `unicode` may call it.
Document read_document(std::string_view name, std::string_view bytes, const ReadOptions& options,
                       Parsers& parsers, Unicode& unicode);

}  // namespace broadside::documents
