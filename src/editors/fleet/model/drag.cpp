#include "editors/fleet/model/drag.h"

#include <utility>

#include "editors/fleet/model/picking.h"

namespace broadside::editors {
namespace {

constexpr double kArrowDepth = 18;  // below the waterline
// So a ship of ten knots keeps up with the hand that winds the time.
constexpr double kTicksPerUnit = 1 / (10 * kKnot);

}  // namespace

SpeedArrow SpeedArrow::of(const NightDraft& draft) {
  const Rect extent = draft.fleet()[draft.ship_index()].extent();
  const Vec from = draft.place_of(draft.ship_index()) +
                   Vec{draft.has_rig() ? 0 : extent.center().x, extent.bottom() + kArrowDepth};
  return {from, from + Vec{kUnitsPerKnot * std::clamp(draft.knots(), -kMostKnots, kMostKnots), 0}};
}

Drag::Drag(const NightDraft& draft, Held held) : held_(held), from_(position(draft)) {}

Vec Drag::position(const NightDraft& draft) const {
  switch (held_) {
    case Held::ship:
      return draft.place_of(draft.ship_index());
    case Held::ghost:
      return draft.heads_of(draft.ship_index())[draft.ghost_index()].center;
    case Held::speed:
      return SpeedArrow::of(draft).tip - SpeedArrow::of(draft).from;
    case Held::time:
      break;
  }
  return {static_cast<double>(draft.now()) / kTicksPerUnit, 0};
}

Drag Drag::on_ships(NightDraft& draft, Vec point, double slop) {
  if (draft.has_ship()) {
    // Above the waterline it is the ship that is meant.
    const Vec off = point - SpeedArrow::of(draft).tip;
    if (length(off) <= slop && off.y >= -kArrowDepth) return {draft, Held::speed};
  }
  const std::optional<int> ship = ship_at(draft, point, slop);
  if (ship) draft.choose_ship(*ship);
  return {draft, ship ? Held::ship : Held::time};
}

Drag Drag::on_crew(NightDraft& draft, Vec point, double slop) {
  const int chosen = draft.ship_index();
  const bool is_aboard = draft.fleet()[chosen].extent().contains(point - draft.place_of(chosen));
  if (!is_aboard && !ghost_at(draft, point, slop / 2)) {
    const std::optional<int> other = ship_at(draft, point, 0);
    if (other && draft.night().ships[*other].rig) draft.choose_ship(*other);
  }
  if (const std::optional<int> ghost = ghost_at(draft, point, slop / 2)) {
    draft.choose_ghost(*ghost);
  } else if (is_aboard && draft.can_add_ghost()) {
    draft.add_ghost(point);
  } else {
    return {draft, Held::time};
  }
  return {draft, Held::ghost};
}

bool Drag::move(NightDraft& draft, Vec by, double pull) {
  const Vec to = from_ + by;
  bool is_pulled = false;
  switch (held_) {
    case Held::ship:
      is_pulled = draft.move_ship(to, pull);
      break;
    case Held::ghost:
      is_pulled = draft.move_ghost(to, pull);
      break;
    case Held::speed:
      draft.set_knots(static_cast<int>(std::round(to.x / SpeedArrow::kUnitsPerKnot)));
      break;
    case Held::time:
      draft.seek(static_cast<pirates::Tick>(std::round(to.x * kTicksPerUnit)));
      break;
  }
  return !std::exchange(is_pulled_, is_pulled) && is_pulled;
}

}  // namespace broadside::editors
