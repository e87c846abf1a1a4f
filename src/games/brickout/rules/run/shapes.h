// The shapes from which a run's boards are made. Each is the same on both sides.
#pragma once

#include <string_view>
#include <vector>

#include "core/random.h"
#include "games/brickout/content/grid.h"

namespace broadside::brickout {

inline constexpr int kHalfColumns = kColumns / 2;
inline constexpr int kNoBand = -1;

struct Shape {
  std::string_view title;  // for tr_title()
  // The left half, row by row: each cell's band of colour, from 0, or kNoBand.
  std::vector<std::array<int, kHalfColumns>> rows;
};

// Emblems and patterns, all different, in a random order. The patterns' details are random too.
std::vector<Shape> shuffled_shapes(Random& random);
// Five rows that shelter a boss.
Shape random_rampart(Random& random);

}  // namespace broadside::brickout
