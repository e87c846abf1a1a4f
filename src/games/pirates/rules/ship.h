// A ship in play: a hierarchy of shapes that sails, is hit and sinks.
#pragma once

#include <optional>
#include <vector>

#include "core/fields.h"
#include "core/ticks.h"
#include "games/pirates/content/course.h"

namespace broadside::pirates {

inline constexpr int kSinkingTicks = ticks_in(2.5);

class Ship {
 public:
  // As it is at tick 0.
  explicit Ship(const ShipDesign& design);

  // A ship that is sinking stays where it was struck.
  void sail_to(Tick tick);
  // Returns the heads that turn green. The ship starts to sink with its last.
  std::vector<Circle> take_click(Vec point, Tick tick);

  bool is_afloat() const { return !sunk_at_; }
  std::optional<Tick> sunk_at() const { return sunk_at_; }
  int heads_left() const { return heads_left_; }
  const Hierarchy& parts() const { return parts_; }
  const Course& course() const { return course_; }
  Vec offset() const { return offset_; }
  // The move that it makes in that tick while afloat, but for the jump from one side to the other.
  Vec velocity_at(Tick tick) const { return {speed_, course_.y_at(tick + 1) - course_.y_at(tick)}; }
  // Around its parts, relative to the ship.
  const Rect& extent() const { return extent_; }

  // Calls `visit(shape)` for every head, in drawing order.
  template <class Visit>
  void for_each_head(Visit visit) const {
    for_each_shape(parts_, [&](const Shape& shape) {
      if (shape.is_circle()) visit(shape);
    });
  }

  // Load only into a ship that has not been hit. The offset follows from `now`.
  void fields(Fields& state, Tick now);

 private:
  Hierarchy parts_;
  Course course_;
  double speed_;
  Rect extent_;
  Vec offset_;  // how far every part has been moved
  int heads_left_;
  std::optional<Tick> sunk_at_;
};

}  // namespace broadside::pirates
