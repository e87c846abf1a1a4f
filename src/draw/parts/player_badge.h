// The sign that tells two players apart without colour, on their paddles and wherever they are
// named.
#pragma once

#include "draw/display_list.h"
#include "draw/palette.h"

namespace broadside {

inline constexpr Vec kPlayerBadgeSize{32, 26};

// The first player has one pip on a pale diamond, and the second has two on a dark plate. Neither
// is round, so neither is taken for a ball.
inline void draw_player_badge(DisplayList& list, Vec at, int player) {
  if (player == 0) {
    list.add(Path{.points = {at + Vec{-16, 0}, at + Vec{0, -13}, at + Vec{16, 0}, at + Vec{0, 13}},
                  .fill = kPaper,
                  .stroke = kInk,
                  .width = 2,
                  .closed = true});
    return list.add(Oval{Rect::around(at, 8, 8), kInk});
  }
  list.add(Box{Rect::around(at, 32, 20), kInk, 3, kSeaGreen, 2});
  for (const double side : {-6.5, 6.5}) {
    list.add(Oval{Rect::around(at + Vec{side, 0}, 8, 8), kPaper});
  }
}

}  // namespace broadside
