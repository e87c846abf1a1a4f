// Brick Out's runs, on boards that the seed makes or picks from a level set.
#pragma once

#include "games/brickout/content/level_set.h"
#include "run/rules/run_game.h"

namespace broadside::brickout {

const run::Perks& run_perks();

class BrickRun final : public run::RunGame {
 public:
  // Without any content, the seed makes every board.
  explicit BrickRun(const Setup& setup);

  ContentPlace place() const override { return {}; }

 private:
  std::shared_ptr<const run::Board> make_board(int number) const override;

  std::shared_ptr<const std::vector<Level>> boards_;
};

}  // namespace broadside::brickout
