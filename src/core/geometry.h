// Points, rectangles and circles on the field, in units, with y pointing down.
#pragma once

#include <algorithm>
#include <cmath>

namespace broadside {

struct Vec {
  double x = 0;
  double y = 0;

  constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  constexpr Vec operator*(double factor) const { return {x * factor, y * factor}; }
  constexpr Vec& operator+=(Vec other) { return *this = *this + other; }
  bool operator==(const Vec&) const = default;
};

constexpr double dot(Vec a, Vec b) {
  return a.x * b.x + a.y * b.y;
}

inline double length(Vec v) {
  return std::sqrt(dot(v, v));
}

// `v` must not be zero.
inline Vec with_length(Vec v, double wanted) {
  return v * (wanted / length(v));
}

// `from` at 0, `to` at 1.
template <class T>
constexpr T between(T from, T to, double share) {
  return from + (to - from) * share;
}

struct Rect {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  static constexpr Rect around(Vec center, double width, double height) {
    return {center.x - width / 2, center.y - height / 2, width, height};
  }
  static constexpr Rect spanning(Vec a, Vec b) {
    const Vec low{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {low.x, low.y, std::max(a.x, b.x) - low.x, std::max(a.y, b.y) - low.y};
  }

  constexpr double right() const { return left + width; }
  constexpr double bottom() const { return top + height; }
  constexpr Vec top_left() const { return {left, top}; }
  constexpr Vec bottom_right() const { return {right(), bottom()}; }
  constexpr Vec center() const { return {left + width / 2, top + height / 2}; }

  constexpr Rect moved(Vec by) const { return {left + by.x, top + by.y, width, height}; }
  constexpr Rect grown(double x, double y) const {
    return {left - x, top - y, width + 2 * x, height + 2 * y};
  }
  constexpr Rect grown(double margin) const { return grown(margin, margin); }
  constexpr Rect joined(const Rect& other) const {
    return spanning({std::min(left, other.left), std::min(top, other.top)},
                    {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
  }
  // The part inside `other`; it has no area where they do not meet.
  constexpr Rect clipped(const Rect& other) const {
    return spanning(other.nearest(top_left()), other.nearest(bottom_right()));
  }

  // The point of this rectangle, edges and inside, that is closest to `point`.
  constexpr Vec nearest(Vec point) const {
    return {std::clamp(point.x, left, right()), std::clamp(point.y, top, bottom())};
  }
  constexpr bool contains(Vec point) const { return nearest(point) == point; }
  constexpr bool encloses(const Rect& other) const {
    return contains(other.top_left()) && contains(other.bottom_right());
  }
  // Sharing only an edge is not enough.
  constexpr bool intersects(const Rect& other) const {
    return left < other.right() && other.left < right() && top < other.bottom() &&
           other.top < bottom();
  }
  bool operator==(const Rect&) const = default;
};

struct Circle {
  Vec center;
  double radius = 0;

  constexpr Rect bounds() const { return Rect::around(center, 2 * radius, 2 * radius); }
  constexpr bool contains(Vec point) const {
    return dot(point - center, point - center) <= radius * radius;
  }
  bool operator==(const Circle&) const = default;
};

// Exact; touching counts.
inline bool overlaps(const Circle& circle, const Rect& rect) {
  // How far the circle's centre is outside the rectangle along each axis.
  const double out_x = std::abs(circle.center.x - rect.center().x) - rect.width / 2;
  const double out_y = std::abs(circle.center.y - rect.center().y) - rect.height / 2;
  if (out_x > circle.radius || out_y > circle.radius) return false;
  if (out_x <= 0 || out_y <= 0) return true;
  return out_x * out_x + out_y * out_y <= circle.radius * circle.radius;
}

// Every game is played on this field, whatever the size of the window.
inline constexpr Rect kField{0, 0, 800, 600};

}  // namespace broadside
