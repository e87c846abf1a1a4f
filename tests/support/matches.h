// Playing matches in tests.
#pragma once

#include "core/ticks.h"
#include "replay/match.h"
#include "support/test_app.h"

namespace broadside {

inline Match match_of(std::string_view game, const std::string& mode, std::uint64_t seed,
                      const std::string& file_bytes = "") {
  return {game_named(game), setup_for(game, mode, seed, file_bytes)};
}

inline void hold(Match& match, const Input& input, int ticks = 1) {
  while (ticks-- > 0 && !match.is_over()) match.step(input);
}

// Until `is_done()`, the end of the game, or an hour of play.
template <class Done>
void autoplay_until(Match& match, Done is_done) {
  for (int left = ticks_in(3600); left > 0 && !match.is_over() && !is_done(); --left) {
    match.step(match.game().autoplay());
  }
}

inline void autoplay(Match& match) {
  autoplay_until(match, [] { return false; });
}

// Keeps the paddle away from the ball until that is lost.
inline void lose_the_ball(Match& match) {
  while (match.game().status() == Status::playing) {
    match.step({.aim = see(match.game()).balls.front().circle.center.x < 400 ? 800 : 0});
  }
}

inline std::int64_t score_of(const Match& match) {
  return match.game().summary().tallies.at(0).value;
}

inline std::int64_t lives_of(const Match& match) {
  return match.game().summary().tallies.at(1).value;
}

inline DisplayList picture_of(const Match& match) {
  DrawingCache drawings;
  DisplayList list;
  match.look().draw(list, {drawings});
  return list;
}

}  // namespace broadside
