// Builds a Document from pieces of text and the breaks between them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "documents/chapters.h"
#include "documents/document.h"
#include "documents/progress.h"

namespace broadside::documents {

class TextWriter {
 public:
  // A point in the text, which may be inside a line.
  struct Place {
    std::size_t offset = 0;
    std::size_t line_start = 0;
  };

  explicit TextWriter(Progress& progress) : progress_(progress) {}

  // UTF-8. White space collapses as in HTML, and pieces with none between them make one word.
  void add(std::string_view text);
  // Unless one has just begun.
  void begin_line();
  // Twice in a row ends the paragraph.
  void end_line();
  void end_paragraph();

  // The short cells of a row share a line.
  void begin_row();
  void begin_cell();

  // Level 1 is the highest.
  Place begin_heading();
  void end_heading(Place start, int level);

  Place place() const { return {text_.size(), line_start_}; }
  // An entry in the document's own table of contents, which is preferred to its headings.
  void add_contents_entry(std::string_view title, Place place, int level);

  Document finish(std::string_view title);

 private:
  // What goes before the next character. A wrap is a line end in the source.
  enum class Gap { none, wrap, space, line, paragraph };

  struct Mark {
    std::string title;
    Place place;
    int level = 0;
  };

  void widen_gap(Gap gap);
  void write(char32_t c, std::string_view utf8);
  void write_gap(char32_t next);
  std::vector<Chapter> chapters_from(const std::vector<Mark>& marks) const;

  Progress& progress_;
  std::u16string text_;
  std::size_t bytes_ = 0;  // of text_, as UTF-8
  std::size_t line_start_ = 0;
  std::size_t row_start_ = 0;
  Gap gap_ = Gap::paragraph;
  bool is_between_cells_ = false;
  std::vector<Mark> headings_;
  std::vector<Mark> contents_;
};

// Han, kana and their punctuation, between which a wrapped line has no space.
bool is_unspaced(char32_t c);

// Whether it ends in a full stop or the like, closing quotation marks and brackets aside.
bool ends_sentence(std::string_view text);

}  // namespace broadside::documents
