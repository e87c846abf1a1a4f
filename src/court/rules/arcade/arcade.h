// Arcade play: aiming, many balls, every kind of brick, bonuses and last-brick help.
// Its rules are split by subject among arcade.cpp and arcade_{balls,bricks,bonuses}.cpp.
#pragma once

#include <vector>

#include "court/rules/arcade/difficulty.h"
#include "court/rules/arcade/last_brick_help.h"
#include "court/rules/court.h"
#include "game/game_kind.h"

namespace broadside::court {

// What stays the same through a game.
struct ArcadeRules {
  Difficulty difficulty;
  double ball_radius = 0;
  double neighbour_gap = 1;  // bricks nearer to each other than this are neighbours
  int max_multiplier = 1;    // a brick's points are multiplied by the run, up to this
  bool helps = true;
};

// --last-brick-help, which both games take.
Option help_option();
bool wants_help(const Setup& setup);

// The further from its middle, the shallower. Of length 1.
Vec aimed_return(const Paddle& paddle, double x);

struct ArcadeBall {
  Ball ball;
  bool is_held = false;  // it sits on the paddle
  double grip = 0;       // where, from the paddle's middle
  int hold_ticks = 0;    // until a recalled ball leaves by itself
  int idle_ticks = 0;    // since it touched the paddle or a brick that can break
};

// A bonus on its way down.
struct Drop {
  static constexpr double kSpeed = per_tick(50);

  Bonus bonus{};
  Vec center;

  Rect box() const { return Rect::around(center, 40 * kFormatScale, 20 * kFormatScale); }
};

struct Shot {
  static constexpr double kSpeed = per_tick(200);

  Vec center;

  Rect box() const { return Rect::around(center, 5, 15); }
};

// An explosion that is about to happen.
struct Fuse {
  int brick = 0;
  int ticks = 0;
};

struct Arcade : Court {
  static constexpr int kMaxBalls = 32;
  static constexpr int kMaxDrops = 512;
  static constexpr int kFloorFadeTicks = ticks_in(1);

  Arcade(Court court, const ArcadeRules& arcade_rules);

  // Keeps the score and lives, and puts a ball on the paddle.
  void begin_level(Wall fresh_wall);
  // Before the serve the paddle carries the ball, and Space or a click serves it.
  Outcome step(const Input& input, Events& events);
  void catch_bonus(Bonus bonus, Events& events);

  bool is_running(Bonus bonus) const { return effects.is_running(bonus); }
  bool is_paddle_solid() const;
  // The y of the floor, whether or not it is there.
  double floor_top() const { return paddle.box().bottom() + 2.5; }
  double ball_speed() const;
  // For the next brick to break.
  int multiplier() const { return std::min(run + 1, rules.max_multiplier); }

  Observation observe() const;
  // Loading expects the same level to have been begun.
  void fields(Fields& state);

  ArcadeRules rules;
  std::vector<ArcadeBall> balls;
  std::vector<Drop> drops;
  std::vector<Shot> shots;
  std::vector<Fuse> fuses;
  BonusTimers effects;
  LastBrickHelp help;
  bool is_served = false;
  int segments = 0;      // of the paddle
  int level_ticks = 0;   // of play
  int rally_ticks = 0;   // since the serve; the pace rises with them
  int still_ticks = 0;   // since the paddle moved
  int reload_ticks = 0;  // until the gun can fire again
  int floor_ticks = 0;   // until the floor has faded

 private:
  void begin_life();
  void resize_paddle(int to_segments);

  // arcade_balls.cpp
  void step_ball(ArcadeBall& live, bool fires, Events& events);
  void carry(ArcadeBall& live, bool fires, Events& events);
  void add_ball();
  void meet(ArcadeBall& live, const Contact& contact, Events& events);
  void meet_bricks(ArcadeBall& live, const Contact& contact, Events& events);
  void scatter(Ball& ball, Vec normal);

  // arcade_bricks.cpp
  void hit_with_ball(int index, Events& events);
  void hit(int index, Events& events);
  void destroy(int index, Ability acting_as, Events& events);
  void grow_around(int index);
  void burn_fuses(Events& events);
  void heal_bricks();
  void step_help(Events& events);
  std::vector<int> neighbours(int index) const;
  int healing_wait() const;
  void brick_fields(Fields& state);

  // arcade_bonuses.cpp
  void release_bonus(int index);
  void step_drops(Events& events);
  void step_gun(bool fires, Events& events);
  void apply(Bonus bonus);
  int scaled(int points) const { return points * rules.difficulty.points_percent / 100; }

  std::vector<int> healers_;  // the bricks that began the level able to heal
};

}  // namespace broadside::court
