#include "game/input.h"

namespace broadside {
namespace {

// Where a value sits in a packed input. The usual ones are low, so they print in few digits.
struct Slot {
  int shift;
  int width;

  std::int64_t put(int value) const { return (value & mask()) << shift; }
  int get(std::int64_t bits) const { return static_cast<int>((bits >> shift) & mask()); }
  std::int64_t mask() const { return (std::int64_t{1} << width) - 1; }
};

constexpr Slot kAim{0, 10};  // x + 1, or 0
constexpr Slot kMove{10, 2};
constexpr Slot kAction{12, 1};
constexpr Slot kLift{13, 2};
constexpr Slot kTyped{15, 7};
constexpr Slot kClickX{22, 10};  // x + 1, or 0
constexpr Slot kClickY{32, 10};
constexpr Slot kSecondSteering{42, 10};  // x + 1, or one of the two below, or 0
constexpr Slot kSecondAction{52, 1};
constexpr int kLeftward = 1022;
constexpr int kRightward = 1023;

int steering_code(const Steering& steering) {
  if (steering.move != 0) return steering.move < 0 ? kLeftward : kRightward;
  return steering.aim ? *steering.aim + 1 : 0;
}

Steering steering_from(int code, bool action) {
  if (code >= kLeftward) return {.move = code == kLeftward ? -1 : 1, .action = action};
  if (code == 0) return {.action = action};
  return {.aim = Spot::nearest({code - 1.0, 0}).x, .action = action};
}

int direction(int two_bits) {
  return two_bits == 3 ? -1 : two_bits & 1;
}

}  // namespace

Spot Spot::nearest(Vec point) {
  const Vec inside = kField.nearest(point);
  return {static_cast<int>(std::lround(inside.x)), static_cast<int>(std::lround(inside.y))};
}

std::int64_t Input::packed() const {
  return (aim ? kAim.put(*aim + 1) : 0) | kMove.put(move) | kAction.put(action ? 1 : 0) |
         kLift.put(lift) | kTyped.put(typed) |
         (click ? kClickX.put(click->x + 1) | kClickY.put(click->y) : 0) |
         kSecondSteering.put(steering_code(second)) | kSecondAction.put(second.action ? 1 : 0);
}

std::optional<Input> Input::unpacked(std::int64_t bits) {
  Input input{.move = direction(kMove.get(bits)),
              .lift = direction(kLift.get(bits)),
              .action = kAction.get(bits) != 0,
              .typed = static_cast<char>(kTyped.get(bits)),
              .second = steering_from(kSecondSteering.get(bits), kSecondAction.get(bits) != 0)};
  if (kAim.get(bits) != 0) input.aim = Spot::nearest({kAim.get(bits) - 1.0, 0}).x;
  if (kClickX.get(bits) != 0) {
    input.click = Spot::nearest(Spot{kClickX.get(bits) - 1, kClickY.get(bits)}.point());
  }
  if (input.packed() != bits) return std::nullopt;
  return input;
}

void Presses::fields(Fields& state) {
  state.group("held", [&] {
    state.integer("move", move_, -1, 1);
    state.integer("lift", lift_, -1, 1);
    state.flag("action", action_);
  });
}

}  // namespace broadside
