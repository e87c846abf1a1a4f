#include "games/brickout/rules/aims.h"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "games/brickout/content/estimate.h"

namespace broadside::brickout {
namespace {

constexpr double kParAllowance = 1.1;
// A level takes this much longer without last-brick help.
constexpr double kUnhelpedAllowance = 1.4;
constexpr int kParStep = 5;  // seconds
// The symbols of the walls that an energy ball breaks.
constexpr std::string_view kBreakableWalls = "#@";

int count_of_bonus(const Level& level, court::Bonus bonus) {
  return count_bonuses(level, {&court::kind_of(bonus).symbol, 1});
}

int par_for(const Estimate& estimate, const court::ArcadeRules& rules) {
  const double slowness = court::kEasyDifficulty.slowest / rules.difficulty.slowest;
  const double seconds = estimate.seconds * kParAllowance * std::max(slowness, 1.0) *
                         (rules.helps ? 1 : kUnhelpedAllowance);
  return kParStep * static_cast<int>(std::ceil(seconds / kParStep));
}

// Every third level is against the clock. The others take the rarest aim that their bricks allow.
Aims::Third third_aim_for(const Level& level, int number) {
  using court::Bonus;
  using Third = Aims::Third;
  if (number % 3 == 0) return Third::beat_par;
  if (count_bricks(level, kBreakableWalls) >= 2 && count_of_bonus(level, Bonus::energy_ball) > 0) {
    return Third::break_wall;
  }
  if (count_of_bonus(level, Bonus::extra_ball) >= 2) return Third::keep_two_balls;
  if (count_of_bonus(level, Bonus::expand) > count_of_bonus(level, Bonus::shrink)) {
    return Third::widen_paddle;
  }
  return Third::beat_par;
}

int walls_standing(const court::Wall& wall) {
  const auto is_wall = [](const court::Brick& brick) {
    return brick.stands() && brick.kind->armour == court::Armour::wall;
  };
  return static_cast<int>(std::count_if(wall.bricks().begin(), wall.bricks().end(), is_wall));
}

// It is falling, or still in a brick. A random bonus may be any.
bool may_yet_catch(court::Bonus wanted, const court::Arcade& arcade) {
  const auto may_be = [wanted](court::Bonus bonus) {
    return bonus == wanted || bonus == court::Bonus::random;
  };
  for (const court::Drop& drop : arcade.rally.drops) {
    if (may_be(drop.bonus)) return true;
  }
  for (const court::Brick& brick : arcade.wall.bricks()) {
    if (brick.stands() && brick.bonus && may_be(*brick.bonus)) return true;
  }
  return false;
}

}  // namespace

Aims::Aims(const Level& level, int number, const court::ArcadeRules& rules) {
  const Estimate estimate = estimate_of(level);
  if (estimate.seconds == 0) return;
  third_ = third_aim_for(level, number);
  par_seconds_ = par_for(estimate, rules);
  walls_ = count_bricks(level, kBreakableWalls);
}

std::array<bool, 3> Aims::standing(const court::Arcade& arcade) const {
  if (third_ == Third::none || arcade.lives == 0) return {};
  // A lost life starts the rally's clock again, but not the level's.
  const bool has_kept_life = arcade.rally.ticks == arcade.level_ticks;
  return {true, has_kept_life,
          holds_third(arcade) || (arcade.wall.remaining() > 0 && may_yet_meet_third(arcade))};
}

int Aims::stars_in_reach(const court::Arcade& arcade) const {
  const std::array<bool, 3> aims = standing(arcade);
  return static_cast<int>(std::count(aims.begin(), aims.end(), true));
}

bool Aims::holds_third(const court::Arcade& arcade) const {
  const auto is_wide = [&](int player) {
    return arcade.paddle_of(player).segments > arcade.rules.difficulty.segments;
  };
  switch (third_) {
    case Third::beat_par:
      // By whole seconds, as the clock shows them.
      return arcade.level_ticks / kTicksPerSecond <= par_seconds_;
    case Third::widen_paddle:
      return is_wide(0) || is_wide(arcade.players() - 1);
    case Third::keep_two_balls:
      return arcade.rally.balls.size() >= 2;
    case Third::break_wall:
      return walls_standing(arcade.wall) < walls_;
    default:
      return false;
  }
}

bool Aims::may_yet_meet_third(const court::Arcade& arcade) const {
  using court::Bonus;
  switch (third_) {
    case Third::widen_paddle:
      return may_yet_catch(Bonus::expand, arcade);
    case Third::keep_two_balls:
      return may_yet_catch(Bonus::extra_ball, arcade);
    case Third::break_wall:
      return arcade.is_running(Bonus::energy_ball) || may_yet_catch(Bonus::energy_ball, arcade);
    default:
      return false;
  }
}

}  // namespace broadside::brickout
