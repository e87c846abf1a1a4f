#include "games/brickout/rules/run/shapes.h"

#include <algorithm>
#include <cstdlib>

namespace broadside::brickout {
namespace {

constexpr int kShapeRows = 11;

constexpr std::array<std::string_view, 8> kEmblemTitles{"The anchor", "The skull",    "The galleon",
                                                        "The crab",   "The crown",    "The bell",
                                                        "The beacon", "The jellyfish"};
// The left half of each, side by side. A digit is a band.
constexpr std::size_t kEmblemPitch = kHalfColumns + 2;
constexpr std::array<std::string_view, kShapeRows> kEmblems{
    ".....00  ...0000  ......0  00.0...  0..0..0  ......0  00....1  ....000",
    "....00.  ..00000  ....111  0000...  1..1..1  ....111  .000.11  ..00000",
    ".....00  .000000  ...1111  .00..1.  11.1.11  ...1111  ...0022  .001100",
    "..11111  .011100  .2..111  .0...2.  1111111  ...1222  .000.22  .000000",
    "...1111  .012100  222...0  .002222  1101101  ...1111  00..111  2222222",
    "......2  .011100  222.111  ..22222  1111111  ..11111  .....33  .3.3.3.",
    "33....2  ..0000.  .2.1111  3322222  .......  ..22222  .....11  .3.3.3.",
    "333...2  3..0000  .0....0  ...2222  .222222  .111111  ....333  3..3..3",
    ".33..22  33.0.0.  3333333  .332222  .232323  3333333  ....111  3.3..3.",
    "..33333  .33....  .333333  3...3..  .222222  .....00  ..22222  .3.3.3.",
    "....333  3333333  ...3333  ...3...  .......  ......0  2222222  .......",
};

// `band_at(x, y)` has x from 0 at the middle of the field, and y from 0 at the top.
template <class BandAt>
Shape pattern(std::string_view title, int rows, BandAt band_at) {
  Shape shape{title, std::vector<std::array<int, kHalfColumns>>(rows)};
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < kHalfColumns; ++x) shape.rows[y][kHalfColumns - 1 - x] = band_at(x, y);
  }
  return shape;
}

Shape emblem(std::size_t index) {
  return pattern(kEmblemTitles[index], kShapeRows, [&](int x, int y) {
    const char cell = kEmblems[y][index * kEmblemPitch + kHalfColumns - 1 - x];
    return cell == '.' ? kNoBand : cell - '0';
  });
}

int band_if(bool is_filled, int band) {
  return is_filled ? band : kNoBand;
}

std::vector<Shape> random_patterns(Random& random) {
  const int gap = 2 + random.below(3);
  const int slope = random.chance(0.5) ? 1 : -1;
  const int period = 2 + random.below(2);
  const int phase = random.below(4);
  const auto zigzag = [](int x, int half) { return std::abs(x % (2 * half) - half); };
  return {
      pattern("The diamond", kShapeRows,
              [=](int x, int y) {
                const int ring = x + std::abs(y - 5);
                return band_if(ring <= 6 && ring != gap, ring / 2);
              }),
      pattern("The wake", kShapeRows,
              [=](int x, int y) {
                const int stripe = y + slope * x + 8 + phase;
                return band_if(stripe % 4 < 2 + (x == 0 ? 1 : 0), stripe / 4);
              }),
      pattern("The swell", kShapeRows,
              [=](int x, int y) {
                const int depth = y - zigzag(x + phase, period);
                return band_if(depth >= 0 && depth < 8 && depth % 3 != 2, depth / 3);
              }),
      pattern("The citadel", 10,
              [=](int x, int y) {
                const int ring = std::min({6 - x, y, 9 - y});
                return band_if(
                    ring != 1 && !(ring == 0 && (y == 9 ? x < gap : y % 9 > 0 && y % 3 == 1)),
                    ring);
              }),
      pattern("The quilt", 10,
              [=](int x, int y) {
                const int across = (x + 1) / 2;
                return band_if((across + y / 2 + phase) % 2 == 0 || y / 2 == gap, across + y / 2);
              }),
      pattern("The colonnade", 10,
              [=](int x, int y) {
                const bool is_roof = y < 4 && x < 2 * y + 1;
                const bool is_pillar = y >= 4 && (x + phase) % period == 0;
                return is_roof ? y / 2 : y == 9 ? 3 : band_if(is_pillar, 2);
              }),
      pattern("The hourglass", kShapeRows,
              [=](int x, int y) {
                const int from_waist = std::abs(y - 5);
                return x == 6 ? band_if(y % period == 0, 3)
                              : band_if(x <= from_waist - from_waist / 5, from_waist / 2);
              }),
      pattern("The rainbow", 10,
              [=](int x, int y) {
                const int reach = (4 * x * x + (10 - y) * (10 - y) * 3 / 2) / 32;
                return band_if(reach >= 1 && reach <= 4 + period % 2, reach);
              }),
  };
}

}  // namespace

std::vector<Shape> shuffled_shapes(Random& random) {
  std::vector<Shape> shapes = random_patterns(random);
  for (std::size_t index = 0; index < kEmblemTitles.size(); ++index) {
    shapes.push_back(emblem(index));
  }
  random.shuffle(shapes);
  return shapes;
}

Shape random_rampart(Random& random) {
  const int gate = 1 + random.below(4);
  const int step = random.below(2);
  return pattern("", 5, [=](int x, int y) {
    const int depth = y - (x + step) % 2;
    return band_if(x != gate && x != 6 && depth >= 0 && depth < 4, depth / 2);
  });
}

}  // namespace broadside::brickout
