// Can a person earn every star of the campaign?
#include <fmt/core.h>

#include "desktop/os/disk.h"
#include "game/find_content.h"
#include "games/brickout/kind.h"
#include "parallel.h"
#include "playtest/trial.h"
#include "survey.h"

namespace broadside::survey {
namespace {

// The shares of games that met the second aim, the third, and all three.
using AimShares = std::array<double, 3>;

AimShares shares_on(const brickout::Level& level, int number, const court::Difficulty& difficulty,
                    int games) {
  AimShares shares{};
  for (int game = 0; game < games; ++game) {
    const auto [clears, keeps_life, meets_third] =
        playtest::try_level(level, number, difficulty, Random(number, game).next()).aims_met;
    shares[0] += keeps_life ? 1.0 / games : 0;
    shares[1] += meets_third ? 1.0 / games : 0;
    shares[2] += clears && keeps_life && meets_third ? 1.0 / games : 0;
  }
  return shares;
}

// Prints a row, and returns whether every level gave three stars at least once.
bool survey_campaign(const std::vector<brickout::Level>& levels,
                     const court::Difficulty& difficulty, int games) {
  std::vector<AimShares> shares(levels.size());
  in_parallel(levels.size(), [&](std::size_t index) {
    shares[index] = shares_on(levels[index], static_cast<int>(index) + 1, difficulty, games);
  });
  fmt::print("| `{}` |", difficulty.name);
  double least = 0;
  for (std::size_t column = 0; column < AimShares().size(); ++column) {
    std::vector<double> by_level;
    by_level.reserve(shares.size());
    for (const AimShares& level : shares) by_level.push_back(level.at(column));
    const auto hardest = std::min_element(by_level.begin(), by_level.end());
    least = *hardest;
    fmt::print(" {:.0f}%; {:.0f}% on level {} |", 100 * percentile(by_level, 0.5), 100 * least,
               hardest - by_level.begin() + 1);
  }
  fmt::print("\n");
  return least > 0;
}

}  // namespace

int survey_aims(int games, const std::string& only_difficulty) {
  desktop::Disk disk;
  const Content campaign = default_content(brickout::kind(), "arcade", 0, disk);
  const std::vector<brickout::Level> levels = brickout::read_level_set(*campaign.text).levels;
  fmt::print(
      "| Difficulty | No life lost | The third aim | All three stars |\n|---|---|---|---|\n");
  bool holds = true;
  int rows = 0;
  for (const court::Difficulty& difficulty : court::kDifficulties) {
    if (!only_difficulty.empty() && difficulty.name != only_difficulty) continue;
    holds = survey_campaign(levels, difficulty, games) && holds;
    ++rows;
  }
  if (rows == 0) throw Error("there is no difficulty called {}", only_difficulty);
  return holds ? 0 : 1;
}

}  // namespace broadside::survey
