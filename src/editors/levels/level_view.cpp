#include "editors/levels/level_view.h"

#include "court/look/images.h"
#include "editors/levels/palette.h"

namespace broadside::editors {
namespace {

using brickout::kColumns;
using brickout::kRows;
using Layer = Brush::Layer;

constexpr Colour kGround = rgb(0x070b12);

void draw_cross(DisplayList& list, const Rect& place) {
  const Rect mark = Rect::around(place.center(), 0.5 * place.height, 0.5 * place.height);
  for (const auto& [colour, width] : {std::pair{kBlack, 5.0}, std::pair{kSignalRed, 2.5}}) {
    list.add(
        Path{.points = {mark.top_left(), mark.bottom_right()}, .stroke = colour, .width = width});
    list.add(Path{.points = {{mark.right(), mark.top}, {mark.left, mark.bottom()}},
                  .stroke = colour,
                  .width = width});
  }
}

void draw_frame(DisplayList& list, const Rect& place, Colour colour) {
  list.add(Box{place.grown(2), {}, 2, kBlack, 4});
  list.add(Box{place.grown(1), {}, 2, colour, 2});
}

}  // namespace

Rect LevelView::place_of(Cell cell) const {
  const Vec size{box.width / kColumns, box.height / kRows};
  return {box.left + cell.column * size.x, box.top + cell.row * size.y, size.x, size.y};
}

Cell LevelView::cell_nearest(Vec point) const {
  const auto among = [](double share, int count) {
    return static_cast<int>(std::clamp(share * count, 0.0, count - 1.0));
  };
  return {among((point.x - box.left) / box.width, kColumns),
          among((point.y - box.top) / box.height, kRows)};
}

void LevelView::draw_thumbnail(DisplayList& list, const Level& level) const {
  list.add(Box{box, kGround});
  for (const Cell cell : Block{}.cells()) {
    const char symbol = level.bricks[cell.index()];
    if (symbol != '.') list.add(Box{place_of(cell), court::chip_colour(symbol)});
  }
}

void LevelView::draw_easel(DisplayList& list, const Easel& easel,
                           const std::vector<int>& sealed) const {
  list.add(Box{box, kGround, 0, kPewter});
  for (int column = 1; column < kColumns; ++column) {
    const bool is_middle = 2 * column == kColumns;
    const Colour middle = easel.mirrors ? kLantern : kPewter;
    list.add(
        Box{{place_of(Cell{column, 0}).left, box.top, 1, box.height}, is_middle ? middle : kSlate});
  }
  for (int row = 1; row < kRows; ++row) {
    list.add(Box{{box.left, place_of(Cell{0, row}).top, box.width, 1}, kSlate});
  }
  const bool is_on_bonuses = easel.brush().layer == Layer::bonuses;
  for (const Cell cell : Block{}.cells()) {
    const Rect place = place_of(cell);
    if (const char brick = symbol_at(easel.level(), Layer::bricks, cell); brick != '.') {
      list.add(Image{image_for({Layer::bricks, brick}), place, is_on_bonuses ? 0.45 : 1});
    }
    if (const char bonus = symbol_at(easel.level(), Layer::bonuses, cell); bonus != '.') {
      const double width = place.width * (is_on_bonuses ? 1 : 0.7);
      list.add(Image{image_for({Layer::bonuses, bonus}),
                     Rect::around(place.center(), width, width / 2)});
    }
  }
  for (const int index : sealed) draw_cross(list, place_of(Cell::at(index)));
  if (const std::optional<Block>& selection = easel.selection()) {
    list.add(Box{place_of(*selection), kSeaGreen.faded(0.18)});
    draw_frame(list, place_of(*selection), kSeaGreen);
  }
}

void LevelView::draw_cursor(DisplayList& list, const Easel& easel, Cell cell,
                            bool is_under_finger) const {
  const Rect place = place_of(cell);
  if (is_under_finger) {
    list.add(Box{{box.left, place.top, box.width, place.height}, kWhite.faded(0.16)});
    list.add(Box{{place.left, box.top, place.width, box.height}, kWhite.faded(0.16)});
  }
  if (easel.mirrors && easel.tool() != Easel::Tool::move) {
    draw_frame(list, place_of(cell.mirrored()), kMist);
  }
  draw_frame(list, place, kWhite);
}

}  // namespace broadside::editors
