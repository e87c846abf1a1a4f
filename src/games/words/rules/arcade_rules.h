// Word Breaker's arcade rules: aiming, a multiplier, bonuses in long words, and help at the end.
#pragma once

#include "court/rules/arcade/arcade.h"
#include "games/words/rules/word_breaker.h"

namespace broadside::words {

class ArcadeWords final : public WordBreaker {
 public:
  explicit ArcadeWords(const Setup& setup);

  void observe(JsonWriter& out) const override { arcade_.observe(out); }
  const court::Arcade& court() const override { return arcade_; }
  const court::Paddle& paddle() const override { return arcade_.paddle; }

 private:
  void set_lives(int lives) override { arcade_.lives = lives; }
  void lay(std::vector<court::Brick> bricks) override;
  bool serves_at_any_click() const override { return true; }
  void serve(Events& events) override;
  court::Outcome play_rally(const Input& input, Events& events) override;
  void court_fields(Fields& state) override;
  Input autoplay_rally() const override;

  court::Arcade arcade_;
};

}  // namespace broadside::words
