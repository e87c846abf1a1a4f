#include "games/pirates/look/finger_aim.h"

namespace broadside::pirates {
namespace {

// These two bound the search in a scene of huge or countless heads.
constexpr double kFurthestAcrossAHead = 48;
constexpr std::size_t kMostHeadsWeighed = 64;

// From its rim; 0 inside.
double gap_to(const Circle& head, Vec point) {
  return std::max(0.0, length(point - head.center) - head.radius);
}

// Those that can be hit now, nearest first.
std::vector<Circle> heads_around(const Battle& battle, Vec point) {
  std::vector<Circle> heads;
  for (const Ship& ship : battle.ships()) {
    ship.for_each_head([&](const Shape& head) {
      if (!head.is_hit && overlaps(head.circle(), kField)) heads.push_back(head.circle());
    });
  }
  const auto rank = [point](const Circle& head) {
    return std::pair{gap_to(head, point), length(point - head.center)};
  };
  std::stable_sort(heads.begin(), heads.end(),
                   [&](const Circle& one, const Circle& other) { return rank(one) < rank(other); });
  heads.resize(std::min(heads.size(), kMostHeadsWeighed));
  return heads;
}

}  // namespace

Spot aim_finger(const Battle& battle, Spot tap, double fingertip) {
  const std::vector<Circle> heads = heads_around(battle, tap.point());
  if (heads.empty() || gap_to(heads.front(), tap.point()) > fingertip) return tap;
  const Circle& meant = heads.front();
  const Rect search =
      meant.bounds().clipped(Circle{tap.point(), fingertip + kFurthestAcrossAHead}.bounds());
  const Spot first = Spot::nearest(search.top_left());
  const Spot last = Spot::nearest(search.bottom_right());

  Spot best = tap;
  std::pair<std::ptrdiff_t, double> best_merit{0, 0};
  for (Spot spot = first; spot.y <= last.y; ++spot.y) {
    for (spot.x = first.x; spot.x <= last.x; ++spot.x) {
      if (!meant.contains(spot.point())) continue;
      const auto is_taken = [&](const Circle& head) { return head.contains(spot.point()); };
      const std::pair merit{std::count_if(heads.begin(), heads.end(), is_taken),
                            -length(spot.point() - tap.point())};
      if (merit <= best_merit) continue;
      best = spot;
      best_merit = merit;
    }
  }
  return best;
}

}  // namespace broadside::pirates
