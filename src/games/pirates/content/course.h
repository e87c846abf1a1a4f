// Where a ship is at any tick. Rules, solver and look all ask here, so they cannot disagree.
#pragma once

#include <cstdint>

#include "games/pirates/content/fleet.h"

namespace broadside::pirates {

// Ticks since the night began.
using Tick = std::int64_t;

// Later than anyone plays, and early enough that no sum of grains overflows.
inline constexpr Tick kLastTick = Tick{1} << 40;

class Course {
 public:
  explicit Course(const ShipDesign& design);

  // The ship's origin, on whole grains. Once all of it has left one side it returns at the other.
  Vec at(Tick tick) const { return {x_at(tick), y_at(tick)}; }
  double x_at(Tick tick) const;
  double y_at(Tick tick) const;

  // Where the ship would have to start for its origin to be at `x` at `tick`.
  double start_for(double x, Tick tick) const;

  // `head`, which is relative to the ship, on the field.
  Circle place(const Circle& head, Tick tick) const {
    return {head.center + at(tick), head.radius};
  }
  // All that `head` ever covers, were the field's sides not there.
  Rect lane(const Circle& head) const;

  // A tick from `earliest` on at which a click can hit `head`. It must pass can_be_reached.
  Tick next_sighting(const Circle& head, Tick earliest) const;

  // 1 if the ship sails to the right or lies still, -1 if it sails to the left.
  int heading() const { return heading_; }

 private:
  int heading_;

  // These are in grains, counted the way the ship sails.
  std::int64_t start_;
  std::int64_t pace_;      // sailed in a tick
  std::int64_t exit_ = 0;  // where the last of the ship leaves the field
  std::int64_t lap_ = 0;   // from one passing to the next

  double y_;
  double bob_;
  int bob_ticks_;
};

// Whether a click can hit `head` each time it passes, however high or low the ship then rides.
bool can_be_reached(const ShipDesign& ship, const Circle& head);

}  // namespace broadside::pirates
