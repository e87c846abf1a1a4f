// Brick Out's arcade rules: a level set, played level after level at one difficulty.
#pragma once

#include <memory>
#include <vector>

#include "court/rules/arcade/arcade.h"
#include "court/rules/brick_game.h"
#include "games/brickout/content/level_set.h"
#include "games/brickout/rules/aims.h"

namespace broadside::brickout {

class ArcadeBrickOut final : public court::BrickGame {
 public:
  static constexpr int kRulesVersion = 2;

  explicit ArcadeBrickOut(const Setup& setup);
  // Before the first step, makes it the game that `seed` would have started.
  void reseed(std::uint64_t seed) {
    seed_ = seed;
    arcade_.random = Random(seed);
  }

  void fields(Fields& state) override;
  Summary summary() const override;
  void observe(JsonWriter& out) const override { arcade_.observe(out); }
  Input autoplay() const override;

  const court::Arcade& court() const override { return arcade_; }
  int players() const override { return arcade_.players(); }
  const court::Paddle& paddle(int player) const override { return arcade_.paddle_of(player); }
  const Level& level_at(int number) const { return (*levels_)[number - 1]; }
  const Level& current_level() const { return level_at(level()); }
  // A game that plays one level alone has fewer `levels()`.
  int levels_in_set() const { return static_cast<int>(levels_->size()); }
  bool is_alone() const { return is_alone_; }

  const Aims& aims() const { return aims_; }
  Aims aims_at(int number) const { return {level_at(number), number, arcade_.rules}; }
  int stars() const override;

 private:
  ArcadeBrickOut(const Setup& setup, std::vector<Level> levels);

  void lay_level(int level) override;
  court::Outcome await_serve(const Input& input, const Input& pressed, Events& events) override;
  court::Outcome play(const Input& input, Events& events) override;

  std::shared_ptr<const std::vector<Level>> levels_;
  court::Arcade arcade_;
  Aims aims_;  // of this level
  std::uint64_t seed_;
  bool is_alone_;
};

}  // namespace broadside::brickout
