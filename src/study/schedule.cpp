#include "study/schedule.h"

#include <algorithm>
#include <tuple>

#include "core/random.h"

namespace broadside::study {
namespace {

// Two clocks can show dates this many days apart at one moment.
constexpr int kMostDaysBetweenZones = 2;

std::string memory_key(const Flashcard& card) {
  return card.prompt + '\t' + card.answer;
}

CardStatus status_by(const Memory* memory, int today) {
  if (memory == nullptr) return CardStatus::unseen;
  // A review from the future was made under a wrong clock, and says nothing of today.
  const bool is_misdated = memory->last_day > today + kMostDaysBetweenZones;
  return is_misdated || !memory->was_right || memory->due_day() <= today ? CardStatus::due
                                                                         : CardStatus::known;
}

}  // namespace

void Schedule::note(const Flashcard& card, int day, bool is_right) {
  const auto [place, is_new] = memories_.try_emplace(memory_key(card));
  place->second = after_review(is_new ? std::nullopt : std::optional(place->second), day, is_right);
}

const Memory* Schedule::memory_of(const Flashcard& card) const {
  const auto found = memories_.find(memory_key(card));
  return found == memories_.end() ? nullptr : &found->second;
}

CardStatus Schedule::status_of(const Flashcard& card, int today) const {
  return status_by(memory_of(card), today);
}

int Schedule::count(const Deck& deck, CardStatus status, int today) const {
  return static_cast<int>(std::count_if(deck.begin(), deck.end(), [&](const Flashcard& card) {
    return status_of(card, today) == status;
  }));
}

std::vector<int> Schedule::pick(const Deck& deck, int most, int today, std::uint64_t seed) const {
  std::vector<std::tuple<CardStatus, double, int>> ranked;
  ranked.reserve(deck.size());
  for (int index = 0; index < std::ssize(deck); ++index) {
    const Memory* memory = memory_of(deck[index]);
    // By tomorrow, so that cards that were all seen today still differ.
    const double chance = memory != nullptr ? memory->chance_of_recall(today + 1) : 0;
    ranked.emplace_back(status_by(memory, today), chance, index);
  }
  const int count = std::min(most, static_cast<int>(ranked.size()));
  std::partial_sort(ranked.begin(), ranked.begin() + count, ranked.end());

  std::vector<int> picked;
  Random random(seed);
  for (int at = 0; at < count; ++at) {
    picked.push_back(std::get<int>(ranked[at]));
    std::swap(picked.back(), picked[random.below(at + 1)]);
  }
  return picked;
}

}  // namespace broadside::study
