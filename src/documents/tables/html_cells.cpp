#include "documents/tables/html_cells.h"

#include "core/text/strings.h"

namespace broadside::documents {
namespace {

void append_shown_text(Node parent, std::string& text) {
  for (const Node node : parent) {
    const std::string_view name = node.name();
    if (has_word("script style rt rp", name)) continue;
    const bool is_apart = has_word("br div p li tr td th hr h1 h2 h3", name);
    if (is_apart) text += ' ';
    text += node.text();
    append_shown_text(node, text);
    if (is_apart) text += ' ';
  }
}

}  // namespace

bool has_html_formatting(std::string_view text) {
  for (const std::string_view sign :
       {"</b>", "</i>", "</u>", "</div>", "</span>", "</font>", "<br>", "<br />", "&nbsp;"}) {
    for (auto at = text.find(sign); at != std::string_view::npos; at = text.find(sign, at + 1)) {
      if (at > 0 && std::string_view("\t\n>").find(text[at - 1]) == std::string_view::npos) {
        return true;
      }
    }
  }
  return false;
}

void drop_sound_references(Table& table) {
  for (TableRow& row : table.rows) {
    for (std::string& cell : row.cells) {
      if (cell.find("[sound:") == std::string::npos) continue;
      std::string kept;
      for (std::string_view rest = cell; !rest.empty();) {
        const std::size_t start = std::min(rest.find("[sound:"), rest.size());
        kept += rest.substr(0, start);
        rest.remove_prefix(start);
        take_until(rest, ']');
      }
      cell = trimmed(kept);
    }
  }
}

// All are parsed at once, as the cells of one table, where a tag that is left open ends with its
// cell.
void render_html_cells(Table& table, SourceFile& source) {
  std::vector<std::string*> cells;
  std::string html = "<!DOCTYPE html><table><tr>";
  for (TableRow& row : table.rows) {
    for (std::string& cell : row.cells) {
      if (cell.find_first_of("<&") == std::string::npos) continue;
      html += fmt::format("<td data-cell={}>{} </td>", cells.size(), cell);
      cells.push_back(&cell);
      cell.clear();
    }
  }
  if (cells.empty()) return;
  const Markup markup = source.parse_html(html + "</table>");
  for (const Node node : markup.root().descendants("td")) {
    const auto index = parse_whole<std::size_t>(node.attribute("data-cell"));
    if (!index || *index >= cells.size()) continue;
    std::string text;
    append_shown_text(node, text);
    *cells[*index] = trimmed(text);
  }
}

}  // namespace broadside::documents
