#include "games/pirates/content/course.h"

#include "core/sine.h"
#include "core/ticks.h"

namespace broadside::pirates {
namespace {

constexpr int kShortestBob = ticks_in(3.5);
constexpr int kBobSpread = ticks_in(1.5);

std::int64_t in_grains(double units) {
  return static_cast<std::int64_t>(std::round(units * kGrainsPerUnit));
}

}  // namespace

Course::Course(const ShipDesign& design)
    : heading_(design.speed < 0 ? -1 : 1),
      start_(heading_ * in_grains(design.start.x)),
      pace_(heading_ * in_grains(design.speed)),
      y_(design.start.y),
      bob_(design.bob),
      // Each ship has a rhythm of its own.
      bob_ticks_(kShortestBob + static_cast<int>(std::abs(design.start.x)) % kBobSpread) {
  const Rect extent = design.extent();
  exit_ = in_grains(heading_ > 0 ? kField.width - extent.left : extent.right());
  lap_ = in_grains(kField.width + extent.width);
}

double Course::x_at(Tick tick) const {
  std::int64_t along = start_ + pace_ * tick;
  if (along > exit_ && pace_ != 0) along = exit_ - lap_ + (along - exit_) % lap_;
  return static_cast<double>(heading_ * along) / kGrainsPerUnit;
}

double Course::y_at(Tick tick) const {
  if (bob_ == 0) return y_;
  return y_ - on_grain(bob_ * sine(static_cast<double>(tick % bob_ticks_) / bob_ticks_));
}

double Course::start_for(double x, Tick tick) const {
  const std::int64_t along = heading_ * in_grains(x);
  const std::int64_t entry = exit_ - lap_;
  std::int64_t start = along - pace_ * tick;
  // A ship that is in sight has come round as often as it must. One that is not is yet to come.
  if (start < entry && along >= entry) start += (entry - start + lap_ - 1) / lap_ * lap_;
  return static_cast<double>(heading_ * start) / kGrainsPerUnit;
}

Rect Course::lane(const Circle& head) const {
  const Rect at_start = place(head, 0).bounds().grown(0, bob_);
  return pace_ == 0 ? at_start : Rect{0, at_start.top, kField.width, at_start.height};
}

Tick Course::next_sighting(const Circle& head, Tick earliest) const {
  const double x = x_at(earliest) + head.center.x;
  if (pace_ == 0 || (x >= 0 && x <= kField.width)) return earliest;
  std::int64_t to_sail = in_grains(heading_ > 0 ? -x : x - kField.width);
  if (to_sail < 0) to_sail += lap_;
  return earliest + (to_sail + pace_ - 1) / pace_;
}

bool can_be_reached(const ShipDesign& ship, const Circle& head) {
  Vec center = ship.start + head.center;
  if (ship.speed != 0) center.x = kField.center().x;
  // A click lands on whole units, so it needs a unit to spare.
  const auto is_in_reach = [&](Vec at) {
    return Circle{at, head.radius - 1}.contains(kField.nearest(at));
  };
  return is_in_reach(center - Vec{0, ship.bob}) && is_in_reach(center + Vec{0, ship.bob});
}

}  // namespace broadside::pirates
