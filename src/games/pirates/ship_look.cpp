#include "games/pirates/ship_look.h"

#include <fmt/core.h>

#include "engine/random.h"
#include "engine/sine.h"
#include "games/pirates/chances.h"
#include "games/pirates/faces.h"
#include "games/pirates/scenery.h"

namespace broadside::pirates {
namespace {

constexpr std::size_t kMaxStampedShips = 24;
constexpr std::size_t kMaxGlidingShips = 3;
constexpr double kLastTilt = 0.5;  // radians
constexpr double kReflectionDepth = 36;
constexpr double kRipple = 3;  // the height of a strip of reflection
constexpr int kBubbles = 30;
constexpr Colour kGhostLight = rgb(0xa8dcff);

// A shape as a painter's primitive.
struct PrimitiveOf {
  const Shape& shape;
  double squash = 1;  // every y is multiplied by this

  Vec place(Vec point) const { return {point.x, point.y * squash}; }
  Primitive path(std::vector<Vec> points, bool closed) const {
    for (Vec& point : points) point = place(point);
    return Path{std::move(points), closed ? shape.fill : Colour{}, shape.stroke, shape.width,
                closed};
  }

  Primitive operator()(const Circle& circle) const { return (*this)(Ellipse{circle.bounds()}); }
  Primitive operator()(const Ellipse& ellipse) const {
    const Rect& box = ellipse.bounds;
    return Oval{Rect::spanning(place(box.top_left()), place({box.right(), box.bottom()})),
                shape.fill, shape.stroke, shape.width};
  }
  // Not a Box, whose edges would be moved to whole pixels.
  Primitive operator()(const Rect& rect) const {
    return path({rect.top_left(),
                 {rect.right(), rect.top},
                 {rect.right(), rect.bottom()},
                 {rect.left, rect.bottom()}},
                true);
  }
  Primitive operator()(const Line& line) const { return path({line.from, line.to}, false); }
  Primitive operator()(const Polygon& polygon) const { return path(polygon.corners, true); }
};

void draw_shapes(const std::vector<const Shape*>& shapes, DisplayList& list, double squash = 1) {
  for (const Shape* shape : shapes)
    list.add(std::visit(PrimitiveOf{*shape, squash}, shape->outline));
}

bool lies_about(const Shape& shape, const Circle& head) {
  const Rect about =
      Rect::around(head.center - Vec{0, 1.5 * head.radius}, 5 * head.radius, 4 * head.radius);
  const Rect bounds = shape.bounds();
  return about.contains(bounds.top_left()) && about.contains({bounds.right(), bounds.bottom()});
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

// Around `rect` once it is turned about the origin. A Stamp's own bounds are much looser.
Rect turned(const Rect& rect, double angle) {
  const Vec across{std::cos(angle), std::sin(angle)};
  const Vec down{-across.y, across.x};
  return Rect::around(across * rect.center().x + down * rect.center().y,
                      std::abs(across.x) * rect.width + std::abs(down.x) * rect.height,
                      std::abs(across.y) * rect.width + std::abs(down.y) * rect.height);
}

// Heads that one click could take together are ringed, which also shows the one that is behind.
void ring_crossings(const std::vector<Circle>& heads, DisplayList& list) {
  for (const Circle& head : heads) {
    const auto is_crossing = [&](const Circle& other) {
      return &other != &head &&
             length(other.center - head.center) <= other.radius + head.radius - kChanceWidth;
    };
    if (std::any_of(heads.begin(), heads.end(), is_crossing)) {
      list.add(Oval{head.bounds(), {}, kLantern, 2});
    }
  }
}

// Rings spread on the water, and bubbles rise and burst.
void draw_bubbles(Vec center, double width, double sunk, Random random, DisplayList& list) {
  for (const double delay : {0.0, 0.25, 0.5}) {
    const double age = (sunk - delay) / 0.5;
    if (age <= 0 || age >= 1) continue;
    const double across = width * (0.55 + 0.5 * age);
    list.add(
        Oval{Rect::around(center, across, across / 12), {}, kFoam.faded(0.6 * (1 - age)), 1.5});
  }
  for (int bubble = 0; bubble < kBubbles; ++bubble) {
    const double age = (sunk - random.uniform(0.05, 0.7)) / 0.3;
    const double x = random.uniform(-0.36, 0.36) * width;
    const double rise = random.uniform(16, 70);
    const double radius = random.uniform(2, 6.5);
    if (age <= 0 || age >= 1) continue;
    const Circle ball{center + Vec{x + 3 * sine(age + rise), -rise * age},
                      radius * (0.6 + 0.4 * age)};
    const double opacity = std::min(1.0, 3 * (1 - age));
    list.add(Oval{ball.bounds(), kFoam.faded(0.18 * opacity), kFoam.faded(0.85 * opacity), 1});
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

std::string FleetLook::name_of(const Sight& sight, std::string_view part) const {
  return fmt::format("night {} ship {} {}", night_, sight.number, part);
}

void FleetLook::draw_ships(DisplayList& list) const {
  for (const Sight& sight : sights_) {
    const Rect& extent = sight.ship->extent();
    if (!is_crowd_ && !is_large(extent) && !view_.high_contrast) draw_reflection(sight, list);
    const auto sketch = [&](DisplayList& body) { draw_shapes(sight.body, body); };
    place(sight, view_.sketchbook.drawing(name_of(sight, "body"), sketch), list);
    if (sight.ship->is_afloat()) continue;
    // These heads can no longer be clicked, so they go behind the ships that are nearer.
    for (const Portrait& portrait : sight.portraits) draw_portrait(sight, portrait, list);
    if (view_.reduced_motion) continue;
    draw_bubbles({sight.at.x + extent.center().x, sight.waterline()}, std::min(extent.width, 300.0),
                 sight.sunk, Random(sight.number), list);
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
  if (to_hit.size() <= kMaxGroup) ring_crossings(to_hit, list);
}

void FleetLook::draw_portrait(const Sight& sight, const Portrait& portrait,
                              DisplayList& list) const {
  const Face face{sight.number + portrait.number, sight.ship->course().heading(),
                  portrait.head->is_hit};
  const auto sketch = [&](DisplayList& drawing) {
    const auto& head = std::get<Circle>(portrait.head->outline);
    if (view_.high_contrast) {
      drawing.add(Oval{head.bounds().grown(3), kBlack, kWhite, 1.5});
    } else {
      const Rect aura = head.bounds().grown(std::min(1.5 * head.radius, 18.0));
      drawing.add(Glow{aura, face.is_hit ? kHitGreen : kGhostLight});
    }
    draw_shapes({portrait.head}, drawing);
    draw_face(drawing, head, face);
    draw_shapes(portrait.hat, drawing);
  };
  const std::string part =
      fmt::format("head {} {} {}", portrait.number, face.is_hit, view_.high_contrast);
  place(sight, view_.sketchbook.drawing(name_of(sight, part), sketch), list);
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
  list.add(Stamp{.drawing = view_.sketchbook.drawing(name_of(sight, "reflection"), sketch),
                 .at = {sight.at.x, sight.waterline()},
                 .opacity = std::max(0.0, 1 - 2 * sight.sunk)});
}

// A struck ship dips its bow, and goes down faster and faster.
void FleetLook::place(const Sight& sight, std::shared_ptr<const DisplayList> drawing,
                      DisplayList& list) const {
  const Rect& extent = sight.ship->extent();
  const Vec at = sight.at + Vec{0, sight.sunk * sight.sunk * (extent.height + extent.width / 5)};
  Rect clip = kField;
  if (!sight.ship->is_afloat()) clip.height = std::clamp(sight.waterline(), 0.0, kField.height);
  if (is_crowd_ || is_large(drawing->bounds())) {
    list.add_scaled(*drawing, 1, at, clip);
    return;
  }
  const double tilt = kLastTilt * sight.ship->course().heading() * sine(sight.sunk / 4);
  // Turning smoothly is dear, so only what is small does: a face, but not a hull.
  const bool glides = sight.ship->is_afloat() ? glides_ : drawing->bounds().width < 80;
  if (tilt != 0) clip = clip.clipped(turned(drawing->bounds(), tilt).moved(at).grown(1));
  list.add(Stamp{.drawing = std::move(drawing), .at = at, .angle = tilt, .glides = glides}, clip);
}

}  // namespace broadside::pirates
