#include "games/pirates/look/fleet_look.h"

#include <fmt/core.h>

#include "core/sine.h"
#include "games/pirates/look/backdrop/common.h"
#include "games/pirates/look/bubbles.h"
#include "games/pirates/look/faces.h"
#include "games/pirates/look/shape_look.h"
#include "games/pirates/solver/chances.h"

namespace broadside::pirates {
namespace {

constexpr std::size_t kMaxStampedShips = 24;
constexpr std::size_t kMaxGlidingShips = 3;
// Filling the field sixty times: more than any night of the voyage takes.
constexpr double kMaxCostPerFrame = 60 * kField.width * kField.height;
// A shape that takes no more is always drawn: a scene cannot hold enough of them to stall.
constexpr double kNegligibleCost = 15'000;
constexpr double kPortraitAsHeads = 8;  // with its aura and face
constexpr double kLastTilt = 0.5;       // radians
constexpr double kReflectionDepth = 36;
constexpr double kRipple = 3;  // the height of a strip of reflection
constexpr Colour kGhostLight = rgb(0xa8dcff);

bool is_close_to(const Shape& shape, const Circle& head) {
  const Rect around =
      Rect::around(head.center - Vec{0, 1.5 * head.radius}, 5 * head.radius, 4 * head.radius);
  return around.encloses(shape.bounds());
}

// Between the last two ticks. A ship that has just come round is not dragged across the field.
Vec blended_place(const Ship& ship, Tick now, double blend) {
  if (!ship.is_afloat() || now == 0) return ship.offset();
  const Vec before = ship.course().at(now - 1);
  const bool came_round = std::abs(before.x - ship.offset().x) > kField.width / 2;
  return came_round ? ship.offset() : between(before, ship.offset(), blend);
}

bool is_large(const Rect& rect) {
  return rect.width > kField.width / 2 || rect.height > kField.height / 2;
}

Primitive aura_of(const Circle& head, bool is_hit, bool high_contrast) {
  if (high_contrast) return Oval{head.bounds().grown(3), kBlack, kWhite, 1.5};
  return Glow{head.bounds().grown(std::min(1.5 * head.radius, 18.0)),
              is_hit ? kHitGreen : kGhostLight};
}

// Heads that one click could take together are ringed, which also shows the one that is behind.
void ring_crossings(const std::vector<Circle>& heads, DisplayList& list, DrawingCache& drawings,
                    bool glides) {
  for (const Circle& head : heads) {
    const auto is_crossing = [&](const Circle& other) {
      return &other != &head &&
             length(other.center - head.center) <= other.radius + head.radius - kChanceWidth;
    };
    if (is_large(head.bounds()) || std::none_of(heads.begin(), heads.end(), is_crossing)) continue;
    const auto ring =
        drawings.drawing(fmt::format("ring {}", head.radius), [&](DisplayList& drawing) {
          drawing.add(Oval{Circle{{}, head.radius}.bounds(), {}, kLantern, 2});
        });
    list.add(Stamp{.drawing = ring, .at = head.center, .glides = glides});
  }
}

}  // namespace

FleetLook::FleetLook(const Battle& battle, int night, const View& view)
    : FleetLook(
          battle.ships(), battle.now(),
          [night](int ship) { return fmt::format("night {} ship {}", night, ship); }, view) {}

FleetLook::FleetLook(const std::vector<Ship>& ships, Tick now,
                     std::function<std::string(int)> name_of, const View& view)
    : name_of_(std::move(name_of)),
      view_(view),
      mist_(view.framing),
      is_crowd_(ships.size() > kMaxStampedShips),
      glides_(ships.size() <= kMaxGlidingShips) {
  for (int number = 0; number < std::ssize(ships); ++number) {
    const Ship& ship = ships[number];
    ShipView shown{&ship, number, blended_place(ship, now, view.blend)};
    if (const auto sunk_at = ship.sunk_at()) {
      if (now - *sunk_at >= kSinkingTicks) continue;
      shown.sunk = (static_cast<double>(now - *sunk_at - 1) + view.blend) / kSinkingTicks;
    }
    if (!ship.extent().moved(shown.at).grown(kReflectionDepth).intersects(kField)) continue;
    split_into_body_and_heads(shown);
    ships_.push_back(std::move(shown));
  }
  limit_painting_cost();
}

// Heads that are still to hit get the budget first, and then the rest from the nearest ship back.
void FleetLook::limit_painting_cost() {
  double left = kMaxCostPerFrame;
  const auto affords = [&](double cost) {
    const bool is_enough = cost <= left;
    if (is_enough) left -= cost;
    is_crowd_ = is_crowd_ || !is_enough;
    return is_enough;
  };
  const auto is_too_costly = [&](const Shape* shape) {
    const double cost = painting_cost(*shape);
    return !affords(cost) && cost > kNegligibleCost;
  };
  const auto budget_heads = [&](ShipView& shown, bool are_hit) {
    for (Portrait& portrait : shown.portraits) {
      if (portrait.head->is_hit != are_hit) continue;
      portrait.is_bare = !affords(kPortraitAsHeads * painting_cost(*portrait.head));
    }
    std::erase_if(shown.portraits, [&](const Portrait& portrait) {
      return portrait.head->is_hit == are_hit && portrait.is_bare && is_too_costly(portrait.head);
    });
  };
  for (ShipView& shown : ships_) budget_heads(shown, false);
  std::for_each(ships_.rbegin(), ships_.rend(), [&](ShipView& shown) {
    budget_heads(shown, true);
    for (Portrait& portrait : shown.portraits) std::erase_if(portrait.hat, is_too_costly);
    std::erase_if(shown.body, is_too_costly);
  });
}

void FleetLook::split_into_body_and_heads(ShipView& shown) {
  bool is_near_head = false;
  for_each_shape(shown.ship->parts(), [&](const Shape& shape) {
    if (shape.is_circle()) {
      shown.portraits.push_back({&shape, static_cast<int>(shown.portraits.size())});
      is_near_head = true;
      return;
    }
    is_near_head =
        is_near_head && is_close_to(shape, std::get<Circle>(shown.portraits.back().head->outline));
    (is_near_head ? shown.portraits.back().hat : shown.body).push_back(&shape);
  });
}

// What a crowd shows changes from frame to frame, so its drawings are not kept.
std::shared_ptr<const DisplayList> FleetLook::drawing_of(const ShipView& shown,
                                                         std::string_view part,
                                                         const Sketch& sketch) const {
  if (!is_crowd_) {
    return view_.drawings.drawing(name_of_(shown.number).append(" ").append(part), sketch);
  }
  auto drawing = std::make_shared<DisplayList>();
  sketch(*drawing);
  return drawing;
}

void FleetLook::draw_ships(DisplayList& list) const {
  std::size_t sinking = 0;
  for (const ShipView& shown : ships_) {
    const Rect& extent = shown.ship->extent();
    if (!is_crowd_ && !is_large(extent) && !view_.high_contrast) draw_reflection(shown, list);
    const auto sketch = [&](DisplayList& body) { draw_shapes(shown.body, body); };
    place(shown, drawing_of(shown, "body", sketch), std::nullopt, list);
    if (shown.ship->is_afloat()) continue;
    // These heads can no longer be clicked, so they go behind the ships that are nearer.
    for (const Portrait& portrait : shown.portraits) draw_portrait(shown, portrait, list);
    if (view_.reduced_motion || ++sinking > kMaxStampedShips) continue;
    draw_bubbles({shown.at.x + extent.center().x, shown.waterline()}, std::min(extent.width, 300.0),
                 shown.sunk, Random(shown.number), list, view_);
  }
}

// Green heads go first, and then the rest from the lowest up, so that no hat hides a head to hit.
void FleetLook::draw_heads(DisplayList& list) const {
  std::vector<std::pair<const ShipView*, const Portrait*>> heads;
  for (const ShipView& shown : ships_) {
    if (!shown.ship->is_afloat()) continue;
    for (const Portrait& portrait : shown.portraits) heads.emplace_back(&shown, &portrait);
  }
  const auto rank = [](const auto& head) {
    const Shape& shape = *head.second->head;
    // Without the bob, which would make two heads of one height change places.
    return std::pair{!shape.is_hit, -shape.bounds().top - head.first->ship->course().y_at(0)};
  };
  std::stable_sort(heads.begin(), heads.end(),
                   [&](const auto& a, const auto& b) { return rank(a) < rank(b); });

  std::vector<Circle> to_hit;
  for (const auto& [shown, portrait] : heads) {
    draw_portrait(*shown, *portrait, list);
    const auto& head = std::get<Circle>(portrait->head->outline);
    const Circle placed{head.center + shown->at, head.radius};
    if (!portrait->head->is_hit && mist_.opacity_of(placed) > 0) to_hit.push_back(placed);
  }
  if (to_hit.size() <= kMaxGroup) ring_crossings(to_hit, list, view_.drawings, glides_);
}

void FleetLook::draw_portrait(const ShipView& shown, const Portrait& portrait,
                              DisplayList& list) const {
  const Face face{shown.number + portrait.number, shown.ship->course().heading(),
                  portrait.head->is_hit};
  const auto& head = std::get<Circle>(portrait.head->outline);
  const auto sketch = [&](DisplayList& drawing) {
    if (!portrait.is_bare && !is_large(head.bounds())) {
      drawing.add(aura_of(head, face.is_hit, view_.high_contrast));
    }
    draw_shapes({&portrait.head, 1}, drawing);
    if (!portrait.is_bare) draw_face(drawing, head, face);
    draw_shapes(portrait.hat, drawing);
  };
  const std::string part =
      fmt::format("head {} {} {}", portrait.number, face.is_hit, view_.high_contrast);
  place(shown, drawing_of(shown, part, sketch), head, list);
}

// The ship upside down, in strips that the water has pushed from side to side.
void FleetLook::draw_reflection(const ShipView& shown, DisplayList& list) const {
  const Rect& extent = shown.ship->extent();
  if (shown.waterline() < kHorizon) return;
  const auto sketch = [&](DisplayList& water) {
    const double squash = -kReflectionDepth / std::max(extent.height * 0.7, kReflectionDepth);
    auto mirrored = std::make_shared<DisplayList>();
    draw_shapes(shown.body, *mirrored, squash);
    for (double depth = 0; depth < kReflectionDepth; depth += kRipple) {
      const Vec sway{sine(depth * 0.13) * (1 + depth / 10), -extent.bottom() * squash};
      water.add(
          Stamp{.drawing = mirrored, .at = sway, .opacity = 0.5 * (1 - depth / kReflectionDepth)},
          {extent.left, depth, extent.width, kRipple * 0.7});
    }
  };
  mist_.add(list,
            Stamp{.drawing = drawing_of(shown, "reflection", sketch),
                  .at = {shown.at.x, shown.waterline()},
                  .opacity = std::max(0.0, 1 - 2 * shown.sunk)},
            view_.framing.visible);
}

// A struck ship dips its bow, and goes down faster and faster. Its ghosts hold their heads level.
void FleetLook::place(const ShipView& shown, std::shared_ptr<const DisplayList> drawing,
                      std::optional<Circle> head, DisplayList& list) const {
  const Rect& extent = shown.ship->extent();
  const Vec at = shown.at + Vec{0, shown.sunk * shown.sunk * (extent.height + extent.width / 5)};
  Rect clip = view_.framing.visible;
  if (!shown.ship->is_afloat()) {
    clip.height = std::clamp(shown.waterline() - clip.top, 0.0, clip.height);
  }
  if (is_crowd_ || is_large(drawing->bounds())) {
    return list.add_scaled(*drawing, 1, at, clip.clipped(kField));
  }

  // A turned stamp cannot fade, so a ship in the mist goes down level.
  const double dip = mist_.touches(extent.moved(at)) ? 0 : kLastTilt;
  const double tilt = dip * shown.ship->course().heading() * sine(shown.sunk / 4);
  Stamp stamp{.drawing = std::move(drawing), .at = at, .glides = glides_};
  if (head) {
    stamp.at += turned(head->center, tilt) - head->center;
    stamp.opacity = mist_.opacity_of({stamp.at + head->center, head->radius});
    if (stamp.opacity > 0) list.add(std::move(stamp), clip);
  } else if (tilt != 0) {
    stamp.angle = tilt;
    list.add(std::move(stamp), clip);
  } else {
    mist_.add(list, stamp, clip);
  }
}

}  // namespace broadside::pirates
