#include "games/pirates/look/edge_mist.h"

namespace broadside::pirates {
namespace {

constexpr int kMistBands = 12;
constexpr double kMistBandWidth = 4;
constexpr double kMistWidth = kMistBands * kMistBandWidth;
// Less sea than this beside the field is not worth fading for.
constexpr double kLeastMargin = 4;

Rect column_of(const Rect& clip, double left, double width) {
  return {left, clip.top, width, clip.height};
}

}  // namespace

EdgeMist::EdgeMist(const Framing& framing)
    : is_there_(framing.visible.width > kField.width + kLeastMargin) {}

bool EdgeMist::touches(const Rect& bounds) const {
  return is_there_ && (bounds.left < kMistWidth || bounds.right() > kField.width - kMistWidth);
}

void EdgeMist::add(DisplayList& list, const Stamp& stamp, const Rect& clip) const {
  if (!touches(stamp.bounds())) return list.add(stamp, clip);
  list.add(stamp, column_of(clip, kMistWidth, kField.width - 2 * kMistWidth));
  for (int band = 0; band < kMistBands; ++band) {
    Stamp faded = stamp;
    faded.opacity *= (band + 0.5) / kMistBands;
    for (const double left : {band * kMistBandWidth, kField.width - (band + 1) * kMistBandWidth}) {
      list.add(faded, column_of(clip, left, kMistBandWidth));
    }
  }
}

double EdgeMist::opacity_of(const Circle& head) const {
  const double outside = std::max(-head.center.x, head.center.x - kField.width);
  return is_there_ ? std::clamp(1 - outside / head.radius, 0.0, 1.0) : 1;
}

}  // namespace broadside::pirates
