// A document's text, title and chapters, whatever its format.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace broadside::documents {

enum class Format { text, html, markdown, epub, docx, odt, pdf, srt, vtt, ass };

struct Chapter {
  std::string title;
  std::size_t start = 0;  // in Document::text, at the start of a line
};

struct Document {
  Format format = Format::text;
  std::string title;  // empty if it states none
  // Plain text is as its file has it. In any other format nothing is wrapped: an empty line
  // follows each paragraph, and a single line end is one that the author meant, as in verse.
  std::u16string text;
  std::vector<Chapter> chapters;  // in order; none for plain text
};

}  // namespace broadside::documents
