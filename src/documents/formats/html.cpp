// Web pages: the main text, without what is hidden or only helps to get about.
#include "documents/formats/html.h"

#include <algorithm>
#include <unordered_map>

#include "core/text/strings.h"
#include "documents/formats/formats.h"

namespace broadside::documents {
namespace {

enum class Role { phrase, unread, block, preformatted, heading, line_break, row, cell };

Role role_of(Node element) {
  static const auto roles = [] {
    std::unordered_map<std::string_view, Role> all;
    const auto add = [&](Role role, std::string_view names) {
      while (!names.empty()) all[take_until(names, ' ')] = role;
    };
    add(Role::unread,
        "head title script style template noscript noframes noembed nav rt rp rtc svg iframe "
        "object audio video canvas select datalist textarea button dialog annotation "
        "annotation-xml");
    add(Role::block,
        "address article aside blockquote body caption center dd details div dl dt fieldset "
        "figcaption figure footer form header hgroup hr legend li main menu ol p section summary "
        "table ul");
    add(Role::preformatted, "pre listing xmp");
    add(Role::heading, "h1 h2 h3 h4 h5 h6");
    add(Role::line_break, "br");
    add(Role::row, "tr");
    add(Role::cell, "td th");
    return all;
  }();
  const auto found = roles.find(element.prefixed_name());
  return found == roles.end() ? Role::phrase : found->second;
}

bool has_any_word(std::string_view list, std::string_view words) {
  while (!list.empty()) {
    if (has_word(words, take_until(list, ' '))) return true;
  }
  return false;
}

bool is_hidden_by_style(std::string_view style) {
  std::string rules = ascii_lowercase(style);
  std::erase(rules, ' ');
  return rules.find("display:none") != std::string::npos ||
         rules.find("visibility:hidden") != std::string::npos;
}

// A footnote's number, or the sign that links to a heading.
bool is_link_mark(Node element) {
  if (element.name() == "sup") {
    return element.child("a").attribute("href").find('#') != std::string_view::npos;
  }
  return element.name() == "a" && element.attribute("href").starts_with('#') &&
         has_word("# ¶ § ↩ ↩︎ ↑ ^",
                  trimmed(element.begin() == element.end() ? "" : (*element.begin()).text()));
}

bool is_unread(Node element) {
  // Style sheets are not read, but these classes mean the same everywhere.
  constexpr std::string_view kClasses =
      "sr-only visually-hidden visuallyhidden screen-reader-text pagenum linenum lnum "
      "mw-editsection navbox footnote-ref";
  return role_of(element) == Role::unread || element.find_attribute("hidden") ||
         element.attribute("aria-hidden") == "true" ||
         is_hidden_by_style(element.attribute("style")) ||
         has_any_word(element.attribute("class"), kClasses) ||
         has_any_word(element.attribute("role"),
                      "navigation search doc-toc doc-pagebreak doc-noteref doc-backlink") ||
         has_any_word(element.attribute("type"), "toc landmarks page-list pagebreak noteref") ||
         is_link_mark(element);
}

// The outermost visible elements of that name or role.
void find_landmarks(Node parent, std::string_view name, std::vector<Node>& found) {
  for (const Node node : parent) {
    if (node.is_text() || node.name() == "aside" || is_unread(node)) continue;
    if (node.name() == name || node.attribute("role") == name) {
      found.push_back(node);
    } else {
      find_landmarks(node, name, found);
    }
  }
}

// Browsers put no gap around a div, and books set each line of verse in one.
bool is_line_of_verse(Node element) {
  constexpr std::size_t kLongestLine = 120;
  if (element.name() != "div") return false;
  for (const Node node : element) {
    if (role_of(node) != Role::phrase) return false;
  }
  return element.inner_text().size() <= kLongestLine;
}

void write_lines(std::string_view text, TextWriter& writer) {
  for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    writer.add(take_until(text, '\n'));
    writer.end_line();
  }
  writer.add(text);
}

}  // namespace

void HtmlWriter::write(Node node, bool is_preformatted) {
  if (node.is_text()) {
    return is_preformatted ? write_lines(node.text(), writer) : writer.add(node.text());
  }
  for (const std::string_view key : {"id", "name"}) {
    if (const auto id = node.find_attribute(key)) anchors.emplace(*id, writer.place());
  }
  const Role role = role_of(node);
  if (is_unread(node) || (role == Role::preformatted && !keeps_code_blocks)) return;

  const bool is_line = is_line_of_verse(node);
  const bool is_block = !is_line && (role == Role::block || role == Role::preformatted);
  if (is_line) writer.begin_line();
  if (is_block) writer.end_paragraph();
  if (role == Role::line_break) writer.end_line();
  if (role == Role::row) writer.begin_row();
  if (role == Role::cell) writer.begin_cell();
  const auto start = role == Role::heading ? writer.begin_heading() : writer.place();
  for (const Node child : node) write(child, is_preformatted || role == Role::preformatted);
  if (role == Role::heading) writer.end_heading(start, node.name()[1] - '0');
  if (role == Role::row) writer.begin_row();
  if (is_line) writer.begin_line();
  if (is_block) writer.end_paragraph();
}

Document read_html(SourceFile& source) {
  source.progress().begin_stage(0.8);
  const std::string html = source.web_page();
  const Markup markup = source.parse_html(html);
  source.progress().begin_stage(1);
  TextWriter writer(source.progress());
  HtmlWriter page{writer};
  const Node body = markup.root().descendant("body");
  for (const std::string_view name : {"main", "article"}) {
    std::vector<Node> landmarks;
    if (writer.place().offset == 0) find_landmarks(body, name, landmarks);
    for (const Node landmark : landmarks) page.write(landmark);
  }
  // Child by child, since a page may hide its body until its scripts have run.
  if (writer.place().offset == 0) {
    for (const Node node : body) page.write(node);
  }
  return writer.finish(markup.root().descendant("head").child("title").inner_text());
}

}  // namespace broadside::documents
