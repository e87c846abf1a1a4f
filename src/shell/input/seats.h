// Who steers which of two paddles. Nothing is set up: a device takes a paddle by being used.
#pragma once

#include <array>
#include <optional>

namespace broadside::shell {

struct Controller {
  enum class Kind { none, keys, mouse, finger, pad };

  Kind kind = Kind::none;
  int number = 0;  // of a gamepad

  bool operator==(const Controller&) const = default;
};

// Players count from 0.
class Seats {
 public:
  const Controller& controller_of(int player) const { return seats_[player]; }
  std::optional<int> player_with(const Controller& controller) const;
  // Whose paddle a mouse or a gamepad would take without putting anybody out.
  std::optional<int> free_seat_for(Controller::Kind kind) const;

  // For keys and fingers, which belong to one player. Whatever sat there has to move.
  void give(int player, const Controller& controller);
  // For a mouse or a gamepad. It keeps its paddle, or takes a free one, or the mouse's, or else the
  // one that has been left alone for longer. Returns the player.
  int seat(const Controller& controller);
  void remove(const Controller& controller);

 private:
  std::array<Controller, 2> seats_;
  int latest_ = 0;  // to have done something
};

}  // namespace broadside::shell
