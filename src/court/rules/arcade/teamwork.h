// What each of two players has done.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "court/rules/arcade/balls.h"

namespace broadside::court {

struct Teamwork {
  struct Share {
    std::int64_t points = 0;
    int bricks = 0;
    int returns = 0;
    int bonuses = 0;
  };

  std::array<Share, 2> shares;
  int server = 0;  // of the next ball: they take turns
  // The player who acted last, and is credited with any blast, shot or lightning.
  int latest = 0;

  // Counts `events` from the `first` on.
  void count(const Events& events, std::size_t first, const std::vector<ArcadeBall>& balls);
  void fields(Fields& state);
};

}  // namespace broadside::court
