#include "documents/tables/xlsx.h"

#include <algorithm>

#include "core/text/strings.h"
#include "core/text/utf.h"
#include "documents/office_parts.h"
#include "documents/refusal.h"
#include "documents/tables/number_format.h"

namespace broadside::documents {
namespace {

constexpr std::size_t kMostSheetsTried = 16;

// A character that XML cannot hold is written as _x000D_.
std::string without_xlsx_escapes(std::string_view text) {
  std::string plain;
  for (auto at = text.find("_x"); at != std::string_view::npos; at = text.find("_x")) {
    const bool is_closed = at + 6 < text.size() && text[at + 6] == '_';
    const auto unit = is_closed ? parse_whole<unsigned>(text.substr(at + 2, 4), 16) : std::nullopt;
    plain += text.substr(0, unit ? at : at + 2);
    if (unit) plain += to_utf8(std::u16string(1, static_cast<char16_t>(*unit)));
    text.remove_prefix(at + (unit ? 7 : 2));
  }
  return plain.append(text);
}

// Its runs of formatting, without the phonetic ones.
std::string text_of_string_item(Node item) {
  std::string text;
  for (const Node node : item) {
    if (node.name() == "t") text += node.inner_text();
    if (node.name() == "r") text += node.child("t").inner_text();
  }
  return without_xlsx_escapes(text);
}

// "C7" is 2. A cell that does not say is at `next`.
std::size_t column_of_reference(std::string_view reference, std::size_t next) {
  std::size_t number = 0;
  for (const char c : reference.substr(0, 3)) {
    if (c < 'A' || c > 'Z') break;
    number = number * 26 + (c - 'A' + 1);
  }
  return number == 0 ? next : number - 1;
}

class SheetReader {
 public:
  SheetReader(Node workbook, const std::vector<RelatedPart>& parts, SourceFile& source)
      : source_(source),
        counts_from_1904_(has_word("1 true", workbook.child("workbookPr").attribute("date1904"))) {
    const Markup strings = source.unzip_xml(part_of_type(parts, "sharedStrings"));
    for (const Node item : strings.root().descendants("si")) {
      source.progress().count_step();
      strings_.push_back(text_of_string_item(item));
    }
    const Markup styles = source.unzip_xml(part_of_type(parts, "styles"));
    std::map<std::string_view, NumberFormat> own;
    for (const Node format : styles.root().descendant("numFmts").descendants("numFmt")) {
      own[format.attribute("numFmtId")] = number_format(0, format.attribute("formatCode"));
    }
    for (const Node style : styles.root().descendant("cellXfs").descendants("xf")) {
      const std::string_view id = style.attribute("numFmtId");
      formats_.push_back(own.contains(id) ? own[id]
                                          : number_format(parse_whole<int>(id).value_or(0), ""));
    }
  }

  Table read(const std::string& part) {
    const Markup sheet = source_.unzip_xml(part);
    const Node rows = sheet.root().descendant("sheetData");
    if (!rows) refuse(Refusal::damaged_part);
    TableWriter writer;
    int number = 0;
    for (const Node row : rows) {
      if (row.name() != "row" || writer.is_full()) continue;
      constexpr int kLastRow = 1 << 20;
      number = std::min(parse_whole<int>(row.attribute("r")).value_or(number + 1), kLastRow);
      writer.begin_row(number);
      std::size_t column = 0;
      for (const Node cell : row) {
        if (cell.name() != "c") continue;
        source_.progress().count_step();
        column = column_of_reference(cell.attribute("r"), column);
        writer.set_cell(column++, text_of_cell(cell));
      }
    }
    return writer.finish();
  }

 private:
  // A formula gives the result that was saved with it.
  std::string text_of_cell(Node cell) const {
    const std::string_view type = cell.attribute("t");
    if (type == "inlineStr") return text_of_string_item(cell.child("is"));
    const std::string value = cell.child("v").inner_text();
    if (value.empty() || type == "e") return "";
    if (type == "s") {
      const auto index = parse_whole<std::size_t>(trimmed(value));
      if (!index || *index >= strings_.size()) refuse(Refusal::damaged_part);
      return strings_[*index];
    }
    if (type == "b") return value == "0" ? "FALSE" : "TRUE";
    if (type == "d") return value.substr(0, value.find("T00:00:00"));
    if (type == "str") return without_xlsx_escapes(value);
    const auto style = parse_whole<std::size_t>(cell.attribute("s")).value_or(0);
    return shown_number(value, style < formats_.size() ? formats_[style] : NumberFormat{},
                        counts_from_1904_);
  }

  SourceFile& source_;
  bool counts_from_1904_;
  std::vector<std::string> strings_;
  std::vector<NumberFormat> formats_;  // by style
};

std::vector<std::string> visible_sheets(Node workbook, const std::vector<RelatedPart>& parts) {
  std::map<std::string_view, std::string_view> worksheets;
  for (const RelatedPart& part : parts) {
    if (part.type == "worksheet") worksheets[part.id] = part.name;
  }
  std::vector<std::string> names;
  for (const Node sheet : workbook.descendants("sheet")) {
    const auto found = worksheets.find(sheet.attribute("id"));
    if (found == worksheets.end() || has_word("hidden veryHidden", sheet.attribute("state"))) {
      continue;
    }
    if (names.size() < kMostSheetsTried) names.emplace_back(found->second);
  }
  return names;
}

}  // namespace

bool is_workbook(SourceFile& source) {
  Parts parts = source.unzip({"mimetype", "[Content_Types].xml", "Index/Document.iwa"});
  const std::string& types = parts["[Content_Types].xml"];
  if (parts["mimetype"].starts_with("application/vnd.oasis.opendocument.spreadsheet") ||
      parts.contains("Index/Document.iwa") ||
      types.find("sheet.binary.macroEnabled.main") != std::string::npos) {
    throw Error("it is an ODS, Numbers or XLSB file; save it as XLSX or CSV, or paste its cells");
  }
  return types.find("spreadsheetml.worksheet") != std::string::npos ||
         types.find("spreadsheetml.sheet.main") != std::string::npos;
}

Table read_xlsx(SourceFile& source) {
  const std::string main = main_part(source);
  const Markup markup = source.unzip_xml(main);
  const Node workbook = markup.root().descendant("workbook");
  if (!workbook) refuse(Refusal::damaged_part);
  const std::vector<RelatedPart> parts = parts_related_to(main, source);
  SheetReader reader(workbook, parts, source);
  Table first;
  for (const std::string& sheet : visible_sheets(workbook, parts)) {
    Table table = reader.read(sheet);
    const auto is_wide = [](const TableRow& row) { return row.filled_cells() > 1; };
    if (std::any_of(table.rows.begin(), table.rows.end(), is_wide)) return table;
    if (first.rows.empty()) first = std::move(table);
  }
  return first;
}

}  // namespace broadside::documents
