// PDF: the text layer as paragraphs, with words rejoined across line ends.
#include <unordered_set>

#include "core/text/strings.h"
#include "documents/formats/formats.h"
#include "documents/formats/pdf_layout.h"
#include "documents/text_writer.h"

namespace broadside::documents {
namespace {

// In lower case, and without the punctuation around it.
std::string bare_word(std::string_view word) {
  constexpr std::string_view kPunctuation = "\"'()[],.:;!?";
  word.remove_prefix(std::min(word.find_first_not_of(kPunctuation), word.size()));
  return ascii_lowercase(word.substr(0, word.find_last_not_of(kPunctuation) + 1));
}

// Tells the typesetter's hyphens from the author's, by the words that the text has elsewhere.
class Vocabulary {
 public:
  Vocabulary(const std::vector<FlowedLine>& lines, Progress& progress) {
    bool follows_hyphen = false;
    for (const FlowedLine& line : lines) {
      std::string_view rest = line.text;
      if (follows_hyphen) take_until(rest, ' ');
      while (!rest.empty()) {
        progress.count_step();
        words_.insert(bare_word(take_until(rest, ' ')));
      }
      follows_hyphen = line.text.ends_with('-');
    }
  }

  bool keeps_hyphen(std::string_view before, std::string_view after) const {
    const std::string head = bare_word(before);
    const std::string tail = bare_word(after);
    if (words_.contains(head + tail)) return false;
    const bool starts_name = after[0] >= 'A' && after[0] <= 'Z' && before.back() >= 'a';
    return starts_name || is_ascii_digit(after[0]) || is_ascii_digit(before.back()) ||
           words_.contains(head + '-' + tail) ||
           (head.size() > 2 && words_.contains(head) && words_.contains(tail));
  }

 private:
  std::unordered_set<std::string> words_;
};

void write_wrapped(std::string_view line, std::string_view next, const Vocabulary& vocabulary,
                   TextWriter& writer) {
  for (const std::string_view hyphen : {"-", "\u2010", "\u00ad"}) {
    if (!line.ends_with(hyphen)) continue;
    const std::string_view bare = line.substr(0, line.size() - hyphen.size());
    const std::string_view head = bare.substr(bare.rfind(' ') + 1);
    if (head.empty()) break;  // a dash
    const bool is_kept = hyphen != "\u00ad" && vocabulary.keeps_hyphen(head, take_until(next, ' '));
    return writer.add(is_kept ? line : bare);
  }
  writer.add(line);
  writer.add("\n");
}

// Programs often put the name of the file that they printed in place of a title.
bool is_real_title(std::string_view title) {
  const std::string lowercase = ascii_lowercase(title);
  const std::string_view extension = std::string_view(lowercase).substr(lowercase.rfind('.') + 1);
  return !lowercase.starts_with("microsoft word - ") &&
         !has_word("untitled doc docx odt rtf txt pdf dvi tex indd qxd", extension);
}

}  // namespace

Document read_pdf(SourceFile& source) {
  source.progress().begin_stage(0.9);
  Pdf pdf = source.parsers().parse_pdf(source.bytes(), source.progress());
  source.progress().begin_stage(1);
  for (PdfPage& page : pdf.pages) {
    for (PdfLine& line : page.lines) line.text = std::string(trimmed(line.text));
  }
  const std::vector<FlowedLine> lines = flow_lines(std::move(pdf.pages), source.progress());
  const Vocabulary vocabulary(lines, source.progress());

  TextWriter writer(source.progress());
  TextWriter::Place paragraph_start;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const auto& [text, end, heading_level] = lines[at];
    if (end == FlowedLine::End::wrap) {
      write_wrapped(text, lines[at + 1].text, vocabulary, writer);
      continue;
    }
    writer.add(text);
    writer.end_line();
    if (end == FlowedLine::End::line) continue;
    if (heading_level > 0) writer.end_heading(paragraph_start, heading_level);
    writer.end_paragraph();
    paragraph_start = writer.place();
  }
  return writer.finish(is_real_title(pdf.title) ? pdf.title : "");
}

}  // namespace broadside::documents
