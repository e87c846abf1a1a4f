#include "documents/read_document.h"

#include <algorithm>

#include "core/text/strings.h"
#include "documents/formats/formats.h"
#include "documents/signatures.h"
#include "documents/source_file.h"

namespace broadside::documents {
namespace {

Format format_of_archive(SourceFile& source) {
  Parts parts = source.unzip({"META-INF/container.xml", "mimetype", "[Content_Types].xml"});
  if (parts["mimetype"].starts_with("application/vnd.oasis.opendocument.text")) return Format::odt;
  if (parts.contains("META-INF/container.xml")) return Format::epub;
  if (parts["[Content_Types].xml"].find("wordprocessingml") != std::string::npos) {
    return Format::docx;
  }
  refuse(Refusal::foreign_zip);
}

bool is_archive(Format format) {
  return format == Format::epub || format == Format::docx || format == Format::odt;
}

Format choose_format(std::string_view name, std::optional<Format> wanted, SourceFile& source) {
  const std::string_view bytes = source.bytes();
  refuse_unreadable_kinds(bytes);
  const auto found = is_zip(bytes) ? format_of_archive(source) : format_by_signature(bytes);
  const Format format = wanted.value_or(found.value_or(format_by_extension(name)));
  if (found && format != *found && (is_archive(*found) || found == Format::pdf)) {
    throw Error("its format is {0}, not {1}; open it as {0}", name_of(*found), name_of(format));
  }
  if (is_archive(format) && format != found) {
    throw Error("it is not a real {} file, since it is no ZIP archive; download or save it again",
                ascii_uppercase(name_of(format)));
  }
  return format;
}

Document read_as(Format format, SourceFile& source) {
  switch (format) {
    case Format::html:
      return read_html(source);
    case Format::markdown:
      return read_markdown(source);
    case Format::epub:
      return read_epub(source);
    case Format::docx:
      return read_docx(source);
    case Format::odt:
      return read_odt(source);
    case Format::pdf:
      return read_pdf(source);
    case Format::srt:
    case Format::vtt:
      return read_srt_or_vtt(source);
    case Format::ass:
      return read_ass(source);
    case Format::text:
      break;
  }
  return {.text = source.plain_text()};
}

}  // namespace

std::string_view name_of(Format format) {
  return kFormatNames[static_cast<std::size_t>(format)];
}

std::optional<Format> format_named(std::string_view name) {
  const auto* found = std::find(kFormatNames.begin(), kFormatNames.end(), name);
  if (found == kFormatNames.end()) return std::nullopt;
  return static_cast<Format>(found - kFormatNames.begin());
}

Document read_document(std::string_view name, std::string_view bytes, const ReadOptions& options,
                       Parsers& parsers, Unicode& unicode) {
  if (bytes.empty()) refuse(Refusal::empty);
  if (bytes.size() > kMaxFileBytes) refuse(Refusal::too_large);
  Progress progress(options.progress);
  SourceFile source(bytes, options.encoding, parsers, unicode, progress);
  progress.begin_stage(0.1);
  const Format format = choose_format(name, options.format, source);
  Document document = read_as(format, source);
  document.format = format;
  if (document.text.empty() && format != Format::text) {
    refuse(format == Format::pdf ? Refusal::scan : Refusal::no_text);
  }
  return document;
}

}  // namespace broadside::documents
