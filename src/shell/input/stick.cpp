#include "shell/input/stick.h"

namespace broadside::shell {
namespace {

// A stick must come back further than it went out, or it would chatter at the threshold.
constexpr double kTiltOn = 0.43;
constexpr double kTiltOff = 0.3;

constexpr std::array<std::array<const char*, 2>, 2> kDirections{
    {{"Pad Left", "Pad Right"}, {"Pad Up", "Pad Down"}}};

}  // namespace

std::vector<Gesture> Stick::move_to(Vec tilt) {
  std::vector<Gesture> gestures;
  for (const int axis : {0, 1}) {
    const double value = axis == 0 ? tilt.x : tilt.y;
    const int way = value < 0 ? -1 : 1;
    int& held = held_[axis];
    const int now = std::abs(value) > (way == held ? kTiltOff : kTiltOn) ? way : 0;
    if (now == held) continue;
    if (held != 0) gestures.push_back({Gesture::Kind::key_up, kDirections[axis][held < 0 ? 0 : 1]});
    if (now != 0) gestures.push_back({Gesture::Kind::key_down, kDirections[axis][now < 0 ? 0 : 1]});
    held = now;
  }
  return gestures;
}

}  // namespace broadside::shell
