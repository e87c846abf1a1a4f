// Are runs in balance: winnable, worth choosing in, open to many builds, and harder as they go?
#include <fmt/format.h>

#include <set>

#include "contents.h"
#include "core/ticks.h"
#include "games/all_games.h"
#include "parallel.h"
#include "run_trials.h"
#include "survey.h"

namespace broadside::survey {
namespace {

// A perk helps if it alone raises the median score, lowers the balls that a board costs, or adds to
// the share of runs won, by this much.
constexpr double kLeastHelp = 0.1;
constexpr double kNearTheBest = 0.7;
constexpr int kBuildsWanted = 5;
// Builds are paired from so many of the best perks for the combo, and for points.
constexpr int kPaired = 6;
constexpr int kThirdsTried = 2;  // from each family
// Builds are measured again on seeds that did not pick them.
constexpr std::uint64_t kFreshSeed = 1'000'000;

struct Scored {
  std::vector<std::string_view> perks;
  double score = 0;
};

bool scores_more(const Scored& a, const Scored& b) {
  return a.score > b.score;
}

class RunSurvey {
 public:
  RunSurvey(const GameKind& kind, RunSurveyPlan plan)
      : kind_(kind),
        plan_(std::move(plan)),
        perks_(kind.find_mode("run")->perks()),
        contents_(bundled_contents(kind, "run")) {}

  // Prints its tables, and returns whether every target is met.
  bool run() {
    fmt::print("\n## {}\n\n", kind_.title);
    survey_choosing();
    if (plan_.each > 0) survey_builds(survey_perks());
    row("Runs with an endless board or a stray ball", fmt::format("{}", faults_), faults_ == 0);
    return holds_;
  }

 private:
  std::vector<RunTrials> play(const std::vector<RunPlan>& plans) {
    std::vector<RunTrials> trials(plans.size());
    in_parallel(plans.size(), [&](std::size_t at) {
      trials[at] = play_runs(kind_, contents_, {{"field", plan_.field}}, plans[at]);
    });
    for (const RunTrials& each : trials) faults_ += each.faults;
    return trials;
  }

  void measure(std::vector<Scored>& builds, int runs, std::uint64_t first_seed) {
    std::vector<RunPlan> plans;
    plans.reserve(builds.size());
    for (const Scored& build : builds) {
      plans.push_back(
          {fmt::format("{}", fmt::join(build.perks, "+")), Chooser::well, runs, first_seed});
    }
    const std::vector<RunTrials> trials = play(plans);
    for (std::size_t at = 0; at < builds.size(); ++at) builds[at].score = trials[at].median_score();
    std::stable_sort(builds.begin(), builds.end(), scores_more);
  }

  void row(std::string_view measure, const std::string& value, bool is_met) {
    fmt::print("| {} | {} | {} |\n", measure, value, is_met ? "met" : "MISSED");
    holds_ = holds_ && is_met;
  }

  void survey_choosing() {
    const std::string all(kAllPerks);
    const std::vector<RunTrials> trials =
        play({{all, Chooser::at_random, plan_.runs}, {all, Chooser::well, plan_.runs}});
    const RunTrials& blind = trials[0];
    const double ratio = trials[1].median_score() / blind.median_score();
    row("Runs won, choosing at random", fmt::format("{:.0f}%", 100 * blind.share_won()),
        blind.share_won() >= 0.25 && blind.share_won() <= 0.5);
    row("Median score, choosing well and at random",
        fmt::format("{:.0f} and {:.0f}: {:.1f} times", trials[1].median_score(),
                    blind.median_score(), ratio),
        ratio >= 2);
    const double minutes = blind.minutes.empty() ? 0 : percentile(blind.minutes, 0.5);
    row("Median minutes of a won run", fmt::format("{:.1f}", minutes),
        minutes >= 8 && minutes <= 15);
    std::vector<double> rates;
    std::vector<double> seconds;
    for (int board = 0; board < run::kBoards; ++board) {
      rates.push_back(60 * blind.lost[board] / seconds_in(blind.ticks[board]));
      seconds.push_back(seconds_in(blind.ticks[board]) / blind.cleared[board]);
    }
    row("Balls lost a minute, on each board", fmt::format("{:.2f}", fmt::join(rates, ", ")),
        std::is_sorted(rates.begin(), rates.end()));
    fmt::print("| Seconds for each board cleared | {:.0f} | |\n", fmt::join(seconds, ", "));
  }

  // Each alone in its pool, beside runs with no perk. Returns them by score.
  std::vector<Scored> survey_perks() {
    std::vector<RunPlan> plans{{std::string(kAllPerks), Chooser::never, 4 * plan_.each}};
    for (const PerkInfo& perk : perks_) {
      plans.push_back({std::string(perk.name), Chooser::well, plan_.each});
    }
    const std::vector<RunTrials> trials = play(plans);
    std::vector<Scored> singles;
    std::vector<std::string_view> idle;
    for (std::size_t at = 0; at < perks_.size(); ++at) {
      const double score = trials[at + 1].median_score() / trials[0].median_score();
      const double cost = trials[at + 1].cost_of_a_board() / trials[0].cost_of_a_board();
      const double wins = trials[at + 1].share_won() - trials[0].share_won();
      fmt::print("| {} alone | score {:.2f}, balls a board {:.2f}, wins {:+.0f}% | |\n",
                 perks_[at].name, score, cost, 100 * wins);
      singles.push_back({{perks_[at].name}, score});
      if (score < 1 + kLeastHelp && cost > 1 - kLeastHelp && wins < kLeastHelp) {
        idle.push_back(perks_[at].name);
      }
    }
    row("Perks that help neither score nor survival",
        idle.empty() ? "none" : fmt::format("{}", fmt::join(idle, ", ")), idle.empty());
    std::stable_sort(singles.begin(), singles.end(), scores_more);
    return singles;
  }

  std::vector<std::string_view> best_of(PerkFamily family,
                                        const std::vector<Scored>& singles) const {
    std::vector<std::string_view> names;
    for (const Scored& single : singles) {
      for (const PerkInfo& perk : perks_) {
        if (perk.name == single.perks[0] && perk.family == family) names.push_back(perk.name);
      }
    }
    return names;
  }

  // The best pairs of a perk for the combo and one for points, of which none share a perk.
  std::vector<Scored> search_pairs(const std::vector<Scored>& singles) {
    const std::vector<std::string_view> combo = best_of(PerkFamily::combo, singles);
    const std::vector<std::string_view> points = best_of(PerkFamily::points, singles);
    std::vector<Scored> pairs;
    for (int first = 0; first < kPaired; ++first) {
      for (int second = 0; second < kPaired; ++second) {
        pairs.push_back({{combo[first], points[second]}});
      }
    }
    measure(pairs, plan_.each, 1);
    std::vector<Scored> apart;
    for (const Scored& pair : pairs) {
      if (used_.contains(pair.perks[0]) || used_.contains(pair.perks[1])) continue;
      used_.insert(pair.perks.begin(), pair.perks.end());
      apart.push_back(pair);
    }
    return apart;
  }

  // Seven choices raise three perks. The third is the best of a few from each family that no other
  // build has.
  Scored with_best_third(const Scored& pair, const std::vector<Scored>& singles) {
    std::vector<Scored> builds;
    for (const PerkFamily family :
         {PerkFamily::combo, PerkFamily::points, PerkFamily::attack, PerkFamily::defence}) {
      int left = kThirdsTried;
      for (const std::string_view third : best_of(family, singles)) {
        if (!used_.contains(third) && left-- > 0) {
          builds.push_back({{pair.perks[0], pair.perks[1], third}});
        }
      }
    }
    measure(builds, plan_.each, 1);
    used_.insert(builds[0].perks[2]);
    return builds[0];
  }

  void survey_builds(const std::vector<Scored>& singles) {
    std::vector<Scored> apart = search_pairs(singles);
    for (Scored& build : apart) build = with_best_third(build, singles);
    measure(apart, 3 * plan_.each, kFreshSeed);
    int near = 0;
    for (const Scored& build : apart) {
      fmt::print("| {} | {:.0f}: {:.0f}% of the best | |\n", fmt::join(build.perks, ", "),
                 build.score, 100 * build.score / apart[0].score);
      if (build.score >= kNearTheBest * apart[0].score) ++near;
    }
    row("Builds with no perk in common that reach 70% of the best", fmt::format("{}", near),
        near >= kBuildsWanted);
  }

  const GameKind& kind_;
  RunSurveyPlan plan_;
  std::vector<PerkInfo> perks_;
  std::vector<Content> contents_;
  std::set<std::string_view> used_;  // by the builds so far
  int faults_ = 0;
  bool holds_ = true;
};

}  // namespace

int survey_runs(const RunSurveyPlan& plan) {
  bool holds = true;
  for (const GameKind& kind : all_games()) {
    if (kind.find_mode("run") == nullptr || (!plan.game.empty() && plan.game != kind.name)) {
      continue;
    }
    holds = RunSurvey(kind, plan).run() && holds;
  }
  return holds ? 0 : 1;
}

}  // namespace broadside::survey
