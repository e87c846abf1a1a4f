#include "editors/levels/starts/mosaic.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace broadside::editors {
namespace {

using shell::SmallPicture;

// The lowest rows would leave no time to meet the ball.
constexpr int kMosaicRows = 15;
// Of the edge, for a colour to be the background.
constexpr double kBackgroundShare = 0.6;

struct Manner {
  double most_stretch = 1;  // bricks are wide, so a wider picture has much more detail
  double least_cover = 0;   // of a cell, for it to get a brick
};

// A picture must keep its thin lines, and a letter the gaps between its strokes.
constexpr Manner kForPictures{1.5, 1.0 / 3};
constexpr Manner kForLetters{2, 0.52};

// A symbol for each pixel, row by row.
struct Symbols {
  int width = 0;
  int height = 0;
  std::string cells;

  char at(int x, int y) const { return cells[std::size_t{1} * y * width + x]; }
};

// By hue, since a dark or pale red is still red. ' ' is black.
char brick_like(Colour colour) {
  if (colour.alpha < 128) return '.';
  const double high = std::max({colour.red, colour.green, colour.blue});
  const double spread = high - std::min({colour.red, colour.green, colour.blue});
  if (high < 40) return ' ';
  if (spread < 0.2 * high || spread < 24) return high > 170 ? 'j' : 'k';
  const double degrees = std::atan2(std::sqrt(3.0) * (colour.green - colour.blue),
                                    2.0 * colour.red - colour.green - colour.blue) *
                         180 / std::numbers::pi;
  constexpr std::array<std::pair<double, char>, 6> kUpTo{
      {{-100, 'g'}, {-22, 'i'}, {15, 'd'}, {42, 'e'}, {72, 'h'}, {170, 'f'}}};
  for (const auto& [limit, symbol] : kUpTo) {
    if (degrees < limit) return symbol;
  }
  return 'g';
}

char commonest(const std::map<char, int>& counts) {
  const auto fewer = [](const auto& one, const auto& other) { return one.second < other.second; };
  return std::max_element(counts.begin(), counts.end(), fewer)->first;
}

void clear_background(Symbols& symbols) {
  std::map<char, int> edge;
  int length = 0;
  for (int y = 0; y < symbols.height; ++y) {
    for (int x = 0; x < symbols.width; ++x) {
      if (x > 0 && y > 0 && x < symbols.width - 1 && y < symbols.height - 1) continue;
      ++edge[symbols.at(x, y)];
      ++length;
    }
  }
  const char background = commonest(edge);
  const bool is_all = symbols.cells.find_first_not_of(background) == std::string::npos;
  if (edge[background] >= kBackgroundShare * length && !is_all) {
    std::replace(symbols.cells.begin(), symbols.cells.end(), background, '.');
  }
  std::replace(symbols.cells.begin(), symbols.cells.end(), ' ', 'k');
}

// In pixels; nothing if all is empty.
std::optional<Rect> subject_of(const Symbols& symbols) {
  std::optional<Rect> subject;
  for (int y = 0; y < symbols.height; ++y) {
    for (int x = 0; x < symbols.width; ++x) {
      const Rect pixel{1.0 * x, 1.0 * y, 1, 1};
      if (symbols.at(x, y) != '.') subject = subject.value_or(pixel).joined(pixel);
    }
  }
  return subject;
}

char symbol_for(const Symbols& symbols, const Rect& part, double least_cover) {
  std::map<char, int> counts;
  int pixels = 0;
  int covered = 0;
  const auto left = static_cast<int>(part.left);
  const auto top = static_cast<int>(part.top);
  for (int y = top; y < std::max(top + 1, static_cast<int>(part.bottom())); ++y) {
    for (int x = left; x < std::max(left + 1, static_cast<int>(part.right())); ++x, ++pixels) {
      if (symbols.at(x, y) == '.') continue;
      ++counts[symbols.at(x, y)];
      ++covered;
    }
  }
  return covered > least_cover * pixels ? commonest(counts) : '.';
}

Level lay_bricks(const Symbols& symbols, Manner manner) {
  Level level = empty_level();
  const std::optional<Rect> subject = subject_of(symbols);
  if (!subject) return level;
  const double columns_a_row = subject->width / subject->height / 2;
  const auto whole = [](double count, int most) {
    return std::clamp(static_cast<int>(std::lround(count)), 1, most);
  };
  // An even number, so that it stands in the middle.
  const int columns =
      2 * whole(kMosaicRows * columns_a_row * manner.most_stretch / 2, brickout::kColumns / 2);
  const int rows = whole(columns / columns_a_row, kMosaicRows);
  const Cell corner{(brickout::kColumns - columns) / 2, std::min(2, (kMosaicRows + 1 - rows) / 2)};
  const Vec size{subject->width / columns, subject->height / rows};
  for (const Cell cell : Block{{}, {columns - 1, rows - 1}}.cells()) {
    const Rect part{subject->left + cell.column * size.x, subject->top + cell.row * size.y, size.x,
                    size.y};
    level.bricks[Cell{corner.column + cell.column, corner.row + cell.row}.index()] =
        symbol_for(symbols, part, manner.least_cover);
  }
  return level;
}

}  // namespace

Level mosaic_of(const SmallPicture& picture) {
  Symbols symbols{picture.width, picture.height};
  for (const Colour pixel : picture.pixels) symbols.cells += brick_like(pixel);
  clear_background(symbols);
  return lay_bricks(symbols, kForPictures);
}

Level silhouette_of(const SmallPicture& picture, char symbol) {
  Symbols symbols{picture.width, picture.height};
  for (const Colour pixel : picture.pixels) {
    symbols.cells += std::max({pixel.red, pixel.green, pixel.blue}) > 127 ? symbol : '.';
  }
  return lay_bricks(symbols, kForLetters);
}

}  // namespace broadside::editors
