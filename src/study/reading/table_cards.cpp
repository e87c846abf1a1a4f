#include "study/reading/table_cards.h"

#include <map>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "study/reading/card_list.h"
#include "study/reading/table_layout.h"

namespace broadside::study {
namespace {

constexpr std::size_t kLongestDeckTitle = 80;
constexpr std::size_t kLongestColumnName = 40;

// Rows that were left out for one reason.
struct LeftOutRows {
  std::int64_t count = 0;
  std::string numbers;  // the first few

  void add(const documents::TableRow& row) {
    constexpr int kMostNamed = 5;
    if (++count <= kMostNamed) numbers += fmt::format("{}{}", count > 1 ? ", " : "", row.number);
    if (count == kMostNamed + 1) numbers += "…";
  }
};

using RowsByOutcome = std::map<CardList::Outcome, LeftOutRows>;

// A first row right above the cards may be a card that lacks its answer, unless a heading or an
// empty row sets it apart.
bool has_title_row(const documents::Table& table, const TableLayout& layout) {
  if (layout.top == 0) return false;
  const int first = table.rows.front().number;
  return layout.has_heading || table.rows[layout.top].number > first + static_cast<int>(layout.top);
}

std::string title_of_row(const documents::TableRow& row, Unicode& unicode) {
  std::string title;
  for (const std::string& cell : row.cells) title += cell + ' ';
  title.erase(0, title.find_first_not_of("# "));
  return printable(tidy_side(title, unicode), kLongestDeckTitle);
}

std::vector<std::string> names_of_columns(const documents::Table& table, const TableLayout& layout,
                                          Unicode& unicode) {
  std::vector<std::string> names;
  for (std::size_t column = 0; column < layout.width; ++column) {
    std::string_view name;
    if (column < layout.headings.size()) name = layout.headings[column];
    for (std::size_t row = layout.top; name.empty() && row < table.rows.size(); ++row) {
      name = table.rows[row].cell(column);
    }
    names.push_back(printable(tidy_side(name, unicode), kLongestColumnName));
    if (names.back().empty()) {
      names.back() = tr("Column {number}", {{"number", static_cast<std::int64_t>(column + 1)}});
    }
  }
  return names;
}

std::string remark_on_rows(bool has_title, bool has_heading, RowsByOutcome& rows) {
  std::string remark;
  const auto say = [&](const std::string& sentence) {
    remark += remark.empty() ? sentence : " " + sentence;
  };
  if (has_title && has_heading) say(tr("Leaves out the title and the heading row."));
  if (has_title && !has_heading) say(tr("Leaves out the title."));
  if (!has_title && has_heading) say(tr("Leaves out the heading row."));
  if (const LeftOutRows& left = rows[CardList::Outcome::lacks_a_side]; left.count > 0) {
    say(tr_count("{count} row lacks a prompt or an answer: row {rows}.",
                 "{count} rows lack a prompt or an answer: rows {rows}.", left.count,
                 {{"rows", left.numbers}}));
  }
  if (const LeftOutRows& left = rows[CardList::Outcome::too_long]; left.count > 0) {
    say(tr_count("{count} row has a side of over {most} characters: row {rows}.",
                 "{count} rows have a side of over {most} characters: rows {rows}.", left.count,
                 {{"rows", left.numbers}, {"most", std::int64_t{kLongestSide}}}));
  }
  if (const LeftOutRows& left = rows[CardList::Outcome::repeated]; left.count > 0) {
    say(tr_count("{count} row repeats an earlier one: row {rows}.",
                 "{count} rows repeat earlier ones: rows {rows}.", left.count,
                 {{"rows", left.numbers}}));
  }
  return remark;
}

}  // namespace

Content cards_of_table(const documents::Table& table, const Reading& reading, Unicode& unicode) {
  if (table.has_more_rows) refuse_too_many_cards();
  const TableLayout layout = layout_of_table(table, reading, unicode);
  const bool has_title = has_title_row(table, layout);
  CardList cards(unicode);
  RowsByOutcome rows;
  for (std::size_t index = has_title ? layout.top : 0; index < table.rows.size(); ++index) {
    const documents::TableRow& row = table.rows[index];
    if (index < layout.top) {
      rows[CardList::Outcome::lacks_a_side].add(row);
    } else if (!layout.has_heading || row.cells != table.rows[layout.top].cells) {
      rows[cards.add(row.cell(layout.prompt_column), row.cell(layout.answer_column))].add(row);
    } else if (index > layout.top) {
      rows[CardList::Outcome::repeated].add(row);
    }
  }
  if (cards.size() == 0) {
    throw Error(
        "no row has both a prompt in column {} and an answer in column {}, of up to {} "
        "characters each",
        layout.prompt_column + 1, layout.answer_column + 1, kLongestSide);
  }
  Content content = content_of_deck(cards.finish(), reading);
  if (has_title) content.title = title_of_row(table.rows.front(), unicode);
  content.remark = remark_on_rows(has_title, layout.has_heading, rows);
  content.columns = names_of_columns(table, layout, unicode);
  content.shaped_by = {
      {"columns", fmt::format("{},{}", layout.prompt_column + 1, layout.answer_column + 1)},
      {"heading", layout.has_heading ? "yes" : "no"}};
  return content;
}

}  // namespace broadside::study
