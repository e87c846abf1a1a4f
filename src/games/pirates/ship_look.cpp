#include "games/pirates/ship_look.h"

#include <fmt/core.h>

#include "engine/sine.h"
#include "games/pirates/bubbles.h"
#include "games/pirates/chances.h"
#include "games/pirates/faces.h"
#include "games/pirates/scenery.h"
#include "games/pirates/shape_look.h"

namespace broadside::pirates {
namespace {

constexpr std::size_t kMaxStampedShips = 24;
constexpr std::size_t kMaxGlidingShips = 3;
// Sixty coats of the field: more than any night of the voyage takes.
constexpr double kInkPerFrame = 60 * kField.width * kField.height;
// A shape that takes no more is always drawn: a scene cannot hold enough of them to stall.
constexpr double kTrifle = 15'000;
constexpr double kPortraitAsHeads = 8;  // with its aura and face
constexpr double kLastTilt = 0.5;       // radians
constexpr double kReflectionDepth = 36;
constexpr double kRipple = 3;  // the height of a strip of reflection
constexpr Colour kGhostLight = rgb(0xa8dcff);

bool lies_about(const Shape& shape, const Circle& head) {
  const Rect about =
      Rect::around(head.center - Vec{0, 1.5 * head.radius}, 5 * head.radius, 4 * head.radius);
  return about.encloses(shape.bounds());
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
void ring_crossings(const std::vector<Circle>& heads, DisplayList& list, Sketchbook& sketchbook,
                    bool glides) {
  for (const Circle& head : heads) {
    const auto is_crossing = [&](const Circle& other) {
      return &other != &head &&
             length(other.center - head.center) <= other.radius + head.radius - kChanceWidth;
    };
    if (is_large(head.bounds()) || std::none_of(heads.begin(), heads.end(), is_crossing)) continue;
    const auto ring =
        sketchbook.drawing(fmt::format("ring {}", head.radius), [&](DisplayList& drawing) {
          drawing.add(Oval{Circle{{}, head.radius}.bounds(), {}, kLantern, 2});
        });
    list.add(Stamp{.drawing = ring, .at = head.center, .glides = glides});
  }
}

}  // namespace

FleetLook::FleetLook(const Battle& battle, int night, const View& view)
    : night_(night),
      view_(view),
      is_crowd_(battle.ships().size() > kMaxStampedShips),
      glides_(battle.ships().size() <= kMaxGlidingShips) {
  for (int number = 0; number < std::ssize(battle.ships()); ++number) {
    const Ship& ship = battle.ships()[number];
    Sight sight{&ship, number, blended_place(ship, battle.now(), view.blend)};
    if (const auto sunk_at = ship.sunk_at()) {
      if (battle.now() - *sunk_at >= kSinkingTicks) continue;
      sight.sunk = (static_cast<double>(battle.now() - *sunk_at - 1) + view.blend) / kSinkingTicks;
    }
    if (!ship.extent().moved(sight.at).grown(kReflectionDepth).intersects(kField)) continue;
    sort_shapes(sight);
    sights_.push_back(std::move(sight));
  }
  ration_ink();
}

// Heads that are still to hit are served first, and then the rest from the nearest ship back.
void FleetLook::ration_ink() {
  double left = kInkPerFrame;
  const auto affords = [&](double ink) {
    const bool is_enough = ink <= left;
    if (is_enough) left -= ink;
    is_crowd_ = is_crowd_ || !is_enough;
    return is_enough;
  };
  const auto is_too_dear = [&](const Shape* shape) {
    const double ink = ink_of(*shape);
    return !affords(ink) && ink > kTrifle;
  };
  const auto serve_heads = [&](Sight& sight, bool are_hit) {
    for (Portrait& portrait : sight.portraits) {
      if (portrait.head->is_hit != are_hit) continue;
      portrait.is_bare = !affords(kPortraitAsHeads * ink_of(*portrait.head));
    }
    std::erase_if(sight.portraits, [&](const Portrait& portrait) {
      return portrait.head->is_hit == are_hit && portrait.is_bare && is_too_dear(portrait.head);
    });
  };
  for (Sight& sight : sights_) serve_heads(sight, false);
  std::for_each(sights_.rbegin(), sights_.rend(), [&](Sight& sight) {
    serve_heads(sight, true);
    for (Portrait& portrait : sight.portraits) std::erase_if(portrait.hat, is_too_dear);
    std::erase_if(sight.body, is_too_dear);
  });
}

void FleetLook::sort_shapes(Sight& sight) {
  bool is_near_head = false;
  for_each_shape(sight.ship->parts(), [&](const Shape& shape) {
    if (shape.is_circle()) {
      sight.portraits.push_back({&shape, static_cast<int>(sight.portraits.size())});
      is_near_head = true;
      return;
    }
    is_near_head =
        is_near_head && lies_about(shape, std::get<Circle>(sight.portraits.back().head->outline));
    (is_near_head ? sight.portraits.back().hat : sight.body).push_back(&shape);
  });
}

// What a crowd shows changes from frame to frame, so its drawings are not kept.
std::shared_ptr<const DisplayList> FleetLook::drawing_of(const Sight& sight, std::string_view part,
                                                         const Sketch& sketch) const {
  if (!is_crowd_) {
    return view_.sketchbook.drawing(fmt::format("night {} ship {} {}", night_, sight.number, part),
                                    sketch);
  }
  auto drawing = std::make_shared<DisplayList>();
  sketch(*drawing);
  return drawing;
}

void FleetLook::draw_ships(DisplayList& list) const {
  std::size_t sinking = 0;
  for (const Sight& sight : sights_) {
    const Rect& extent = sight.ship->extent();
    if (!is_crowd_ && !is_large(extent) && !view_.high_contrast) draw_reflection(sight, list);
    const auto sketch = [&](DisplayList& body) { draw_shapes(sight.body, body); };
    place(sight, drawing_of(sight, "body", sketch), std::nullopt, list);
    if (sight.ship->is_afloat()) continue;
    // These heads can no longer be clicked, so they go behind the ships that are nearer.
    for (const Portrait& portrait : sight.portraits) draw_portrait(sight, portrait, list);
    if (view_.reduced_motion || ++sinking > kMaxStampedShips) continue;
    draw_bubbles({sight.at.x + extent.center().x, sight.waterline()}, std::min(extent.width, 300.0),
                 sight.sunk, Random(sight.number), list, view_);
  }
}

// Green heads go first, and then the rest from the lowest up, so that no hat hides a head to hit.
void FleetLook::draw_heads(DisplayList& list) const {
  std::vector<std::pair<const Sight*, const Portrait*>> heads;
  for (const Sight& sight : sights_) {
    if (!sight.ship->is_afloat()) continue;
    for (const Portrait& portrait : sight.portraits) heads.emplace_back(&sight, &portrait);
  }
  const auto rank = [](const auto& head) {
    const Shape& shape = *head.second->head;
    // Without the bob, which would make two heads of one height change places.
    return std::pair{!shape.is_hit, -shape.bounds().top - head.first->ship->course().y_at(0)};
  };
  std::stable_sort(heads.begin(), heads.end(),
                   [&](const auto& a, const auto& b) { return rank(a) < rank(b); });

  std::vector<Circle> to_hit;
  for (const auto& [sight, portrait] : heads) {
    draw_portrait(*sight, *portrait, list);
    const auto& head = std::get<Circle>(portrait->head->outline);
    if (!portrait->head->is_hit) to_hit.push_back({head.center + sight->at, head.radius});
  }
  if (to_hit.size() <= kMaxGroup) ring_crossings(to_hit, list, view_.sketchbook, glides_);
}

void FleetLook::draw_portrait(const Sight& sight, const Portrait& portrait,
                              DisplayList& list) const {
  const Face face{sight.number + portrait.number, sight.ship->course().heading(),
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
  place(sight, drawing_of(sight, part, sketch), head.center, list);
}

// The ship upside down, in strips that the water has pushed from side to side.
void FleetLook::draw_reflection(const Sight& sight, DisplayList& list) const {
  const Rect& extent = sight.ship->extent();
  if (sight.waterline() < kHorizon) return;
  const auto sketch = [&](DisplayList& water) {
    const double squash = -kReflectionDepth / std::max(extent.height * 0.7, kReflectionDepth);
    auto mirrored = std::make_shared<DisplayList>();
    draw_shapes(sight.body, *mirrored, squash);
    for (double depth = 0; depth < kReflectionDepth; depth += kRipple) {
      const Vec sway{sine(depth * 0.13) * (1 + depth / 10), -extent.bottom() * squash};
      water.add(
          Stamp{.drawing = mirrored, .at = sway, .opacity = 0.5 * (1 - depth / kReflectionDepth)},
          {extent.left, depth, extent.width, kRipple * 0.7});
    }
  };
  list.add(Stamp{.drawing = drawing_of(sight, "reflection", sketch),
                 .at = {sight.at.x, sight.waterline()},
                 .opacity = std::max(0.0, 1 - 2 * sight.sunk)});
}

// A struck ship dips its bow, and goes down faster and faster. Its ghosts hold their heads level.
void FleetLook::place(const Sight& sight, std::shared_ptr<const DisplayList> drawing,
                      std::optional<Vec> head, DisplayList& list) const {
  const Rect& extent = sight.ship->extent();
  const Vec at = sight.at + Vec{0, sight.sunk * sight.sunk * (extent.height + extent.width / 5)};
  Rect clip = kField;
  if (!sight.ship->is_afloat()) clip.height = std::clamp(sight.waterline(), 0.0, kField.height);
  if (is_crowd_ || is_large(drawing->bounds())) return list.add_scaled(*drawing, 1, at, clip);

  const double tilt = kLastTilt * sight.ship->course().heading() * sine(sight.sunk / 4);
  Stamp stamp{.drawing = std::move(drawing), .at = at, .glides = glides_};
  if (head) {
    stamp.at += turned(*head, tilt) - *head;
  } else {
    stamp.angle = tilt;
  }
  list.add(std::move(stamp), clip);
}

}  // namespace broadside::pirates
