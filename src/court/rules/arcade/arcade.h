// Arcade play: its state, and the order of a tick. Each part's rules are in its own file here.
#pragma once

#include <utility>
#include <vector>

#include "court/rules/arcade/arcade_paddle.h"
#include "court/rules/arcade/arcade_rules.h"
#include "court/rules/arcade/balls.h"
#include "court/rules/arcade/brick_damage.h"
#include "court/rules/arcade/drops.h"
#include "court/rules/arcade/gun.h"
#include "court/rules/arcade/last_brick_help.h"
#include "court/rules/arcade/teamwork.h"
#include "court/rules/court.h"

namespace broadside::court {

// The state that is reset when a life is lost.
struct Rally {
  static constexpr int kFloorFadeTicks = ticks_in(1);

  std::vector<ArcadeBall> balls;
  std::vector<Drop> drops;
  std::vector<Shot> shots;
  BonusTimers effects;
  bool is_served = false;
  int ticks = 0;        // since the serve
  int floor_ticks = 0;  // until the floor has faded
};

struct Arcade : Court {
  Arcade(Court court, const Paddle& first_paddle, const ArcadeRules& arcade_rules);

  // Keeps the score and lives, and puts a ball on the paddle.
  void begin_level(Wall fresh_wall);
  // Before the serve the paddle carries the ball, and Space or a click serves it.
  Outcome step(const Input& input, Events& events);
  // The two halves of a step. Between them, a ball that has reached the bottom is still in play.
  void move(const Input& input, Events& events);
  Outcome settle(std::size_t first_event, Events& events);

  // Players count from 0.
  int players() const { return partner ? 2 : 1; }
  ArcadePaddle& paddle_of(int player) { return player == 0 ? paddle : *partner; }
  const ArcadePaddle& paddle_of(int player) const { return player == 0 ? paddle : *partner; }
  int player_nearest(double x) const;
  // Whose solid paddle `box` overlaps: the nearer of two, or -1 for none.
  int player_touching(const Rect& box) const;

  bool is_running(Bonus bonus) const { return rally.effects.is_running(bonus); }
  // The y of the floor, whether or not it is there.
  double floor_top() const { return paddle.box().bottom() + 2.5; }
  // Of the points of the next brick to break.
  int multiplier() const { return std::min(streak + 1, rules.max_multiplier); }

  void observe(JsonWriter& out) const;
  // Loading expects the same level to have been begun.
  void fields(Fields& state);

  ArcadeRules rules;
  ArcadePaddle paddle;
  std::optional<ArcadePaddle> partner;  // the second player's
  Teamwork teamwork;                    // it counts only while there are two
  Rally rally;
  BrickTimers brick_timers;
  LastBrickHelp help;
  int level_ticks = 0;  // since the level began, not counting waits for a serve

  // Lists that last a part of one tick. They are kept so that a tick allocates nothing.
  struct Scratch {
    std::vector<int> bursting, blasted, growing, struck;  // bricks
    std::vector<std::pair<int, Bonus>> caught;            // with the player
  };
  Scratch scratch;

 private:
  void begin_life();
  Outcome remove_fallen_balls(bool is_cleared, Events& events);
  void give_help(Events& events);
};

}  // namespace broadside::court
