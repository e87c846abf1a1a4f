// Markdown: the text as it is rendered, without front matter and code blocks.
#include <algorithm>

#include "core/text/strings.h"
#include "documents/formats/formats.h"
#include "documents/formats/html.h"
#include "documents/refusal.h"

namespace broadside::documents {
namespace {

// Matching brackets and emphasis can be quadratic within a paragraph.
constexpr std::size_t kMostMarksInParagraph = 10'000;

// Takes YAML or TOML front matter off `markdown`, and returns the title in it.
std::string_view take_front_matter(std::string_view& markdown) {
  std::string_view rest = markdown;
  const std::string_view fence = trimmed(take_until(rest, '\n'));
  // A rule that opens the text is not followed by a key.
  const bool has_key =
      rest.substr(0, rest.find('\n')).find_first_of(":=#") != std::string_view::npos;
  if ((fence != "---" && fence != "+++") || !has_key) return {};
  std::string_view title;
  while (!rest.empty()) {
    const std::string_view line = take_until(rest, '\n');
    if (trimmed(line) == fence || trimmed(line) == "...") {
      markdown = rest;
      const bool is_quoted = title.size() > 1 && (title[0] == '"' || title[0] == '\'');
      return is_quoted ? title.substr(1, title.size() - 2) : title;
    }
    if (line.starts_with("title:") || line.starts_with("title =")) {
      title = trimmed(line.substr(line.find_first_of(":=") + 1));
    }
  }
  return {};
}

void refuse_dense_markup(std::string_view markdown) {
  std::size_t marks = 0;
  while (!markdown.empty()) {
    const std::string_view line = trimmed(take_until(markdown, '\n'));
    if (line.empty() || line.starts_with('|') ||
        has_word("- * +", line.substr(0, line.find(' ')))) {
      marks = 0;
    }
    marks += std::count_if(line.begin(), line.end(), [](char c) {
      return c == '[' || c == ']' || c == '*' || c == '_' || c == '<' || c == '>' || c == '`';
    });
    if (marks > kMostMarksInParagraph) refuse(Refusal::too_intricate);
  }
}

// The length of the strike-through, task box or footnote mark at the front of `html`, or 0.
std::size_t extension_mark_length(std::string_view html, std::string_view before) {
  if (html.starts_with("~~")) return 2;
  if (before.ends_with("<li>") || before.ends_with("<p>")) {
    if (html.starts_with("[ ] ") || html.starts_with("[x] ") || html.starts_with("[X] ")) return 4;
  }
  if (!html.starts_with("[^") || before.ends_with("<code>")) return 0;
  const std::size_t end = html.substr(0, 40).find_first_of("] <", 2);
  if (end == std::string_view::npos || html[end] != ']') return 0;
  return end + (html.substr(end).starts_with("]:") ? 2 : 1);
}

// Libraries disagree on these extensions, so they are given plain CommonMark to render.
std::string without_extension_marks(std::string_view html) {
  std::string kept;
  for (auto at = html.find_first_of("~["); at != std::string_view::npos;
       at = html.find_first_of("~[")) {
    kept += html.substr(0, at);
    const std::size_t length = extension_mark_length(html.substr(at), kept);
    if (length == 0) kept += html[at];
    html.remove_prefix(at + std::max<std::size_t>(length, 1));
  }
  return kept.append(html);
}

}  // namespace

Document read_markdown(SourceFile& source) {
  const std::string text = source.lines();
  std::string_view markdown = text;
  std::string title(take_front_matter(markdown));
  refuse_dense_markup(markdown);
  source.progress().begin_stage(0.8);
  const Markup markup = source.parse_html(
      without_extension_marks(source.parsers().markdown_to_html(markdown, source.progress())));

  source.progress().begin_stage(1);
  TextWriter writer(source.progress());
  HtmlWriter{.writer = writer, .keeps_code_blocks = false}.write(markup.root());
  const std::vector<Node> top_headings = markup.root().descendants("h1");
  if (title.empty() && top_headings.size() == 1) title = top_headings.front().inner_text();
  return writer.finish(title);
}

}  // namespace broadside::documents
