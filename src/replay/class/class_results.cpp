#include "replay/class/class_results.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/text/strings.h"
#include "replay/verify.h"

namespace broadside {
namespace {

bool is_harder(const CardResult& a, const CardResult& b) {
  // Shares are compared by cross-multiplying. Of equal ones, the one asked more often comes first.
  const auto rank = [](const AnswerCounts& own, const AnswerCounts& other) {
    return std::tuple(std::int64_t{own.right} * other.asked,
                      std::int64_t{own.right_first} * other.asked_first, -own.asked);
  };
  return rank(a.answers, b.answers) < rank(b.answers, a.answers);
}

}  // namespace

void AnswerCounts::add(const AnswerCounts& more) {
  asked += more.asked;
  right += more.right;
  asked_first += more.asked_first;
  right_first += more.right_first;
}

void ClassResults::Entry::read(const Recording& recording) {
  Match match(recording.kind(), recording.setup());
  const auto* quiz = dynamic_cast<const study::Quiz*>(&match.game());
  pupil.is_sitting = quiz != nullptr;
  if (quiz != nullptr) {
    pupil.name = printable(quiz->sitting().pupil, kMaxTitleLength);
    pupil.deck = printable(match.setup().content.title, kMaxTitleLength);
  }
  const int last = recording.checkpoints();
  play_and_check(recording, last, match);
  pupil.is_finished = match.is_over();
  pupil.is_assisted = recording.checkpoint(last).assists.is_assisted;
  if (quiz == nullptr) return;
  count(*quiz);
  for (int number = 0; number <= last; ++number) seals.push_back(recording.checkpoint(number).seal);
}

void ClassResults::Entry::count(const study::Quiz& quiz) {
  for (const study::Question& question : quiz.sitting().questions) cards.push_back({question.card});
  pupil.cards = static_cast<int>(cards.size());
  for (const study::Attempt& attempt : quiz.attempts()) {
    AnswerCounts& answers = cards[attempt.question].answers;
    const int right = attempt.is_right ? 1 : 0;
    const int first = answers.asked == 0 ? 1 : 0;
    const AnswerCounts one{1, right, first, right * first};
    answers.add(one);
    pupil.answers.add(one);
    if (first > right) pupil.missed.push_back(cards[attempt.question].card);
  }
  std::erase_if(cards, [](const CardResult& card) { return card.answers.asked == 0; });
}

// A seal covers the setup and every input before it.
bool ClassResults::Entry::holds_all_of(const Entry& other) const {
  const std::size_t length = other.seals.size();
  return length <= seals.size() && seals[length - 1] == other.seals.back();
}

void ClassResults::add(const Games& games, File file) {
  Entry entry{.pupil = {.file = file.name}};
  try {
    entry.read(Recording(games, std::move(file)));
  } catch (const Error& error) {
    entry.pupil.failure = printable(error.what());
  }
  for (Entry& earlier : entries_) {
    if (!entry.pupil.is_counted() || !earlier.pupil.is_counted()) continue;
    entry.pupil.is_repeated = earlier.holds_all_of(entry);
    earlier.pupil.is_repeated = !entry.pupil.is_repeated && entry.holds_all_of(earlier);
  }
  entries_.push_back(std::move(entry));
}

void ClassResults::add_unreadable(std::string file, std::string_view failure) {
  entries_.push_back({.pupil = {.file = std::move(file), .failure = printable(failure)}});
}

std::vector<PupilResult> ClassResults::pupils() const {
  std::map<std::string, int> sittings;
  for (const Entry& entry : entries_) {
    if (entry.pupil.is_counted()) ++sittings[ascii_lowercase(entry.pupil.name)];
  }
  std::vector<PupilResult> pupils;
  for (const Entry& entry : entries_) {
    PupilResult& pupil = pupils.emplace_back(entry.pupil);
    pupil.shares_name =
        pupil.is_counted() && !pupil.name.empty() && sittings[ascii_lowercase(pupil.name)] > 1;
  }
  return pupils;
}

std::vector<CardResult> ClassResults::cards() const {
  std::map<std::pair<std::string, std::string>, AnswerCounts> totals;
  for (const Entry& entry : entries_) {
    if (!entry.pupil.is_counted()) continue;
    for (const auto& [card, answers] : entry.cards) totals[{card.prompt, card.answer}].add(answers);
  }
  std::vector<CardResult> cards;
  cards.reserve(totals.size());
  for (const auto& [sides, answers] : totals) {
    cards.push_back({{sides.first, sides.second}, answers});
  }
  std::stable_sort(cards.begin(), cards.end(), is_harder);
  return cards;
}

}  // namespace broadside
