#include "games/words/look/shop/sheet.h"

#include "core/random.h"
#include "games/words/look/book_page.h"
#include "games/words/look/shop/prop.h"

namespace broadside::words {
namespace {

constexpr double kSheetTop = 9;
constexpr double kSheetBottom = 420;
// The paper darkens toward its edge, over this many units.
constexpr int kAgedEdge = 22;
constexpr Colour kAgedPaper = rgb(0xd9bd8a);

// Handmade paper has no straight edge.
std::vector<Vec> deckled(const Rect& sheet) {
  Random random(2);
  const std::vector<Vec> corners = corners_of(sheet);
  std::vector<Vec> edge;
  for (std::size_t side = 0; side < corners.size(); ++side) {
    const Vec run = corners[(side + 1) % corners.size()] - corners[side];
    const Vec outward = with_length({run.y, -run.x}, 1);
    for (double along = 0; along < length(run); along += random.uniform(3, 9)) {
      edge.push_back(corners[side] + with_length(run, along) + outward * random.uniform(0, 1.5));
    }
  }
  return edge;
}

// A swelled rule on each side of a diamond and two leaves.
void draw_ornament(DisplayList& list, Vec at, double reach) {
  const auto fill = [&](std::vector<Vec> corners, double side, Colour colour) {
    for (Vec& corner : corners) corner = at + Vec{corner.x * side, corner.y};
    list.add(Path{.points = std::move(corners), .fill = colour, .closed = true});
  };
  fill({{-5, 0}, {0, -5}, {5, 0}, {0, 5}}, 1, kPrintersRed);
  for (const double side : {-1.0, 1.0}) {
    fill({{8, 0}, {12, -3.2}, {17, -3}, {25, 0}, {17, 3}, {12, 3.2}}, side, kPrintersRed);
    fill({{29, 0}, {44, -1.1}, {reach, 0}, {44, 1.1}}, side, kInk.faded(0.7));
  }
}

}  // namespace

Rect sheet_between(const Rect& walls, double margin) {
  return Rect{walls.left, kSheetTop, walls.width, kSheetBottom - kSheetTop}.grown(-margin / 3, 0);
}

Rect blank_part_of(const Rect& sheet) {
  return sheet.grown(-kAgedEdge - 4);
}

void draw_sheet(DisplayList& list, const Rect& sheet) {
  for (const double spread : {1.0, 3.0, 5.5}) {
    list.add(Box{sheet.grown(spread).moved({1.5, 3}), kBlack.faded(0.17), 2 * spread});
  }
  // The corner of the next sheet shows from underneath.
  list.add(Path{.points = {{sheet.left + 5, sheet.bottom() - 9},
                           {sheet.right() - 3, sheet.bottom() - 9},
                           {sheet.right() - 3, sheet.bottom() + 1},
                           {sheet.left + 5, sheet.bottom() + 7}},
                .fill = kAgedPaper.toward(kBlack, 0.16),
                .closed = true});
  list.add(Path{.points = deckled(sheet), .fill = kAgedPaper, .closed = true});
  for (int inset = 1; inset < kAgedEdge; ++inset) {
    const double age = 1 - 1.0 * inset / kAgedEdge;
    list.add(Box{.rect = sheet.grown(-inset),
                 .stroke = kSheetCream.toward(kAgedPaper, age * age),
                 .width = 3});
  }
  list.add(Box{sheet.grown(-kAgedEdge), kSheetCream});
  draw_ornament(list, {sheet.center().x, sheet.top + 11}, sheet.width * 0.3);
  draw_ornament(list, {sheet.center().x, sheet.bottom() - 15}, sheet.width * 0.16);
}

void draw_printed_words(DisplayList& list, const View& view, const Page& page,
                        const court::Wall& wall) {
  for (int index = 0; index < wall.size(); ++index) {
    if (wall[index].stands()) continue;
    Text word = word_on(page, index, view.high_contrast);
    word.colour = page.style_of(index).is_heading ? heading_ink_in(view) : ink_in(view);
    list.add(std::move(word));
  }
}

}  // namespace broadside::words
