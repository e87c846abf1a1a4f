// The libFuzzer target for the document readers. An input's first byte picks the format.
//
// Random changes to an archive or a PDF would only exercise the libraries. So the rest of the input
// stands for what they return: parts between form feeds, each after a line with its name, or a
// page's lines, each after four bytes that give its box. With FUZZ_TARGET=workbook, all of
// the input is the parts of an XLSX.
#include <cstdlib>

#include "core/text/strings.h"
#include "desktop/os/icu_unicode.h"
#include "desktop/parsers/native_parsers.h"
#include "documents/read_document.h"
#include "documents/tables/xlsx.h"

namespace broadside::documents {
namespace {

class UnpackedParsers final : public Parsers {
 public:
  explicit UnpackedParsers(std::string_view input) : input_(input) {}

  Parts unzip(std::string_view /*archive*/, const std::set<std::string>& names,
              std::size_t /*most*/, Progress& /*progress*/) override {
    Parts parts;
    for (std::string_view rest = input_; !rest.empty();) {
      const std::string name(take_until(rest, '\n'));
      const std::string_view part = take_until(rest, '\f');
      if (names.contains(name)) parts[name] = part;
    }
    return parts;
  }

  Pdf parse_pdf(std::string_view /*bytes*/, Progress& /*progress*/) override {
    Pdf pdf;
    for (std::string_view rest = input_; !rest.empty();) {
      PdfPage& page = pdf.pages.emplace_back(PdfPage{.height = 128});
      for (std::string_view lines = take_until(rest, '\f'); !lines.empty();) {
        const std::string_view line = take_until(lines, '\n');
        if (line.size() < 4) continue;
        page.lines.push_back({std::string(line.substr(4)), line[0] * 1.0, line[1] * 1.0,
                              line[2] * 4.0, line[3] / 8.0});
      }
    }
    return pdf;
  }

  bool parse_xml(std::string_view xml, Markup& markup, Progress& progress) override {
    return native_.parse_xml(xml, markup, progress);
  }
  void parse_html(std::string_view html, Markup& markup, Progress& progress) override {
    native_.parse_html(html, markup, progress);
  }
  std::string markdown_to_html(std::string_view markdown, Progress& progress) override {
    return native_.markdown_to_html(markdown, progress);
  }
  CsvCells parse_csv(std::string_view csv, char separator, Progress& progress) override {
    return native_.parse_csv(csv, separator, progress);
  }

 private:
  std::string_view input_;
  desktop::NativeParsers native_{std::chrono::seconds(5)};
};

void check_promises(const Document& document) {
  const std::u16string& text = document.text;
  if (document.format == Format::text) return;
  bool holds = text.ends_with(u"\n\n") && text.find(u"\n\n\n") == std::u16string::npos;
  std::size_t earliest = 0;
  for (const auto& [title, start] : document.chapters) {
    holds = holds && !title.empty() && start >= earliest && start < text.size() &&
            text[start] != u'\n' && (start == 0 || text[start - 1] == u'\n');
    earliest = start + 1;
  }
  if (holds) return;
  fmt::print(stderr, "Broken promise: paragraphs and chapters are as document.h says\n");
  std::abort();
}

void fuzz_document(std::string_view input) {
  if (input.empty()) return;
  const auto format =
      static_cast<Format>(static_cast<unsigned char>(input[0]) % kFormatNames.size());
  input.remove_prefix(1);
  UnpackedParsers parsers(input);
  desktop::IcuUnicode unicode;
  const bool is_archive = has_word("epub docx odt", name_of(format));
  try {
    check_promises(read_document(fmt::format("fuzzed.{}", name_of(format)),
                                 is_archive ? "PK\3\4" : input, {}, parsers, unicode));
  } catch (const Error&) {
    // The right answer to bad input.
  }
}

void fuzz_workbook(std::string_view input) {
  UnpackedParsers parsers(input);
  desktop::IcuUnicode unicode;
  Progress progress(nullptr);
  SourceFile source("PK\3\4", "", parsers, unicode, progress);
  try {
    read_xlsx(source);
  } catch (const Error&) {
    // The right answer to bad input.
  }
}

}  // namespace
}  // namespace broadside::documents

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const char* const name = std::getenv("FUZZ_TARGET");
  const bool is_workbook = name != nullptr && std::string_view(name) == "workbook";
  const auto target =
      is_workbook ? broadside::documents::fuzz_workbook : broadside::documents::fuzz_document;
  target({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
