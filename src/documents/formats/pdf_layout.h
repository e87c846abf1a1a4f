// Finding the paragraphs, headings and running heads in a PDF, which knows only where its lines
// lie.
#pragma once

#include <string>
#include <vector>

#include "documents/parsers.h"

namespace broadside::documents {

struct FlowedLine {
  enum class End { wrap, line, paragraph };

  std::string text;
  End end = End::paragraph;
  int heading_level = 0;  // 0 for body text, and otherwise lower for larger type
};

// Without running heads, page numbers and tables of contents. The lines must be trimmed.
std::vector<FlowedLine> flow_lines(std::vector<PdfPage> pages, Progress& progress);

}  // namespace broadside::documents
