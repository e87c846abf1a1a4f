// Word Breaker's classic rules: a random serve, and bounces that only flip signs.
#pragma once

#include "court/rules/classic.h"
#include "games/words/rules/word_breaker.h"

namespace broadside::words {

class ClassicWords final : public WordBreaker {
 public:
  explicit ClassicWords(const Setup& setup);
  // Before the first step, makes it the game that `seed` would have started.
  void reseed(std::uint64_t seed) {
    set_seed(seed);
    classic_.random = Random(seed);
  }

  void observe(JsonWriter& out) const override { classic_.observe(out); }
  const court::Classic& court() const override { return classic_; }
  const court::Paddle& paddle(int /*player*/) const override { return classic_.paddle; }

 private:
  void set_lives(int lives) override { classic_.lives = lives; }
  void lay(std::vector<court::Brick> bricks) override;
  bool serves_at_any_click() const override { return false; }
  void serve(Events& events) override;
  court::Outcome play_rally(const Input& input, Events& events) override;
  void court_fields(Fields& state) override;
  Input autoplay_rally() const override;

  void return_to_middle();

  court::Classic classic_;
};

}  // namespace broadside::words
