// The page's parsers, by way of page/reader/parsers.js.
#pragma once

#include <utility>

#include "documents/parsers.h"
#include "web/bridge/js_value.h"

namespace broadside::web {

class JsParsers final : public documents::Parsers {
 public:
  explicit JsParsers(JsValue parsers) : parsers_(std::move(parsers)) {}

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
  JsValue parsers_;
};

}  // namespace broadside::web
