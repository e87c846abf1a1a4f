// Word's DOCX: the body with its tracked changes accepted, and then its notes.
#include <utility>

#include "core/text/strings.h"
#include "documents/formats/formats.h"
#include "documents/office_parts.h"
#include "documents/refusal.h"
#include "documents/text_writer.h"

namespace broadside::documents {
namespace {

struct WordStyle {
  std::string name;  // in lower case; the built-in ones are English in every language
  std::string_view parent;
  std::optional<int> level;  // 0 for body text
  bool is_hidden = false;
};

std::optional<int> outline_level(Node properties) {
  constexpr int kBodyText = 9;
  const auto level = parse_whole<int>(properties.child("outlineLvl").attribute("val"));
  if (!level) return std::nullopt;
  return *level >= 0 && *level < kBodyText ? *level + 1 : 0;
}

bool is_switched_on(Node property) {
  return property && !has_word("0 false off", property.attribute("val"));
}

class WordWriter {
 public:
  WordWriter(Node styles, TextWriter& writer) : writer_(writer) {
    for (const Node node : styles.descendants("style")) {
      WordStyle style{ascii_lowercase(node.child("name").attribute("val")),
                      node.child("basedOn").attribute("val"), outline_level(node.child("pPr")),
                      is_switched_on(node.child("rPr").child("vanish"))};
      if (!style.level && style.name.starts_with("heading ")) {
        style.level = parse_whole<int>(style.name.substr(8));
      }
      styles_[node.attribute("styleId")] = std::move(style);
    }
  }

  void write_children(Node parent) {
    for (const Node node : parent) write(node);
  }

  // The first paragraph in the Title style.
  const std::string& title() const { return title_; }

 private:
  void write(Node node) {
    const std::string_view name = node.name();
    if (node.is_text() || name.ends_with("Pr") || is_left_out(node)) return;
    if (name == "t") {
      if (fields_in_code_ == 0) writer_.add(node.inner_text());
    } else if (name == "p") {
      write_paragraph(node);
    } else if (name == "tab" || name == "ptab") {
      writer_.add(" ");
    } else if (name == "br" || name == "cr") {
      writer_.end_line();
    } else if (name == "noBreakHyphen") {
      writer_.add("-");
    } else if (name == "fldChar") {
      follow_field(node.attribute("fldCharType"));
    } else if (name == "txbxContent") {
      text_boxes_.push_back(node);
    } else if (name == "AlternateContent") {
      write_children(node.child("Choice"));
    } else {
      if (name == "tr") writer_.begin_row();
      if (name == "tc") writer_.begin_cell();
      write_children(node);
      if (name == "tr") writer_.begin_row();
    }
  }

  bool is_left_out(Node node) {
    const std::string_view name = node.name();
    if (name == "r") {
      const Node properties = node.child("rPr");
      const Node vanish = properties.child("vanish");
      return vanish ? is_switched_on(vanish)
                    : styles_[properties.child("rStyle").attribute("val")].is_hidden;
    }
    if (name == "tr") return static_cast<bool>(node.child("trPr").child("del"));
    if (name == "sdt") {
      const Node properties = node.child("sdtPr");
      return is_switched_on(properties.child("showingPlcHdr")) ||
             properties.descendant("docPartGallery").attribute("val") == "Table of Contents";
    }
    return name == "del" || name == "moveFrom" || name == "rt";
  }

  void write_paragraph(Node paragraph) {
    const Node properties = paragraph.child("pPr");
    const std::string_view style = properties.child("pStyle").attribute("val");
    const std::string& style_name = styles_[style].name;
    if (style_name.starts_with("toc ")) return;
    if (style_name == "title" && title_.empty()) {
      for (const Node text : paragraph.descendants("t")) title_ += text.inner_text();
    }
    const int level = outline_level(properties).value_or(level_of(style));
    const auto start = level > 0 ? writer_.begin_heading() : writer_.place();
    write_children(paragraph);
    // No field's code outlasts its paragraph, so a broken one cannot hide the rest.
    fields_in_code_ = 0;
    is_in_code_.clear();

    // A paragraph whose end was deleted runs on into the next, and so does a drop capital.
    const Node mark = properties.child("rPr");
    if (mark.child("del") || mark.child("moveFrom")) return;
    if (has_word("drop margin", properties.child("framePr").attribute("dropCap"))) return;
    if (level > 0) writer_.end_heading(start, level);
    writer_.end_paragraph();
    for (const Node box : std::exchange(text_boxes_, {})) write_children(box);
  }

  int level_of(std::string_view style) {
    // Styles may be based on one another in a ring.
    for (int step = 0; step < 16 && !style.empty(); ++step) {
      const WordStyle& found = styles_[style];
      if (found.level) return *found.level;
      style = found.parent;
    }
    return 0;
  }

  // A field is its code and then its result, and either may hold other fields.
  void follow_field(std::string_view event) {
    if (event == "begin") {
      is_in_code_.push_back(true);
      ++fields_in_code_;
    } else if (!is_in_code_.empty()) {
      if (is_in_code_.back()) --fields_in_code_;
      is_in_code_.back() = false;
      if (event == "end") is_in_code_.pop_back();
    }
  }

  TextWriter& writer_;
  std::map<std::string_view, WordStyle> styles_;
  std::string title_;
  std::vector<Node> text_boxes_;  // which wait for the end of their paragraph
  std::vector<bool> is_in_code_;  // for each open field
  int fields_in_code_ = 0;
};

}  // namespace

Document read_docx(SourceFile& source) {
  // Word on the web calls it document2.xml.
  std::string main = main_part(source);
  if (main.empty()) main = "word/document.xml";
  Parts parts = source.unzip(
      {main, "word/styles.xml", "word/footnotes.xml", "word/endnotes.xml", "docProps/core.xml"});
  source.progress().begin_stage(0.7);
  const Markup styles = source.parse_xml(parts["word/styles.xml"]);
  const Markup document = source.parse_xml(parts[main]);
  const Node body = document.root().descendant("body");
  if (!body) refuse(Refusal::damaged_part);

  source.progress().begin_stage(1);
  TextWriter writer(source.progress());
  WordWriter word(styles.root(), writer);
  word.write_children(body);
  const Markup footnotes = source.parse_xml(parts["word/footnotes.xml"]);
  word.write_children(footnotes.root());
  const Markup endnotes = source.parse_xml(parts["word/endnotes.xml"]);
  word.write_children(endnotes.root());
  const std::string title =
      source.parse_xml(parts["docProps/core.xml"]).root().descendant("title").inner_text();
  return writer.finish(trimmed(title).empty() ? word.title() : title);
}

}  // namespace broadside::documents
