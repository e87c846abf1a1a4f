// OpenDocument text: the body with its tracked changes accepted, and then its notes.
#include <utility>

#include "core/text/strings.h"
#include "documents/formats/formats.h"
#include "documents/refusal.h"
#include "documents/text_writer.h"

namespace broadside::documents {
namespace {

class OpenDocumentWriter {
 public:
  OpenDocumentWriter(Node styles, TextWriter& writer) : writer_(writer) {
    for (const Node style : styles) {
      if (style.child("text-properties").attribute("display") == "none") {
        hidden_styles_.insert(style.attribute("name"));
      }
    }
  }

  void write_body(Node body) {
    write_children(body, false);
    while (!notes_.empty()) {
      for (const Node note : std::exchange(notes_, {})) write_children(note, false);
    }
  }

 private:
  void write_children(Node parent, bool is_in_paragraph) {
    for (const Node node : parent) {
      if (node.is_text()) {
        if (is_in_paragraph) writer_.add(node.text());
      } else if (!is_left_out(node)) {
        write(node, is_in_paragraph);
      }
    }
  }

  void write(Node node, bool is_in_paragraph) {
    const std::string_view name = node.name();
    if (name == "p" || name == "h") {
      write_paragraph(node);
    } else if (name == "s" || name == "tab") {
      writer_.add(" ");
    } else if (name == "line-break") {
      writer_.end_line();
    } else if (name == "note") {
      notes_.push_back(node.child("note-body"));
    } else if (is_in_paragraph && node.prefixed_name().starts_with("draw:")) {
      drawings_.push_back(node);
    } else {
      if (name == "table-row") writer_.begin_row();
      if (name == "table-cell") writer_.begin_cell();
      write_children(node, is_in_paragraph);
      if (name == "table-row") writer_.begin_row();
    }
  }

  bool is_left_out(Node node) const {
    // Deleted text is kept in tracked-changes, away from the body.
    constexpr std::string_view kNames =
        "tracked-changes annotation table-of-content alphabetical-index illustration-index "
        "table-index ruby-text number hidden-text script object forms";
    return has_word(kNames, node.name()) || node.attribute("display") == "none" ||
           hidden_styles_.contains(node.attribute("style-name"));
  }

  void write_paragraph(Node paragraph) {
    const bool is_heading = paragraph.name() == "h";
    const auto start = is_heading ? writer_.begin_heading() : writer_.place();
    write_children(paragraph, true);
    if (is_heading) {
      writer_.end_heading(start,
                          parse_whole<int>(paragraph.attribute("outline-level")).value_or(1));
    }
    writer_.end_paragraph();
    for (const Node drawing : std::exchange(drawings_, {})) write_children(drawing, false);
  }

  TextWriter& writer_;
  std::set<std::string_view> hidden_styles_;
  std::vector<Node> drawings_;  // which wait for the end of their paragraph
  std::vector<Node> notes_;
};

}  // namespace

Document read_odt(SourceFile& source) {
  if (source.unzip_xml("META-INF/manifest.xml").root().descendant("encryption-data")) {
    refuse(Refusal::password);
  }
  Parts parts = source.unzip({"content.xml", "meta.xml"});
  source.progress().begin_stage(0.7);
  const Markup content = source.parse_xml(parts["content.xml"]);
  const Node body = content.root().descendant("body");
  if (!body) refuse(Refusal::damaged_part);

  source.progress().begin_stage(1);
  TextWriter writer(source.progress());
  OpenDocumentWriter(content.root().descendant("automatic-styles"), writer).write_body(body);
  return writer.finish(source.parse_xml(parts["meta.xml"]).root().descendant("title").inner_text());
}

}  // namespace broadside::documents
