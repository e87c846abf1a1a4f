#include "shell/input/seats.h"

namespace broadside::shell {

std::optional<int> Seats::player_with(const Controller& controller) const {
  for (const int player : {0, 1}) {
    if (seats_[player] == controller) return player;
  }
  return std::nullopt;
}

std::optional<int> Seats::free_seat_for(Controller::Kind kind) const {
  // A mouse usually lies to the right of the keys, as the second paddle does of the first.
  const int wanted = kind == Controller::Kind::mouse ? 1 : 0;
  return seats_[wanted] == Controller{} ? wanted : player_with({});
}

void Seats::give(int player, const Controller& controller) {
  seats_[player] = controller;
  latest_ = player;
}

int Seats::seat(const Controller& controller) {
  std::optional<int> player = player_with(controller);
  if (!player) player = free_seat_for(controller.kind);
  // The mouse may only have been nudged.
  if (!player) player = player_with({Controller::Kind::mouse});
  give(player.value_or(1 - latest_), controller);
  return latest_;
}

void Seats::remove(const Controller& controller) {
  if (const std::optional<int> player = player_with(controller)) seats_[*player] = {};
}

}  // namespace broadside::shell
