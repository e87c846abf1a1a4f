// Surveys that play many games and check the promises of their rules. Each returns an exit status.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace broadside::survey {

// The autoplayer plays every level in `folder` to its end, or a seeded `sample` of them if that is
// above 0.
int survey_levels(const std::string& folder, int sample, std::uint64_t seed);

// A stand-in for a person plays the campaign and the bundled texts, with help on and off.
int survey_help(int games);

// The stand-in tries for the campaign's stars, on every difficulty unless one is named.
int survey_aims(int games, const std::string& only_difficulty);

// The stand-in plays every `stride`th set in `folder`, from the `first`, to check their ratings.
int survey_ratings(const std::string& folder, int first, int stride, std::uint64_t seed);

struct RunSurveyPlan {
  std::string game;  // empty for both
  std::string field = "wide";
  int runs = 2000;  // choosing at random, and as many choosing well
  int each = 100;   // for each perk and each build; with 0 they are left out
};
// The stand-in plays runs, to see whether they are in balance.
int survey_runs(const RunSurveyPlan& plan);

// Stand-ins for pupils, who know the answers or guess, play the bundled decks.
int survey_study(int sittings);

// `share` is from 0 to 1; there must be values.
inline double percentile(std::vector<double> values, double share) {
  std::sort(values.begin(), values.end());
  return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

}  // namespace broadside::survey
