#include "games/words/rules/study/drill.h"

#include "core/random.h"

namespace broadside::words {
namespace {

// Other questions before a missed one comes back.
constexpr int kQuestionsBetween = 3;

}  // namespace

Drill::Drill(study::Sitting sitting, std::uint64_t seed)
    : sitting_(std::move(sitting)), seed_(seed) {
  begin();
}

void Drill::begin() {
  choices_.clear();
  attempts_.clear();
  queue_.clear();
  for (int index = 0; index < std::ssize(sitting_.questions); ++index) queue_.push_back(index);
  was_asked_.assign(queue_.size(), false);
  streak_ = best_streak_ = 0;
  prepare_turn();
}

void Drill::prepare_turn() {
  const study::Question& question = sitting_.questions[queue_.front()];
  coming_ = {.question = queue_.front(),
             .answers = question.wrong,
             .is_repeat = was_asked_[queue_.front()]};
  std::vector<std::string>& answers = coming_.answers;
  Random random(Random(seed_, attempts_.size()).next());
  for (int left = static_cast<int>(answers.size()); left > 1; --left) {
    std::swap(answers[left - 1], answers[random.below(left)]);
  }
  coming_.right = random.below(static_cast<int>(answers.size()) + 1);
  answers.insert(answers.begin() + coming_.right, question.card.answer);
}

void Drill::answer(int choice) {
  answered_ = coming_;
  answered_.chosen = choice;
  const bool is_right = choice == answered_.right;
  choices_ += static_cast<char>('1' + choice);
  attempts_.push_back({answered_.question, is_right});
  was_asked_[answered_.question] = true;
  streak_ = is_right ? streak_ + 1 : 0;
  best_streak_ = std::max(best_streak_, streak_);
  queue_.pop_front();
  if (!is_right) {
    queue_.insert(queue_.begin() + std::min(kQuestionsBetween, remaining()), answered_.question);
  }
  if (!queue_.empty()) prepare_turn();
}

std::vector<int> Drill::missed() const {
  std::vector<int> questions;
  std::vector<bool> is_listed(sitting_.questions.size());
  for (const study::Attempt& attempt : attempts_) {
    if (attempt.is_right || is_listed[attempt.question]) continue;
    is_listed[attempt.question] = true;
    questions.push_back(attempt.question);
  }
  return questions;
}

void Drill::fields(Fields& state) {
  std::string choices = choices_;
  state.text("choices", choices);
  if (!state.is_loading()) return;
  begin();
  for (const char digit : choices) {
    const int choice = digit - '1';
    state.require(remaining() > 0 && choice >= 0 && choice < std::ssize(coming_.answers),
                  "\"choices\" holds an answer that was not on offer");
    answer(choice);
  }
}

}  // namespace broadside::words
