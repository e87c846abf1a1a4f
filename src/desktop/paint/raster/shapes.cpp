#include "desktop/paint/raster/shapes.h"

#include <numbers>

#include "desktop/paint/raster/outline.h"

namespace broadside::desktop {
namespace {

using Corners = std::vector<Vec>;

// Curves are cut into lines that stray this many pixels. Finer ones look no better.
constexpr double kStray = 0.06;
constexpr double kHalfTurn = std::numbers::pi;

int lines_in_arc(double radius, double angle) {
  constexpr double kMostLines = 2000;
  const double lines = angle * std::sqrt(radius / (8 * kStray));
  return static_cast<int>(std::clamp(std::ceil(lines), 1.0, kMostLines));
}

// Clockwise from `center + spoke`, with both ends.
void add_arc(Corners& corners, Vec center, Vec spoke, double angle) {
  const int lines = lines_in_arc(length(spoke), angle);
  const Vec turn = turned({1, 0}, angle / lines);
  for (int corner = 0; corner <= lines; ++corner) {
    corners.push_back(center + spoke);
    spoke = spoke * turn.x + Vec{-spoke.y, spoke.x} * turn.y;
  }
}

Corners round_box(const Rect& rect, double radius) {
  radius = std::clamp(radius, 0.0, std::min(rect.width, rect.height) / 2);
  const Rect centers = rect.grown(-radius);
  Corners corners;
  add_arc(corners, centers.bottom_right(), {radius, 0}, kHalfTurn / 2);
  add_arc(corners, {centers.left, centers.bottom()}, {0, radius}, kHalfTurn / 2);
  add_arc(corners, centers.top_left(), {-radius, 0}, kHalfTurn / 2);
  add_arc(corners, {centers.right(), centers.top}, {0, -radius}, kHalfTurn / 2);
  return corners;
}

Corners ellipse_in(const Rect& rect) {
  const Vec radii{rect.width / 2, rect.height / 2};
  const int lines = 4 * std::max(2, lines_in_arc(std::max(radii.x, radii.y), kHalfTurn / 2));
  const double step = 2 * kHalfTurn / lines;
  const Vec turn = turned({1, 0}, step);
  // The corners lie a little outside, so that the area is right, even for a star of two pixels.
  Vec spoke{std::sqrt(step / turn.y), 0};
  Corners corners(lines);
  for (Vec& corner : corners) {
    corner = rect.center() + Vec{spoke.x * radii.x, spoke.y * radii.y};
    spoke = spoke * turn.x + Vec{-spoke.y, spoke.x} * turn.y;
  }
  return corners;
}

// What runs `reach` to the left of a closed line, and round the outside of its corners.
Corners left_side_of(const Corners& line, double reach) {
  Corners side;
  side.reserve(2 * line.size());
  Vec before = line.front() - line.back();
  double length_before = length(before);
  for (std::size_t at = 0; at < line.size(); ++at) {
    const Vec after = line[at + 1 < line.size() ? at + 1 : 0] - line[at];
    const double length_after = length(after);
    const Vec from = Vec{before.y, -before.x} * (reach / length_before);
    const Vec to = Vec{after.y, -after.x} * (reach / length_after);
    const double sine = (before.x * after.y - before.y * after.x) / (length_before * length_after);
    const double cosine = dot(before, after) / (length_before * length_after);
    const bool is_outside = sine >= 0 || cosine < -0.9999;
    // The two edges simply meet at a slight bend, and inside one where there is room.
    const bool meets =
        is_outside ? reach * (1 - cosine) < kStray * (1 + cosine)
                   : -2 * reach * sine <= std::min(length_before, length_after) * (1 + cosine);
    if (meets) {
      side.push_back(line[at] + (from + to) * (1 / (1 + cosine)));
    } else if (is_outside) {
      add_arc(side, line[at], from, std::atan2(std::abs(sine), cosine));
    } else {
      side.insert(side.end(), {line[at] + from, line[at], line[at] + to});
    }
    before = after;
    length_before = length_after;
  }
  return side;
}

// With round joins and ends.
Outline stroke_of(Corners line, bool is_closed, double width) {
  const auto is_same = [](Vec a, Vec b) { return dot(a - b, a - b) < 1e-8; };
  line.erase(std::unique(line.begin(), line.end(), is_same), line.end());
  while (is_closed && line.size() > 1 && is_same(line.front(), line.back())) line.pop_back();
  Outline outline;
  if (line.size() == 1) {
    outline.add_loop(ellipse_in(Rect::around(line.front(), width, width)));
  } else if (is_closed && line.size() > 2) {
    outline.add_loop(left_side_of(line, width / 2));
    std::reverse(line.begin(), line.end());
    outline.add_loop(left_side_of(line, width / 2));
  } else {
    // There and back again, it has only one side.
    line.reserve(2 * line.size());
    for (std::size_t at = line.size() - 2; at > 0; --at) line.push_back(line[at]);
    outline.add_loop(left_side_of(line, width / 2));
  }
  return outline;
}

void fill_polygon(const Target& target, const Corners& corners, Colour colour) {
  if (colour.is_clear()) return;
  Outline outline;
  outline.add_loop(corners);
  outline.paint(target, colour);
}

}  // namespace

Surface box_mask(int width, int height, double radius, double stroke) {
  const Rect rect{0, 0, 1.0 * width, 1.0 * height};
  Outline outline;
  // A line has round corners even where its box has none.
  outline.add_loop(round_box(rect, std::max(radius, stroke / 2)));
  if (stroke > 0 && 2 * stroke < std::min(width, height)) {
    Corners hole = round_box(rect.grown(-stroke), radius - stroke);
    std::reverse(hole.begin(), hole.end());
    outline.add_loop(hole);
  }
  return outline.mask(width, height);
}

void paint_oval(const Target& target, const Viewport& view, const Oval& oval) {
  const Rect rect = view.pixels(oval.rect);
  if (std::min(rect.width, rect.height) < 0.01) return;
  Corners corners = ellipse_in(rect);
  fill_polygon(target, corners, oval.fill);
  if (oval.stroke.is_clear()) return;
  stroke_of(std::move(corners), true, oval.width * view.scale).paint(target, oval.stroke);
}

void paint_path(const Target& target, const Viewport& view, const Path& path) {
  if (path.points.size() < (path.closed ? 1U : 2U)) return;
  Corners corners = path.points;
  for (Vec& corner : corners) corner = view.pixel(corner);
  fill_polygon(target, corners, path.fill);
  if (path.stroke.is_clear()) return;
  stroke_of(std::move(corners), path.closed, path.width * view.scale).paint(target, path.stroke);
}

}  // namespace broadside::desktop
