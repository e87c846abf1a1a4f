#include "documents/signatures.h"

#include <algorithm>
#include <array>
#include <string>

#include "core/text/strings.h"
#include "documents/formats/formats.h"
#include "documents/refusal.h"

namespace broadside::documents {
namespace {

using namespace std::string_view_literals;

bool has_at(std::string_view bytes, std::size_t offset, std::string_view signature) {
  return bytes.size() >= offset && bytes.substr(offset).starts_with(signature);
}

bool is_image(std::string_view bytes) {
  for (const std::string_view start : {"\x89PNG"sv, "\xff\xd8\xff"sv, "GIF87a"sv, "GIF89a"sv,
                                       "II*\0"sv, "MM\0*"sv, "AT&TFORM"sv}) {
    if (bytes.starts_with(start)) return true;
  }
  return (bytes.starts_with("RIFF") && has_at(bytes, 8, "WEBP")) ||
         (bytes.starts_with("BM") && has_at(bytes, 6, "\0\0\0\0"sv)) ||
         has_at(bytes, 4, "ftypheic") || has_at(bytes, 4, "ftypavif");
}

std::string_view after_xml_prologue(std::string_view text) {
  while (text.starts_with("<?xml") || text.starts_with("<!--")) {
    const std::string_view closer = text[1] == '?' ? "?>" : "-->";
    const std::size_t end = text.find(closer);
    if (end == std::string_view::npos) break;
    text = trimmed(text.substr(end + closer.size()));
  }
  return text;
}

bool starts_with_word(std::string_view text, std::string_view word) {
  return text.starts_with(word) && text.find_first_of(" \t\n>", word.size()) == word.size();
}

bool starts_with_numbered_cue(std::string_view text) {
  if (!parse_whole<unsigned>(trimmed(take_until(text, '\n')))) return false;
  text = trimmed(text);
  return is_cue_timing(take_until(text, '\n'));
}

}  // namespace

// Without its NULs, the ASCII in UTF-16 reads as it does in other encodings.
std::string opening_of(std::string_view bytes, std::size_t most) {
  for (const std::string_view mark : {"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}) {
    if (bytes.starts_with(mark)) bytes.remove_prefix(mark.size());
  }
  std::string opening(bytes.substr(0, most));
  std::erase(opening, '\0');
  std::replace(opening.begin(), opening.end(), '\r', '\n');
  return opening;
}

bool is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

void refuse_unreadable_kinds(std::string_view bytes) {
  if (is_image(bytes)) refuse(Refusal::image);
  if (bytes.starts_with("{\\rtf1")) refuse(Refusal::rich_text);
  if (has_at(bytes, 60, "BOOKMOBI")) refuse(Refusal::kindle);
  if (bytes.starts_with("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")) {
    // Word wraps a DOCX that has a password in its old container, in a stream of this name.
    const bool is_locked =
        bytes.find("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e"sv) != std::string_view::npos;
    refuse(is_locked ? Refusal::password : Refusal::old_office);
  }
  // The lowest of the first entry's flags says that it is encrypted.
  if (bytes.starts_with("PK\3\4") && bytes.size() > 6 && (bytes[6] & 1) != 0) {
    refuse(Refusal::password);
  }
}

std::optional<Format> format_by_signature(std::string_view bytes) {
  if (bytes.starts_with("%PDF-")) return Format::pdf;
  const std::string opening = ascii_lowercase(opening_of(bytes, 4096));
  const std::string_view text = after_xml_prologue(trimmed(opening));
  if (starts_with_word(text, "<!doctype html") || starts_with_word(text, "<html")) {
    return Format::html;
  }
  if (text.starts_with("[script info]")) return Format::ass;
  // A text about the format may begin with its name too.
  if (starts_with_word(text, "webvtt") &&
      (text.starts_with("webvtt\n") || text.find("-->") != std::string_view::npos)) {
    return Format::vtt;
  }
  if (starts_with_numbered_cue(text)) return Format::srt;
  return std::nullopt;
}

Format format_by_extension(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, Format>, 9> kExtensions{{
      {".html .htm .xhtml", Format::html},
      {".md .markdown", Format::markdown},
      {".epub", Format::epub},
      {".docx", Format::docx},
      {".odt", Format::odt},
      {".pdf", Format::pdf},
      {".srt", Format::srt},
      {".vtt", Format::vtt},
      {".ass .ssa", Format::ass},
  }};
  const std::string extension = lowercase_extension(name);
  for (const auto& [extensions, format] : kExtensions) {
    if (has_word(extensions, extension)) return format;
  }
  return Format::text;
}

}  // namespace broadside::documents
