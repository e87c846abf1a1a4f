#include "games/brickout/rules/run/brick_run.h"

#include "core/error.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/rules/run/boards.h"
#include "games/brickout/rules/run/colour_perks.h"
#include "run/perks/common_perks.h"

namespace broadside::brickout {
namespace {

run::Arena brick_arena() {
  return {.walls = kWalls,
          .paddle = classic_paddle(),
          .ball_radius = kBallRadius,
          .speeds = {2.7, 3.0, 3.4, 3.4, 3.8, 4.1, 4.5, 5.0},
          .segments = {5, 4, 4, 3, 3, 3, 3, 3}};
}

}  // namespace

const run::Perks& run_perks() {
  static const run::Perks kPerks = run::common_perks_and({colour_perks()});
  return kPerks;
}

BrickRun::BrickRun(const Setup& setup) : RunGame(setup, brick_arena(), run_perks()) {
  if (setup.level > 1) throw Error("a run starts at its first board");
  const std::string& text = *setup.content.text;
  boards_ = std::make_shared<std::vector<Level>>(
      plan_boards(setup.seed, text.empty() ? std::vector<Level>{} : read_level_set(text).levels));
  begin_run();
}

std::shared_ptr<const run::Board> BrickRun::make_board(int number) const {
  const Level& level = (*boards_)[number - 1];
  auto board = std::make_shared<run::Board>();
  board->title = level.title;
  board->bricks = wall_of(level).bricks();
  for (int index = 0; index < std::ssize(board->bricks); ++index) {
    court::Brick& brick = board->bricks[index];
    // About as much as a word is worth, so that perks have the same numbers in both games.
    brick.score /= 2;
    if (run::has_boss(number) && brick.remains()) board->reserve.push_back(index);
  }
  return board;
}

}  // namespace broadside::brickout
