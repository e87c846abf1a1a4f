// Do the length and difficulty that a set's bricks give agree with playing it?
#include <fmt/core.h>

#include <cmath>

#include "contents.h"
#include "games/brickout/content/estimate.h"
#include "parallel.h"
#include "playtest/trial.h"
#include "survey.h"

namespace broadside::survey {
namespace {

constexpr double kLeastAgreement = 0.75;

struct RatedSet {
  Rating rating;
  // From here on, as it was played.
  double minutes = 0;
  double risk = 0;
  std::vector<playtest::Trial> trials;
};

RatedSet play_set(const LevelsOfSet& set, std::uint64_t seed) {
  RatedSet rated{brickout::rating_of(set.levels)};
  int number = 0;
  for (const brickout::Level& level : set.levels) {
    ++number;
    const playtest::Trial trial =
        playtest::try_level(level, number, court::kEasyDifficulty, Random(seed, number).next());
    if (trial.third == brickout::Aims::Third::none) continue;
    rated.minutes += trial.seconds / 60;
    rated.risk += trial.lives_lost;
    rated.trials.push_back(trial);
  }
  rated.risk /= std::max(1.0, static_cast<double>(rated.trials.size()));
  return rated;
}

// Spearman's coefficient: 1 if both measures put the sets in the same order, and 0 by chance.
double agreement(const std::vector<RatedSet>& sets, double Rating::*rated,
                 double RatedSet::*played) {
  double squares = 0;
  for (const RatedSet& set : sets) {
    int gap = 0;  // between its two ranks
    for (const RatedSet& other : sets) {
      gap +=
          (other.rating.*rated < set.rating.*rated ? 1 : 0) - (other.*played < set.*played ? 1 : 0);
    }
    squares += gap * gap;
  }
  const auto count = static_cast<double>(sets.size());
  return 1 - 6 * squares / std::max(1.0, count * (count * count - 1));
}

void print_difficulty(const std::vector<RatedSet>& sets, int difficulty) {
  std::vector<double> risks;
  std::array<double, 3> met{};
  double levels = 0;
  for (const RatedSet& set : sets) {
    if (set.rating.difficulty != difficulty) continue;
    risks.push_back(set.risk);
    for (const playtest::Trial& trial : set.trials) {
      ++levels;
      for (std::size_t aim = 0; aim < met.size(); ++aim) {
        met.at(aim) += trial.aims_met.at(aim) ? 1 : 0;
      }
    }
  }
  if (levels == 0) return;
  fmt::print("| {} | {} | {:.1f} | {:.0f}% | {:.0f}% | {:.0f}% |\n", difficulty, risks.size(),
             percentile(risks, 0.5), 100 * met[0] / levels, 100 * met[1] / levels,
             100 * met[2] / levels);
}

}  // namespace

int survey_ratings(const std::string& folder, int first, int stride, std::uint64_t seed) {
  const std::vector<LevelsOfSet> all = read_sets(folder);
  if (first > std::ssize(all)) throw Error("there are only {} sets", all.size());
  std::vector<RatedSet> sets((all.size() - first) / stride + 1);
  in_parallel(sets.size(), [&](std::size_t index) {
    const std::size_t place = first - 1 + index * stride;
    sets[index] = play_set(all[place], Random(seed, place).next());
  });

  fmt::print(
      "| Difficulty | Sets | Lives lost a level | Cleared | No life lost | The third aim |\n"
      "|---|---|---|---|---|---|\n");
  for (int difficulty = 1; difficulty <= Rating::kHardest; ++difficulty) {
    print_difficulty(sets, difficulty);
  }
  std::vector<double> errors;
  errors.reserve(sets.size());
  for (const RatedSet& set : sets) {
    errors.push_back(set.minutes == 0 ? 0 : std::abs(set.rating.minutes / set.minutes - 1));
  }
  const double by_length = agreement(sets, &Rating::minutes, &RatedSet::minutes);
  const double by_risk = agreement(sets, &Rating::risk, &RatedSet::risk);
  fmt::print(
      "{} sets. Rank correlation: length {:.2f}, difficulty {:.2f}. Half the lengths are "
      "within {:.0f}%, and nine in ten within {:.0f}%.\n",
      sets.size(), by_length, by_risk, 100 * percentile(errors, 0.5),
      100 * percentile(errors, 0.9));
  return std::min(by_length, by_risk) >= kLeastAgreement ? 0 : 1;
}

}  // namespace broadside::survey
