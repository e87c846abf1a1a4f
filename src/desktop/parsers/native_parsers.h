// The desktop's parsers: libzip, pugixml, gumbo, md4c, libcsv and poppler's pdftotext.
#pragma once

#include <chrono>

#include "documents/limits.h"
#include "documents/parsers.h"

namespace broadside::desktop {

class NativeParsers final : public documents::Parsers {
 public:
  // HTML, Markdown and PDF are parsed in a child process, which is killed after `patience`.
  explicit NativeParsers(
      std::chrono::seconds patience = std::chrono::seconds(documents::kMaxSeconds))
      : patience_(patience) {}

  documents::Parts unzip(std::string_view archive, const std::set<std::string>& names,
                         std::size_t most, documents::Progress& progress) override;
  bool parse_xml(std::string_view xml, documents::Markup& markup,
                 documents::Progress& progress) override;
  void parse_html(std::string_view html, documents::Markup& markup,
                  documents::Progress& progress) override;
  std::string markdown_to_html(std::string_view markdown, documents::Progress& progress) override;
  documents::Pdf parse_pdf(std::string_view bytes, documents::Progress& progress) override;
  documents::CsvCells parse_csv(std::string_view csv, char separator,
                                documents::Progress& progress) override;

 private:
  std::chrono::seconds patience_;
};

}  // namespace broadside::desktop
