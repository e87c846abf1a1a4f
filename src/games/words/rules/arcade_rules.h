// Word Breaker's arcade rules: aiming, a multiplier, bonuses in long words, and help at the end.
#pragma once

#include <array>

#include "court/rules/arcade/arcade.h"
#include "games/words/rules/word_breaker.h"

namespace broadside::words {

// What long words hold, in proportion. Big point bonuses would dwarf the words' own scores.
inline constexpr auto kWordBonuses = [] {
  using court::Bonus;
  return std::array{
      Bonus::extra_ball, Bonus::extra_ball,    Bonus::extra_ball,     Bonus::extra_ball,
      Bonus::expand,     Bonus::expand,        Bonus::energy_ball,    Bonus::energy_ball,
      Bonus::gun,        Bonus::gun,           Bonus::explosive_ball, Bonus::explosive_ball,
      Bonus::floor,      Bonus::sticky_paddle, Bonus::slow,           Bonus::bonus_magnet,
      Bonus::points_200, Bonus::points_500,    Bonus::life,           Bonus::extra_time,
      Bonus::shrink,     Bonus::fast,          Bonus::weak_ball};
}();

class ArcadeWords final : public WordBreaker {
 public:
  explicit ArcadeWords(const Setup& setup);
  // Before the first step, makes it the game that `seed` would have started.
  void reseed(std::uint64_t seed);

  void observe(JsonWriter& out) const override { arcade_.observe(out); }
  const court::Arcade& court() const override { return arcade_; }
  int players() const override { return arcade_.players(); }
  const court::Paddle& paddle(int player) const override { return arcade_.paddle_of(player); }

 private:
  void set_lives(int lives) override { arcade_.lives = lives; }
  void lay(std::vector<court::Brick> bricks) override;
  bool serves_at_any_click() const override { return true; }
  void steer_before_serve(const Input& input, Events& events) override;
  void serve(Events& events) override;
  court::Outcome play_rally(const Input& input, Events& events) override;
  void court_fields(Fields& state) override;
  Input autoplay_rally() const override;

  court::Arcade arcade_;
};

}  // namespace broadside::words
