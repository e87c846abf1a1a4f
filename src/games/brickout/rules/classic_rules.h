// The 1981 game: eight rows, three balls from the left side, and a paddle of six sections.
#pragma once

#include <array>

#include "court/rules/brick_game.h"
#include "court/rules/classic.h"

namespace broadside::brickout {

// The velocity that the classic paddle gives a ball whose centre is at `x`: that of the section
// it is over, or nearest to.
Vec section_return(const court::Paddle& paddle, double x);

inline constexpr std::string_view kPaceOption = "pace";

// A speed that the first screen offers.
struct Speed {
  std::string_view name;  // as a value of kPaceOption
  double pace = 1;
  Rect button;
};
inline constexpr std::array<Speed, 3> kSpeeds{{{"slow", 0.7, {229, 428, 106, 40}},
                                               {"normal", 1, {347, 428, 106, 40}},
                                               {"fast", 1.5, {465, 428, 106, 40}}}};

class ClassicBrickOut final : public court::BrickGame {
 public:
  static constexpr int kBalls = 3;

  explicit ClassicBrickOut(const Setup& setup);
  // Before the first step, makes it the game that `seed` would have started.
  void reseed(std::uint64_t seed) {
    seed_ = seed;
    classic_.random = Random(seed);
  }

  void fields(Fields& state) override;
  Summary summary() const override;
  void observe(JsonWriter& out) const override { classic_.observe(out); }
  Input autoplay() const override;
  double pace() const override { return kSpeeds[speed_].pace; }

  const court::Classic& court() const override { return classic_; }
  const court::Paddle& paddle(int /*player*/) const override { return classic_.paddle; }
  bool is_choosing_speed() const { return status() == Status::ready && classic_.lives == kBalls; }
  int speed() const { return speed_; }  // in kSpeeds

 private:
  void lay_level(int level) override;
  court::Outcome await_serve(const Input& input, const Input& pressed, Events& events) override;
  court::Outcome play(const Input& input, Events& events) override;

  void wait_at_left();
  bool choose_speed(const Input& pressed);

  court::Classic classic_;
  std::uint64_t seed_;
  int speed_ = 0;
};

}  // namespace broadside::brickout
