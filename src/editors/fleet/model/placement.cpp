#include "editors/fleet/model/placement.h"

#include <algorithm>
#include <cmath>

namespace broadside::editors {
namespace {

// For a ghost's head. Its hat then stays below the top of the editor's view in the farthest lane.
constexpr double kHighestPost = -215;
constexpr double kLowestPost = -30;

}  // namespace

Vec whole_units(Vec point) {
  return {std::round(point.x), std::round(point.y)};
}

Rect waters_of(const pirates::SceneShip& ship, const Rect& extent) {
  if (!ship.rig) return kField.moved(extent.center() * -1);
  return Rect::spanning({0, pirates::kFarthestWater}, {kField.width, pirates::kNearestWater});
}

Rect posts_of(pirates::Rig rig) {
  const Rect extent = pirates::rig_design(rig).extent();
  return Rect::spanning(whole_units({extent.left, std::max(extent.top, kHighestPost)}),
                        whole_units({extent.right(), kLowestPost}));
}

Vec roomiest(const Rect& area, const std::vector<Vec>& taken) {
  constexpr int kSteps = 8;
  Vec best = area.center();
  double most = 0;
  for (int row = 0; row <= kSteps && !taken.empty(); ++row) {
    for (int column = 0; column <= kSteps; ++column) {
      const Vec point{area.left + area.width * column / kSteps,
                      area.top + area.height * row / kSteps};
      double room = kField.width;
      for (const Vec other : taken) room = std::min(room, length(other - point));
      if (room <= most) continue;
      best = point;
      most = room;
    }
  }
  return whole_units(best);
}

}  // namespace broadside::editors
