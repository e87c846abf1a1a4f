// The flourishes that events leave: falling letters, sparks, floating points, lightning and the
// jolt of a lost ball. They have a generator of their own, so decoration never changes play.
#pragma once

#include <string>
#include <vector>

#include "core/random.h"
#include "core/unicode.h"
#include "draw/display_list.h"
#include "game/event.h"

namespace broadside::shell {

// Its whole path follows from how it began, so nothing is stepped.
struct Particle {
  enum class Shape { chip, letter, caption, ring, flash, bolt };

  Shape shape = Shape::chip;
  Vec from;
  Vec velocity;  // units a second
  Colour colour;
  double size = 0;
  double life = 0;  // seconds
  double spin = 0;  // radians a second
  std::string text;
  std::int64_t points_won = 0;  // that a caption shows
  std::vector<Vec> path;        // of a bolt
  double born = 0;
};

// Times are in seconds, by any clock that does not go back.
class Particles {
 public:
  explicit Particles(Unicode& unicode) : unicode_(&unicode) {}

  void react(const Event& event, double now);
  void clear();

  // With `reduced_motion`, only the captions, and those stand still.
  void draw(DisplayList& list, double now, bool reduced_motion) const;
  // How far to shift the whole field.
  Vec shake(double now) const;
  bool is_moving(double now) const { return now < busy_until_; }

 private:
  void add(Particle particle);
  void add_chips(const Rect& area, Colour colour, int count, double speed, double size);
  void add_letters(const Event& event);
  void add_caption(const Event& event);
  Vec clear_of_captions(Vec at) const;
  void add_ring(const Event& event, double size, double life);
  void add_bolt(Vec target);
  void add_confetti();
  Vec random_point(const Rect& area);

  Unicode* unicode_;
  Random random_;
  std::vector<Particle> particles_;
  double now_ = 0;
  double busy_until_ = 0;
  double jolted_at_ = -1000;
};

}  // namespace broadside::shell
