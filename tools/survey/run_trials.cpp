#include "run_trials.h"

#include <numeric>

#include "playtest/stand_in.h"
#include "replay/match.h"
#include "run/rules/run_game.h"
#include "survey.h"

namespace broadside::survey {
namespace {

constexpr int kLongestBoard = ticks_in(15 * 60);

bool has_stray_ball(const court::Arcade& arcade) {
  for (const court::ArcadeBall& live : arcade.rally.balls) {
    const Circle core{live.ball.center(), live.ball.radius() - 0.01};
    bool is_stray = !arcade.walls.encloses(core.bounds());
    arcade.wall.for_each_near(core.bounds(), [&](int index) {
      is_stray = is_stray || overlaps(core, arcade.wall[index].box);
    });
    if (is_stray) return true;
  }
  return false;
}

Input choice_in(const run::RunGame& game, Chooser chooser, Random& random) {
  if (chooser == Chooser::well) return game.autoplay();
  if (chooser == Chooser::never) return {.click = Spot::nearest(run::kSkipButton.center())};
  const Offer offer = game.offer();
  return offer.choices[random.below(static_cast<int>(offer.choices.size()))].input;
}

void play_run(Match match, Chooser chooser, RunTrials& trials) {
  const auto& game = dynamic_cast<const run::RunGame&>(match.game());
  playtest::StandIn player(match.setup().seed);
  Random random(match.setup().seed, 1);
  std::int64_t skipped = 0;
  while (!match.is_over()) {
    const int board = game.level() - 1;
    if (!game.offered().empty()) {
      if (chooser == Chooser::never) skipped += game.points_for_skipping();
      match.step(choice_in(game, chooser, random));
      continue;
    }
    if (game.status() == Status::playing && !game.is_interlude()) ++trials.ticks[board];
    match.step(player.play(game));
    if (match.events().cleared()) ++trials.cleared[board];
    if (game.court().level_ticks > kLongestBoard || has_stray_ball(game.court())) {
      ++trials.faults;
      break;
    }
  }
  for (int board = 0; board < game.level(); ++board) {
    trials.lost[board] += game.run().results[board].lost;
  }
  trials.scores.push_back(static_cast<double>(game.court().score - skipped));
  if (game.status() == Status::won) {
    trials.minutes.push_back(seconds_in(static_cast<double>(match.tick())) / 60);
  }
}

}  // namespace

double RunTrials::median_score() const {
  return percentile(scores, 0.5);
}

double RunTrials::share_won() const {
  return static_cast<double>(minutes.size()) / static_cast<double>(scores.size());
}

double RunTrials::cost_of_a_board() const {
  return std::accumulate(lost.begin(), lost.end(), 0.0) /
         std::accumulate(cleared.begin(), cleared.end(), 0.0);
}

RunTrials play_runs(const GameKind& kind, const std::vector<Content>& contents,
                    const Options& options, const RunPlan& plan) {
  RunTrials trials;
  Setup setup{.mode = "run", .options = options};
  setup.options[std::string(kPerksOption)] = plan.pool;
  for (int played = 0; played < plan.runs; ++played) {
    setup.seed = plan.first_seed + played;
    setup.content = contents[played % contents.size()];
    play_run(Match(kind, setup), plan.chooser, trials);
  }
  return trials;
}

}  // namespace broadside::survey
