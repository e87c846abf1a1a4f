#include "run/rules/feats.h"

#include <array>

#include "run/rules/run.h"

namespace broadside::run {
namespace {

// In the order of Feat.
constexpr std::array<FeatInfo, kFeatCount> kFeatInfos{{
    {"starter", ""},
    {"two-boards", tr_later("Clear two boards in a run")},
    {"top-level", tr_later("Raise a perk to level 3")},
    {"combo-100", tr_later("Reach a combo of 100")},
    {"four-balls", tr_later("Have four balls in play at once")},
    {"long-flight", tr_later("Make 25 hits with one ball between two catches")},
    {"skip", tr_later("Skip a perk for points")},
    {"ghost-ship", tr_later("Sink the ghost ship")},
    {"quick-board", tr_later("Clear a board within 30 seconds")},
    {"flawless", tr_later("Clear six boards of a run without losing a ball on them")},
    {"combo-300", tr_later("Reach a combo of 300")},
    {"high-score", tr_later("Score 4,000,000 in a run")},
    {"kraken", tr_later("Beat the Kraken")},
}};

}  // namespace

const FeatInfo& info_of(Feat feat) {
  return kFeatInfos[static_cast<int>(feat)];
}

void note_feats(Run& run) {
  const auto note = [&](Feat feat, bool is_done) {
    if (is_done) run.feats.set(static_cast<int>(feat));
  };
  const court::Arcade& arcade = run.arcade;
  const int cleared = run.board_number() - (run.is_clear() ? 0 : 1);
  const auto flawless = std::count_if(run.results.begin(), run.results.begin() + cleared,
                                      [](const BoardResult& board) { return board.lost == 0; });
  note(Feat::two_boards, cleared >= 2);
  note(Feat::ghost_ship, cleared >= 4);
  note(Feat::kraken, cleared == kBoards);
  note(Feat::flawless, flawless >= 6);
  note(Feat::quick_board, run.is_clear() && arcade.level_ticks <= ticks_in(30));
  note(Feat::combo_100, run.best_combo >= 100);
  note(Feat::combo_300, run.best_combo >= 300);
  note(Feat::high_score, arcade.score >= 4'000'000);
  note(Feat::four_balls, arcade.rally.balls.size() >= 4);
  for (const court::ArcadeBall& live : arcade.rally.balls) note(Feat::long_flight, live.hits >= 25);
  for (const Held& held : run.build) note(Feat::top_level, held.level == kTopLevel);
}

}  // namespace broadside::run
