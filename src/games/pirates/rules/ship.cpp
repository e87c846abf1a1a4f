#include "games/pirates/rules/ship.h"

namespace broadside::pirates {

Ship::Ship(const ShipDesign& design)
    : parts_(design.parts),
      course_(design),
      speed_(on_grain(design.speed)),
      extent_(design.extent()),
      heads_left_(static_cast<int>(design.heads().size())) {
  sail_to(0);
}

void Ship::sail_to(Tick tick) {
  const Vec move = course_.at(sunk_at_.value_or(tick)) - offset_;
  if (move == Vec{}) return;
  move_all(parts_, move.x, move.y);
  offset_ += move;
}

std::vector<Circle> Ship::take_click(Vec point, Tick tick) {
  if (!is_afloat()) return {};
  std::vector<Circle> struck = check_hit(parts_, point);
  heads_left_ -= static_cast<int>(struck.size());
  if (heads_left_ == 0) sunk_at_ = tick;
  return struck;
}

void Ship::fields(Fields& state, Tick now) {
  // A letter for each head: x if it is hit, o if not.
  std::string hits;
  for_each_head([&](const Shape& head) { hits += head.is_hit ? 'x' : 'o'; });
  const std::size_t heads = hits.size();
  state.text("hits", hits);
  state.require(hits.size() == heads && hits.find_first_not_of("xo") == std::string::npos,
                "\"hits\" must have an x or an o for each head of its ship");
  if (state.is_loading()) {
    auto letter = hits.begin();
    for_each_shape(parts_, [&](Shape& shape) {
      if (shape.is_circle() && *letter++ == 'x') mark_as_hit(shape);
    });
    heads_left_ = static_cast<int>(std::count(hits.begin(), hits.end(), 'o'));
  }
  if (heads_left_ == 0) {
    sunk_at_ = sunk_at_.value_or(0);
    state.total("sunk_at", *sunk_at_, 0, now);
  }
  sail_to(now);
}

}  // namespace broadside::pirates
