#include "games/pirates/rules/crosshair.h"

namespace broadside::pirates {
namespace {

// Units a tick. A tap moves it a few units, and it crosses the field in a second and a half.
constexpr double kSlowestMove = 0.5;
constexpr double kFastestMove = 6;
constexpr double kGain = 0.0625;

}  // namespace

double Crosshair::Axis::speed_with(int key) const {
  if (key == 0) return 0;
  return key * std::clamp(key * speed + kGain, kSlowestMove, kFastestMove);
}

void Crosshair::Axis::take(int key, double most) {
  const double before = place;
  place = std::clamp(place + speed_with(key), 0.0, most);
  speed = std::clamp(place - before, -kFastestMove, kFastestMove);
}

// Letting go stops it dead, so the key is let go whenever the next step would overshoot.
int Crosshair::Axis::key_toward(int goal) const {
  const int key = goal > place ? 1 : -1;
  return std::abs(speed_with(key)) <= std::abs(goal - place) ? key : 0;
}

void Crosshair::take(const Input& input) {
  x_.take(input.move, kField.width);
  y_.take(input.lift, kField.height);
  if (input.move != 0 || input.lift != 0) show();
  if (!input.click) return;
  const Vec landed = kField.nearest(input.click->point());
  x_ = {landed.x};
  y_ = {landed.y};
  is_shown_ = false;
}

Input Crosshair::keys_toward(Spot goal) const {
  return {.move = x_.key_toward(goal.x), .lift = y_.key_toward(goal.y)};
}

void Crosshair::fields(Fields& state) {
  state.group("crosshair", [&] {
    state.number("x", x_.place, 0, kField.width);
    state.number("y", y_.place, 0, kField.height);
    state.number("vx", x_.speed, -kFastestMove, kFastestMove);
    state.number("vy", y_.speed, -kFastestMove, kFastestMove);
    state.flag("shown", is_shown_);
  });
}

}  // namespace broadside::pirates
