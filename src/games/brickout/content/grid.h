// Brick Out's field: LBreakout's, scaled by 1.25, for classic and arcade play alike.
#pragma once

#include "court/rules/court.h"

namespace broadside::brickout {

inline constexpr int kColumns = 14;
inline constexpr int kRows = 18;
inline constexpr int kCells = kColumns * kRows;
inline constexpr Rect kWalls{50, 25, 700, 575};
inline constexpr double kBallRadius = 7.5;

// Counted from 0, from the top left.
constexpr Rect cell_box(int column, int row) {
  return {kWalls.left + column * 50, kWalls.top + row * 25, 50, 25};
}

// The cell in the same row, as far from the other side.
constexpr int mirrored_cell(int cell) {
  return cell + kColumns - 1 - 2 * (cell % kColumns);
}

// With no bricks yet.
inline court::Court empty_court(std::uint64_t seed) {
  return {kWalls, Random(seed)};
}

// Arcade rules change its width.
inline court::Paddle classic_paddle() {
  return {kWalls, 550, 120, 22.5};
}

}  // namespace broadside::brickout
