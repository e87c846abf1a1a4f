#include "replay/class/class_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text/csv.h"
#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "core/text/utf.h"

namespace broadside {
namespace {

std::string csv_cells(std::initializer_list<std::string> texts) {
  std::vector<std::string> cells;
  for (const std::string& text : texts) cells.push_back(csv_cell(text));
  return fmt::format("{}", fmt::join(cells, ","));
}

std::string csv_counts(const AnswerCounts& answers) {
  return fmt::format("{},{},{},{}", answers.asked, answers.right, answers.asked_first,
                     answers.right_first);
}

// The figures come first, since a terminal's idea of a text's width is its own.
std::string table_line(const std::string& first, const std::string& all, const std::string& rest) {
  const auto padded = [](const std::string& cell) {
    constexpr std::size_t kWidth = 13;
    return std::string(kWidth - std::min(kWidth, to_utf16(cell).size()), ' ') + cell;
  };
  return padded(first) + ' ' + padded(all) + "  " + rest;
}

std::string table_line(const AnswerCounts& answers, const std::string& rest) {
  if (answers.asked == 0) return table_line("-", "-", rest);
  return table_line(
      fmt::format("{}/{}", answers.right_first, answers.asked_first),
      fmt::format("{}/{} {:>3}%", answers.right, answers.asked, percent_right(answers)), rest);
}

void write_counts(JsonWriter& out, const AnswerCounts& answers) {
  out.whole("asked", answers.asked);
  out.whole("right", answers.right);
  out.whole("asked_first", answers.asked_first);
  out.whole("right_first", answers.right_first);
}

}  // namespace

std::string pupil_label(const PupilResult& pupil) {
  return pupil.name.empty() ? printable(file_name(pupil.file), kMaxTitleLength) : pupil.name;
}

std::string pupil_marks(const PupilResult& pupil) {
  if (!pupil.is_verified()) return tr("damaged");
  if (!pupil.is_sitting) return tr("not a study sitting");
  std::vector<std::string> marks;
  if (pupil.is_repeated) marks.push_back(tr("repeated"));
  if (!pupil.is_finished) {
    marks.push_back(tr("unfinished after {asked} of {cards}",
                       {{"asked", pupil.answers.asked_first}, {"cards", pupil.cards}}));
  }
  if (pupil.is_assisted) marks.push_back(tr("assisted"));
  if (pupil.shares_name) marks.push_back(tr("same name as another"));
  return fmt::format("{}", fmt::join(marks, ", "));
}

int percent_right(const AnswerCounts& answers) {
  if (answers.asked == 0) return 0;
  const auto nearest = static_cast<int>(std::lround(100.0 * answers.right / answers.asked));
  return answers.right < answers.asked ? std::min(nearest, 99) : nearest;
}

std::string report_text(const ClassResults& results) {
  std::vector<std::string> lines{table_line(tr("First try"), tr("All answers"), tr("Pupil"))};
  for (const PupilResult& pupil : results.pupils()) {
    std::string about = pupil_label(pupil);
    if (const std::string marks = pupil_marks(pupil); !marks.empty()) about += "  [" + marks + "]";
    if (!pupil.is_verified()) about += "  " + pupil.failure;
    lines.push_back(table_line(pupil.answers, about));
  }
  lines.emplace_back();
  lines.push_back(table_line(tr("First try"), tr("All answers"), tr("Card, hardest first")));
  for (const auto& [card, answers] : results.cards()) {
    lines.push_back(table_line(answers, printable(card.prompt + " = " + card.answer)));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string report_json(const ClassResults& results) {
  return print_object([&](JsonWriter& out) {
    out.list("players", results.pupils(), [&](const PupilResult& pupil) {
      out.text("name", pupil.name);
      out.text("file", pupil.file);
      out.flag("verified", pupil.is_verified());
      out.flag("assisted", pupil.is_assisted);
      write_counts(out, pupil.answers);
      out.flag("finished", pupil.is_finished);
      out.whole("sitting_cards", pupil.cards);
      out.flag("study", pupil.is_sitting);
      out.flag("repeated", pupil.is_repeated);
      out.flag("counted", pupil.is_counted());
      out.text("deck", pupil.deck);
      out.text("error", pupil.failure);
    });
    out.list("cards", results.cards(), [&](const CardResult& result) {
      out.text("prompt", result.card.prompt);
      out.text("answer", result.card.answer);
      write_counts(out, result.answers);
    });
  });
}

std::string report_csv(const ClassResults& results) {
  const std::string counts = csv_cells(
      {tr("Asked"), tr_in("answers", "Right"), tr("First tries"), tr("Right at the first try")});
  std::string csv(kCsvStart);
  csv += fmt::format("{},{},{}\r\n", csv_cells({tr("Pupil"), tr("Deck")}), counts,
                     csv_cells({tr("Marked as"), tr("File")}));
  for (const PupilResult& pupil : results.pupils()) {
    // Empty cells, so that a file with no result does not pull an average down.
    const bool has_counts = pupil.is_verified() && pupil.is_sitting;
    csv += fmt::format("{},{},{}\r\n", csv_cells({pupil_label(pupil), pupil.deck}),
                       has_counts ? csv_counts(pupil.answers) : ",,,",
                       csv_cells({pupil_marks(pupil), pupil.file}));
  }
  csv += fmt::format("\r\n{},{}\r\n", csv_cells({tr("Prompt"), tr("Answer")}), counts);
  for (const auto& [card, answers] : results.cards()) {
    csv += fmt::format("{},{}\r\n", csv_cells({card.prompt, card.answer}), csv_counts(answers));
  }
  return csv;
}

}  // namespace broadside
