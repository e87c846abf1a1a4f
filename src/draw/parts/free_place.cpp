#include "draw/parts/free_place.h"

namespace broadside {
namespace {

// Left between neighbours, so that rounding cannot leave them overlapping.
constexpr double kClearance = 1;

// `way` is a unit along one axis.
Rect slid_clear(Rect box, Vec way, const std::vector<Rect>& taken) {
  for (bool has_moved = true; has_moved;) {
    has_moved = false;
    for (const Rect& other : taken) {
      if (!box.intersects(other)) continue;
      const Vec apart{(box.width + other.width) / 2, (box.height + other.height) / 2};
      const double overlap = std::abs(dot(apart, way)) - dot(box.center() - other.center(), way);
      box = box.moved(way * (overlap + kClearance));
      has_moved = true;
    }
  }
  return box;
}

}  // namespace

std::optional<Rect> free_place(Rect wanted, const std::vector<Rect>& taken, const Rect& room) {
  if (wanted.width > room.width || wanted.height > room.height) return std::nullopt;
  wanted.left = std::max(room.left, std::min(wanted.left, room.right() - wanted.width));
  wanted.top = std::max(room.top, std::min(wanted.top, room.bottom() - wanted.height));

  std::optional<Rect> best;
  double least = 0;
  for (const Vec way : {Vec{0, -1}, Vec{-1, 0}, Vec{1, 0}, Vec{0, 1}}) {
    const Rect place = slid_clear(wanted, way, taken);
    if (place == wanted) return place;
    const double cost = length(place.center() - wanted.center()) * (way.y < 0 ? 0.5 : 1);
    if (!room.grown(1e-6).encloses(place) || (best && cost >= least)) continue;
    best = place;
    least = cost;
  }
  return best;
}

}  // namespace broadside
