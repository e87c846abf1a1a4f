// The file being read, and the ways to take it apart that several formats share.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "core/text/unicode.h"
#include "documents/limits.h"
#include "documents/parsers.h"

namespace broadside::documents {

class SourceFile {
 public:
  SourceFile(std::string_view bytes, std::string encoding, Parsers& parsers, Unicode& unicode,
             Progress& progress)
      : bytes_(bytes),
        encoding_(std::move(encoding)),
        parsers_(parsers),
        unicode_(unicode),
        progress_(progress) {}

  std::string_view bytes() const { return bytes_; }
  Parsers& parsers() { return parsers_; }
  Progress& progress() { return progress_; }

  // The whole file, decoded. This and lines() refuse one of over kMaxTextBytes.
  std::u16string plain_text();
  // As UTF-8, with every line end a line feed.
  std::string lines();
  // As UTF-8, from the encoding that it declares.
  std::string web_page();

  // All calls together may unpack kMaxUnpackedBytes.
  Parts unzip(const std::set<std::string>& names);
  // These take a part of the archive, in the encoding that it declares. An empty part gives empty
  // markup.
  Markup parse_xml(std::string_view part);
  Markup parse_xhtml(std::string_view part);
  // Unpacks one part and parses it. A missing one gives empty markup.
  Markup unzip_xml(const std::string& name);

  Markup parse_html(std::string_view utf8);

 private:
  std::u16string decode(std::string_view bytes, const std::string& encoding);
  std::string decode_to_utf8(std::string_view bytes, const std::string& encoding);
  std::string decode_part(std::string_view part);
  std::string with_only_xml_entities(std::string_view xhtml);

  std::string_view bytes_;
  std::string encoding_;
  Parsers& parsers_;
  Unicode& unicode_;
  Progress& progress_;
  std::size_t left_to_unpack_ = kMaxUnpackedBytes;
  std::map<std::string, std::string> spellings_;  // "&eacute;" is "&#233;"
};

}  // namespace broadside::documents
