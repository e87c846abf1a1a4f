// The events that a run adds to those of the court.
#pragma once

namespace broadside::run {

enum class EventType {
  // The `index` of these two is the perk's place in the build.
  perk_acted = 100,  // `subject` is 1 if it has not for a while
  perk_arced,        // to the middle of `area`, from the brick that is the `subject`
  extra_points,
  perk_taken,
  rerolled,
  combo_fell,  // by `subject`
  prize_caught,
  brick_raised,
  boss_hit,
  boss_fired,
  boss_beaten,
  paddle_struck,
};

}  // namespace broadside::run
