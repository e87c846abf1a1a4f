// What a bot sees of a game, read back from its JSON.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/game.h"

namespace broadside {

struct Seen {
  struct Ball {
    Circle circle;
    Vec velocity;
  };
  struct Brick {
    Rect box;
    std::string word;
  };
  struct Head {
    int ship = 0;
    Circle circle;
    bool hit = false;
  };

  std::optional<Rect> paddle;
  std::vector<Ball> balls;
  std::vector<Brick> bricks;
  std::vector<std::string> drops;  // their names
  std::vector<Head> heads;
};

Seen see(const Game& game);

template <class Type>
int count_of(Type type, const Events& events) {
  int count = 0;
  for (const Event& event : events.all()) count += event.is(type) ? 1 : 0;
  return count;
}

}  // namespace broadside
