#include "games/brickout/rules/run/shapes.h"

#include <algorithm>
#include <cstdlib>

namespace broadside::brickout {
namespace {

constexpr int kShapeRows = 11;

// The left half. A digit is a band.
struct Emblem {
  std::string_view title;
  std::array<std::string_view, kShapeRows> rows;
};

constexpr std::array<Emblem, 8> kEmblems{{
    {"The anchor",
     {".....00", "....00.", ".....00", "..11111", "...1111", "......2", "33....2", "333...2",
      ".33..22", "..33333", "....333"}},
    {"The skull",
     {"...0000", "..00000", ".000000", ".011100", ".012100", ".011100", "..0000.", "3..0000",
      "33.0.0.", ".33....", "3333333"}},
    {"The galleon",
     {"......0", "....111", "...1111", ".2..111", "222...0", "222.111", ".2.1111", ".0....0",
      "3333333", ".333333", "...3333"}},
    {"The crab",
     {"00.0...", "0000...", ".00..1.", ".0...2.", ".002222", "..22222", "3322222", "...2222",
      ".332222", "3...3..", "...3..."}},
    {"The crown",
     {"0..0..0", "1..1..1", "11.1.11", "1111111", "1101101", "1111111", ".......", ".222222",
      ".232323", ".222222", "......."}},
    {"The bell",
     {"......0", "....111", "...1111", "...1222", "...1111", "..11111", "..22222", ".111111",
      "3333333", ".....00", "......0"}},
    {"The beacon",
     {"00....1", ".000.11", "...0022", ".000.22", "00..111", ".....33", ".....11", "....333",
      "....111", "..22222", "2222222"}},
    {"The jellyfish",
     {"....000", "..00000", ".001100", ".000000", "2222222", ".3.3.3.", ".3.3.3.", "3..3..3",
      "3.3..3.", ".3.3.3.", "......."}},
}};

// `band_at(x, y)` has x from 0 at the middle of the field, and y from 0 at the top.
template <class BandAt>
Shape pattern(std::string_view title, int rows, BandAt band_at) {
  Shape shape{title, std::vector<std::array<int, kHalfColumns>>(rows)};
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < kHalfColumns; ++x) shape.rows[y][kHalfColumns - 1 - x] = band_at(x, y);
  }
  return shape;
}

Shape shape_of(const Emblem& emblem) {
  return pattern(emblem.title, kShapeRows, [&](int x, int y) {
    const char cell = emblem.rows[y][kHalfColumns - 1 - x];
    return cell == '.' ? kNoBand : cell - '0';
  });
}

int band_if(bool is_filled, int band) {
  return is_filled ? band : kNoBand;
}

std::vector<Shape> draw_patterns(Random& random) {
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

std::vector<Shape> draw_shapes(Random& random) {
  std::vector<Shape> shapes = draw_patterns(random);
  for (const Emblem& emblem : kEmblems) shapes.push_back(shape_of(emblem));
  random.shuffle(shapes);
  return shapes;
}

Shape draw_rampart(Random& random) {
  const int gate = 1 + random.below(4);
  const int step = random.below(2);
  return pattern("", 5, [=](int x, int y) {
    const int depth = y - (x + step) % 2;
    return band_if(x != gate && x != 6 && depth >= 0 && depth < 4, depth / 2);
  });
}

}  // namespace broadside::brickout
