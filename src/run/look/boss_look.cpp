#include "run/look/boss_look.h"

#include <cmath>

namespace broadside::run {
namespace {

constexpr Colour kBossFire = rgb(0xff7a2e);

// The point that is `share` of the way along the curve from `from` to `to`, drawn toward `by`.
Vec on_curve(Vec from, Vec by, Vec to, double share) {
  return between(between(from, by, share), between(by, to, share), share);
}

// `points` are ends and pulls in turn, and the last pull leads back to the first end.
std::vector<Vec> rounded_outline(const std::vector<Vec>& points) {
  constexpr int kSteps = 7;
  std::vector<Vec> outline;
  for (std::size_t at = 0; at < points.size(); at += 2) {
    for (int step = 0; step < kSteps; ++step) {
      outline.push_back(on_curve(points[at], points[at + 1], points[(at + 2) % points.size()],
                                 1.0 * step / kSteps));
    }
  }
  return outline;
}

// It draws about the middle of the hull, with the bow to the right unless `side` is -1.
class ShipSketch {
 public:
  ShipSketch(DisplayList& list, const Style& style, double side)
      : list_(list), style_(style), side_(side) {}

  void draw() {
    line({{-84, -26}, {-38, -92}, {0, -108}, {38, -90}, {112, -30}}, 0.8);
    for (const double x : {-38.0, 38.0, 0.0}) mast(x, x == 0 ? 110 : 94);
    line({{78, -14}, {112, -30}}, 3);
    shape({{46, -84}, {104, -33}, {84, -40}, {76, -36}, {66, -46}, {56, -45}}, style_.boss_pale);
    shape(rounded_outline({{-92, -28},
                           {-84, -27},
                           {-74, -27},
                           {-72, -16},
                           {-60, -16},
                           {10, -12},
                           {92, -20},
                           {84, 14},
                           {60, 17},
                           {0, 19},
                           {-72, 17},
                           {-88, 4}}),
          style_.boss_body);
    line({{-86, -9}, {-30, -7}, {40, -7}, {88, -11}}, 1);
    line({{-79, 10}, {0, 12}, {74, 9}}, 1);
    for (const double x : {-56.0, -28.0, 0.0, 28.0, 56.0}) {
      list_.add(Box{Rect::around({x, 2}, 11, 9), style_.boss_line, 2});
    }
    list_.add(Oval{Rect::around({-92 * side_, -35}, 8, 10), kLantern, style_.boss_line, 1.2});
  }

 private:
  std::vector<Vec> faced(std::vector<Vec> points) const {
    for (Vec& point : points) point.x *= side_;
    return points;
  }
  void line(std::vector<Vec> points, double width) {
    list_.add(Path{.points = faced(std::move(points)), .stroke = style_.boss_line, .width = width});
  }
  void shape(std::vector<Vec> points, Colour fill) {
    list_.add(Path{faced(std::move(points)), fill, style_.boss_line, 1.6, true});
  }

  // With two torn sails and a pennant.
  void mast(double x, double height) {
    line({{x, -14}, {x, -height}}, 3);
    shape({{x, -height}, {x + 18, 2 - height}, {x, 7 - height}}, kSignalRed);
    const double waist = -(height + 36) / 2 - 6;
    for (const Rect& sail : {Rect{x - 13, 11 - height, 26, waist + height - 13},
                             Rect{x - 18, waist + 1, 36, -47 - waist}}) {
      const double foot = sail.bottom();
      shape({sail.top_left(),
             {sail.right(), sail.top},
             {sail.right() + 5, sail.center().y},
             {sail.right() + 2, foot},
             {x + 8, foot - 5},
             {x + 3, foot},
             {x - 3, foot - 7},
             {x - 8, foot - 1},
             {sail.left + 1, foot},
             {sail.left + 4, sail.center().y}},
            style_.boss_pale);
    }
  }

  DisplayList& list_;
  const Style& style_;
  double side_;
};

// In a top hat, as the ghosts of Ghost Pirates are.
void sketch_ghost(DisplayList& list, const Style& style) {
  list.add(Oval{Rect::around({0, 3}, 20, 20), style.boss_pale, style.boss_line, 1.5});
  list.add(Box{{-7, -15, 14, 11}, kInk, 1.5, style.boss_line});
  list.add(Box{{-11, -6, 22, 3}, kInk, 1.5, style.boss_line});
  for (const double x : {-4.0, 4.0}) list.add(Oval{Rect::around({x, 2}, 4.5, 5.5), kInk});
  list.add(Oval{Rect::around({0, 8.5}, 6, 3), kInk});
}

void draw_ghost_ship(DisplayList& list, const View& view, const Boss& boss, const Style& style) {
  const bool heads_right = boss.heads_right();
  const auto ship = view.drawings.drawing(
      heads_right ? "ship to the right" : "ship to the left",
      [&](DisplayList& sketch) { ShipSketch(sketch, style, heads_right ? 1 : -1).draw(); });
  const auto ghost =
      view.drawings.drawing("ghost", [&](DisplayList& sketch) { sketch_ghost(sketch, style); });
  list.add(Stamp{ship, boss.center()});
  const Boss::Parts parts = boss.parts();
  for (std::size_t index = 1; index < parts.size(); ++index) {
    if (parts[index].is_there) list.add(Stamp{ghost, parts[index].box.center()});
  }
  if (!boss.is_about_to_fire()) return;
  list.add(Glow{Rect::around(boss.center() + Vec{0, 6}, 70, 70), kBossFire});
  list.add(Box{Rect::around(boss.center() + Vec{0, 9}, 12, 22), kInk, 3, kBossFire, 2});
}

void sketch_kraken(DisplayList& list, const Style& style, bool is_glaring) {
  list.add(Path{rounded_outline({{0, -50},
                                 {50, -48},
                                 {46, -6},
                                 {36, 10},
                                 {47, 26},
                                 {44, 48},
                                 {0, 46},
                                 {-44, 48},
                                 {-47, 26},
                                 {-36, 10},
                                 {-46, -6},
                                 {-50, -48}}),
                style.boss_body, style.boss_line, 2, true});
  for (const Circle& spot : {Circle{{-20, -28}, 6}, Circle{{4, -36}, 4}, Circle{{24, -22}, 5},
                             Circle{{-2, -18}, 3}, Circle{{-31, -10}, 3}, Circle{{33, -7}, 2.5}}) {
    list.add(Oval{spot.bounds(), style.boss_pale.faded(0.35)});
  }
  for (const double side : {-1.0, 1.0}) {
    const Vec eye{side * 22, 18};
    list.add(Oval{Rect::around(eye, 27, is_glaring ? 27 : 16), is_glaring ? kBossFire : kLantern,
                  style.boss_line, 1.5});
    list.add(Box{is_glaring ? Rect::around(eye, 6, 19) : Rect::around(eye, 15, 5), kInk, 2.5});
    const double brow = is_glaring ? 0 : 6;
    list.add(Path{.points = {{side * 7, brow + 7}, {side * 36, brow - 2}},
                  .stroke = style.boss_line,
                  .width = 3.5});
  }
  list.add(Path{{{-7, 33}, {7, 33}, {0, 45}}, style.boss_pale, style.boss_line, 1.5, true});
}

// From `root` it swings out to `side`, and tapers to a curl that fills `tip`.
void draw_arm(DisplayList& list, Vec root, const Rect& tip, double side, const Style& style) {
  constexpr int kReachSteps = 7;
  constexpr int kCurlSteps = 9;
  const double radius = tip.width / 2;
  const Vec under = tip.center() + Vec{0, radius};
  std::vector<Vec> spine;
  spine.reserve(kReachSteps + kCurlSteps);
  for (int step = 0; step < kReachSteps; ++step) {
    spine.push_back(on_curve(root, {root.x, under.y + 4}, under, 1.0 * step / kReachSteps));
  }
  for (int step = 0; step < kCurlSteps; ++step) {
    spine.push_back(tip.center() + turned({0, radius - 0.6 * step}, -side * 0.7 * step));
  }
  Path arm{std::vector<Vec>(2 * spine.size()), style.boss_body, style.boss_line, 1.4, true};
  for (std::size_t at = 0; at < spine.size(); ++at) {
    const Vec along = spine[std::min(at + 1, spine.size() - 1)] - spine[at == 0 ? 0 : at - 1];
    const double left = 1 - static_cast<double>(at) / static_cast<double>(spine.size());
    const Vec across = with_length({-along.y, along.x}, 0.8 + 9 * left * left);
    arm.points[at] = spine[at] + across;
    arm.points[arm.points.size() - 1 - at] = spine[at] - across;
  }
  list.add(std::move(arm));
  for (int step = 2; step < kReachSteps; ++step) {
    list.add(Oval{Circle{spine[step], 3 - 0.3 * step}.bounds(), style.boss_pale.faded(0.75)});
  }
}

void draw_kraken(DisplayList& list, const View& view, const Boss& boss, const Style& style) {
  const Boss::Parts parts = boss.parts();
  for (const int arm : {0, 3, 1, 2}) {
    const Vec root = boss.center() + Vec{(arm - 1.5) * 22, 30};
    draw_arm(list, root, parts[arm + 1].box, arm < 2 ? -1 : 1, style);
  }
  const bool is_glaring = boss.is_about_to_fire();
  const auto head =
      view.drawings.drawing(is_glaring ? "glaring kraken" : "kraken",
                            [&](DisplayList& sketch) { sketch_kraken(sketch, style, is_glaring); });
  list.add(Stamp{head, boss.center()});
}

void draw_health(DisplayList& list, const Boss& boss) {
  const Vec at = boss.center() + Vec{0, boss.kind == Boss::Kind::ship ? 26.0 : -55.0};
  Rect bar = Rect::around(at, 110, 8);
  list.add(Box{bar, kInk, 4, kPaper});
  bar = bar.grown(-2);
  bar.width *= 1.0 * boss.health / boss.most_health();
  list.add(Box{bar, boss.is_angry() ? kSignalRed : kLantern, 2});
}

}  // namespace

void draw_boss(DisplayList& list, const View& view, const Boss& boss, const Style& style) {
  if (boss.health == 0) return;
  if (boss.kind == Boss::Kind::ship) {
    draw_ghost_ship(list, view, boss, style);
  } else {
    draw_kraken(list, view, boss, style);
  }
  draw_health(list, boss);
}

}  // namespace broadside::run
