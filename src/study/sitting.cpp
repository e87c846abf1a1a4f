#include "study/sitting.h"

#include "core/error.h"
#include "core/text/strings.h"

namespace broadside::study {
namespace {

constexpr std::string_view kSittingMark = "#sitting ";
constexpr std::string_view kSittingHeader = "#sitting 1";

Question read_question(std::string_view line, std::size_t number) {
  std::vector<std::string> cells;
  while (!line.empty() && cells.size() < 2 + kWrongAnswers) {
    cells.push_back(printable(take_until(line, '\t')));
  }
  if (!line.empty() || cells.size() < 3 || std::count(cells.begin(), cells.end(), "") > 0) {
    throw Error("question {} must have a prompt and two to four answers", number);
  }
  for (auto answer = cells.begin() + 1; answer != cells.end(); ++answer) {
    if (std::count(answer, cells.end(), *answer) > 1) {
      throw Error("question {} has the same answer twice", number);
    }
  }
  return {{cells[0], cells[1]}, {cells.begin() + 2, cells.end()}};
}

}  // namespace

std::string write_sitting(const Sitting& sitting) {
  std::string stored = std::string(kSittingHeader) + '\n' + printable(sitting.pupil) + '\n';
  for (const Question& question : sitting.questions) {
    stored.append(question.card.prompt).append("\t").append(question.card.answer);
    for (const std::string& wrong : question.wrong) stored.append("\t").append(wrong);
    stored += '\n';
  }
  return stored;
}

bool is_sitting(std::string_view stored) {
  return stored.starts_with(kSittingMark);
}

Sitting read_sitting(std::string_view stored) {
  if (!is_sitting(stored)) throw Error("it is not a deck or a sitting");
  if (take_until(stored, '\n') != kSittingHeader) {
    throw Error("its sitting is in a later format; update Broadside");
  }
  Sitting sitting{.pupil = printable(take_until(stored, '\n'))};
  while (!stored.empty()) {
    const std::size_t count = sitting.questions.size();
    if (count == kMaxCards) throw Error("it has over {} questions", tr_number(kMaxCards));
    sitting.questions.push_back(read_question(take_until(stored, '\n'), count + 1));
  }
  if (sitting.questions.empty()) throw Error("its sitting has no question");
  return sitting;
}

}  // namespace broadside::study
