// How much of a level's time do its last bricks take, and how many of them does help break?
#include "contents.h"
#include "core/ticks.h"
#include "games/all_games.h"
#include "playtest/stand_in.h"
#include "replay/match.h"
#include "survey.h"

namespace broadside::survey {
namespace {

constexpr double kMostTailShare = 0.15;
constexpr double kMostHelpedShare = 0.10;
// Without help a level may never end; it is then counted as if it ended here.
constexpr int kGiveUpTicks = ticks_in(30 * 60);

struct Tally {
  std::vector<double> seconds;
  std::vector<double> tail_shares;  // of each level's time, after nine tenths were broken
  int broken = 0;
  int struck = 0;  // by lightning
  int lives_lost = 0;
};

// One level, in ticks with the ball in play. A game that is lost first is not counted.
void play_level(const GameKind& kind, const Setup& setup, Tally& tally) {
  Match match(kind, setup);
  playtest::StandIn player(setup.seed);
  std::vector<int> breaks;
  int struck = 0;
  int ticks = 0;
  for (bool is_cleared = false; !is_cleared && ticks < kGiveUpTicks;) {
    if (match.is_over()) return;
    match.step(player.play(match.game()));
    if (match.game().status() != Status::ready) ++ticks;
    for (const Event& event : match.events().all()) {
      if (event.is(court::EventType::brick_broken)) breaks.push_back(ticks);
      struck += event.is(court::EventType::lightning) ? 1 : 0;
      tally.lives_lost += event.is(court::EventType::ball_lost) ? 1 : 0;
    }
    is_cleared = match.events().cleared().has_value();
  }
  const int tail_began = breaks.at(breaks.size() - 1 - (breaks.size() + 5) / 10);
  tally.seconds.push_back(seconds_in(ticks));
  tally.tail_shares.push_back(static_cast<double>(ticks - tail_began) / ticks);
  tally.broken += static_cast<int>(breaks.size());
  tally.struck += struck;
}

// Prints a row, and returns whether the promise holds.
bool survey_game(const GameKind& kind, const std::vector<Content>& contents, int games,
                 bool helps) {
  Tally tally;
  Setup setup{.mode = "arcade",
              .options = {{"last-brick-help", helps ? "on" : "off"}, {"lives", "99"}}};
  for (const Content& content : contents) {
    setup.content = content;
    setup.level = 1;
    const int levels = Match(kind, setup).game().summary().levels;
    for (int game = 0; game < games * levels; ++game, ++setup.seed) {
      setup.level = 1 + game % levels;
      play_level(kind, setup, tally);
    }
  }
  const double tail = percentile(tally.tail_shares, 0.5);
  const double helped = static_cast<double>(tally.struck) / tally.broken;
  fmt::print("| {} | {} | {} of {} | {:.0f} s | {:.1f}% | {:.1f}% | {:.1f} |\n", kind.title,
             helps ? "on" : "off", tally.seconds.size(), setup.seed, percentile(tally.seconds, 0.5),
             100 * tail, 100 * helped, tally.lives_lost / static_cast<double>(setup.seed));
  return tail <= kMostTailShare && helped < kMostHelpedShare;
}

}  // namespace

int survey_help(int games) {
  fmt::print(
      "| Game | Help | Levels ended | Median time | Last tenth's share | Broken by lightning "
      "| Lives lost a level |\n|---|---|---|---|---|---|---|\n");
  const Games all = all_games();
  bool holds = true;
  for (const char* name : {"brickout", "words"}) {
    const GameKind& kind = *find_game(all, name);
    const std::vector<Content> contents = bundled_contents(kind, "arcade");
    const int each = kind.source.is_prose ? 8 * games : games;
    holds = survey_game(kind, contents, each, true) && holds;
    survey_game(kind, contents, each, false);
  }
  return holds ? 0 : 1;
}

}  // namespace broadside::survey
