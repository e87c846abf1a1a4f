// What a browser shows of HTML, for the formats that are made of it.
#pragma once

#include <map>
#include <string>

#include "documents/markup.h"
#include "documents/text_writer.h"

namespace broadside::documents {

struct HtmlWriter {
  TextWriter& writer;
  bool keeps_code_blocks = true;
  // Where each element with an id begins.
  std::map<std::string, TextWriter::Place, std::less<>> anchors;

  void write(Node node, bool is_preformatted = false);
};

}  // namespace broadside::documents
