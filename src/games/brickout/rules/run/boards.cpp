#include "games/brickout/rules/run/boards.h"

#include "games/brickout/rules/run/shapes.h"

namespace broadside::brickout {
namespace {

// Colours that go together, for a shape's bands in turn.
constexpr std::array<std::string_view, 6> kPalettes{"dehj", "gjfh", "igjd", "fhed", "jgih", "hdjg"};
constexpr int kFirstRow = 2;
constexpr int kRampartRow = 7;
constexpr int kPlainBoards = 6;

// On each board, how many bricks of each side take two hits, take three, and explode.
struct Hardness {
  int twos = 0;
  int threes = 0;
  int explosive = 0;
};
constexpr std::array<Hardness, run::kBoards> kHardness{
    {{0, 0, 2}, {5, 0, 1}, {8, 2, 1}, {0, 0, 0}, {8, 5, 1}, {8, 7, 1}, {8, 10, 0}, {6, 0, 0}}};

Level level_of(const Shape& shape, int board, Random& random) {
  const std::string_view palette = kPalettes[random.below(kPalettes.size())];
  const int first_row = run::has_boss(board) ? kRampartRow : kFirstRow;
  Level level{.title = std::string(shape.title), .bricks = std::string(kCells, '.')};
  level.bonuses = level.bricks;
  const auto set = [&](int cell, char symbol) {
    level.bricks[cell] = level.bricks[mirrored_cell(cell)] = symbol;
  };
  // Band by band from one of them, so that the tough bricks keep to the design.
  const int toughest = random.below(palette.size());
  std::array<std::vector<int>, 4> bands;
  for (int row = 0; row < std::ssize(shape.rows); ++row) {
    for (int column = 0; column < kHalfColumns; ++column) {
      const int band = shape.rows[row][column];
      if (band == kNoBand) continue;
      const int cell = (first_row + row) * kColumns + column;
      set(cell, palette[band % palette.size()]);
      bands[(band + toughest) % bands.size()].push_back(cell);
    }
  }
  std::vector<int> cells;
  for (const std::vector<int>& band : bands) cells.insert(cells.end(), band.begin(), band.end());
  const Hardness& hardness = kHardness[board - 1];
  const int tough = hardness.twos + hardness.threes;
  for (int at = 0; at < tough; ++at) set(cells[at], at < hardness.threes ? 'c' : 'b');
  for (int left = hardness.explosive; left > 0; --left) {
    set(cells[tough + random.below(static_cast<int>(cells.size()) - tough)], '*');
  }
  return level;
}

// A short set's levels come round again. Their bonuses are left out: a run hides its own.
std::vector<Level> pick_levels(std::vector<Level> set, Random& random) {
  std::erase_if(set, [](const Level& level) { return hits_to_clear(level) == 0; });
  if (set.empty()) return set;
  random.shuffle(set);
  std::vector<Level> picked;
  for (std::size_t at = 0; at < kPlainBoards; ++at) {
    picked.push_back(set[at % set.size()]);
    picked.back().bonuses.assign(picked.back().bonuses.size(), '.');
  }
  std::stable_sort(picked.begin(), picked.end(), [](const Level& a, const Level& b) {
    return hits_to_clear(a) < hits_to_clear(b);
  });
  return picked;
}

}  // namespace

std::vector<Level> plan_boards(std::uint64_t seed, const std::vector<Level>& set) {
  Random random(seed, 0xb0a2d);
  const std::vector<Shape> shapes = shuffled_shapes(random);
  const std::vector<Level> picked = pick_levels(set, random);
  std::vector<Level> boards;
  for (int board = 1, plain = 0; board <= run::kBoards; ++board) {
    if (run::has_boss(board)) {
      const Shape rampart = random_rampart(random);
      boards.push_back(level_of(rampart, board, random));
    } else {
      boards.push_back(picked.empty() ? level_of(shapes[plain], board, random) : picked[plain]);
      ++plain;
    }
  }
  return boards;
}

}  // namespace broadside::brickout
