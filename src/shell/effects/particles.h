// The effects that looks start: falling letters, chips, floating points, lightning and shaking.
// They have a random generator of their own, so decoration never changes play.
#pragma once

#include <string>
#include <vector>

#include "core/random.h"
#include "core/text/unicode.h"
#include "draw/display_list.h"
#include "draw/effects.h"

namespace broadside::shell {

// Its whole path follows from how it began, so nothing is stepped.
struct Particle {
  enum class Shape { chip, letter, caption, ring, flash, arc, bolt };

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

// Where captions may lie, and how small they may be.
struct CaptionRoom {
  Rect world = kField;
  double smallest_type = 0;
  std::vector<Rect> kept_clear;
};

// Times are in seconds, by any clock that does not go back.
class Particles final : public Effects {
 public:
  explicit Particles(Unicode& unicode) : unicode_(&unicode) {}

  // The effects that follow begin at `now`.
  void set_time(double now);
  void clear();

  void chips(const Rect& area, Colour colour, int count, double speed, double size) override;
  void letters(const Rect& area, Colour colour, const std::string& word) override;
  void ring(Vec center, Colour colour, double radius, double seconds) override;
  void flash(Vec center, Colour colour, double radius, double seconds) override;
  void lightning(Vec target) override;
  void arc(Vec from, Vec to, Colour colour) override;
  void shake() override { shaken_at_ = now_; }
  void points(Vec at, int points) override;
  void points_above(Vec at, Colour colour, int points) override;
  void caption(Vec at, Colour colour, double size, const std::string& text) override;
  void confetti(const Rect& world = kField);

  // With `reduced_motion`, only the captions, and those stand still. No caption covers another, and
  // one for which there is no room is left out.
  void draw(DisplayList& list, double now, bool reduced_motion, CaptionRoom room = {}) const;
  // How far to shift the whole field.
  Vec shake_offset(double now) const;
  bool is_moving(double now) const { return now < busy_until_; }

 private:
  void add(Particle particle);
  void add_points(Vec at, Colour colour, std::int64_t points);
  // Removes the captions of points just won near `at`, and returns their sum.
  std::int64_t take_points_near(Vec at);
  Vec random_point(const Rect& area);

  Unicode* unicode_;
  Random random_;
  std::vector<Particle> particles_;
  double now_ = 0;
  double busy_until_ = 0;
  double shaken_at_ = -1000;
};

}  // namespace broadside::shell
