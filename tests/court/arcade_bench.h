// An arcade court on Brick Out's grid, set up from pictures of its first rows.
#pragma once

#include "court/rules/arcade/arcade.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/content/level_set.h"

namespace broadside::court {

// Indices in kDifficulties.
inline constexpr int kKids = 0;
inline constexpr int kMedium = 3;  // whose points are unscaled

// Each picture starts at column 0 of row 4, with '/' between rows. A lone brick in the top right
// corner keeps the level from ending.
struct ArcadeBench : Arcade {
  explicit ArcadeBench(std::string_view bricks = "", std::string_view bonuses = "",
                       int difficulty = kMedium, bool helps = false)
      : Arcade(brickout::empty_court(1), brickout::classic_paddle(),
               {.difficulty = kDifficulties[difficulty],
                .ball_radius = brickout::kBallRadius,
                .helps = helps}) {
    brickout::Level level{.bricks = grid(bricks), .bonuses = grid(bonuses)};
    level.bricks[brickout::kColumns - 1] = 'd';
    begin_level(brickout::wall_of(level));
  }

  static std::string grid(std::string_view picture) {
    std::string cells(std::size_t{brickout::kColumns} * brickout::kRows, '.');
    int column = 0;
    int row = 0;
    for (const char symbol : picture) {
      if (symbol != '/') cells[index(column, row)] = symbol;
      row += symbol == '/' ? 1 : 0;
      column = symbol == '/' ? 0 : column + 1;
    }
    return cells;
  }
  static int index(int column, int row = 0) { return (4 + row) * brickout::kColumns + column; }

  const Brick& at(int column, int row = 0) const { return wall[index(column, row)]; }
  Ball& ball() { return rally.balls.front().ball; }

  Outcome run(int ticks, const Input& input = {}) {
    Outcome outcome = Outcome::rally;
    while (ticks-- > 0 && outcome == Outcome::rally) outcome = step(input, events);
    return outcome;
  }
  void throw_ball(Vec from, Vec velocity) {
    rally.is_served = true;
    rally.balls = {{Ball(rules.ball_radius)}};
    ball().place(from);
    ball().set_velocity(velocity);
  }
  // Sends the ball at a cell from just beneath it, and returns its velocity afterwards. The ball is
  // then parked on the paddle, so time can pass.
  Vec strike(int column, int row = 0) {
    const Rect& box = at(column, row).box;
    throw_ball({box.center().x, box.bottom() + rules.ball_radius + 1}, {0, -1});
    run(1);
    const Vec velocity = ball().velocity();
    park();
    return velocity;
  }
  void park() {
    rally.balls.front().is_held = true;
    rally.balls.front().hold_ticks = ticks_in(3600);
  }
  void take(Bonus bonus) { catch_bonus(*this, 0, bonus, events); }

  Events events;
};

}  // namespace broadside::court
