#include "games/words/look/shop/shop.h"

#include "draw/parts/scenery.h"
#include "games/words/look/shop/dressed.h"
#include "games/words/look/shop/sheet.h"
#include "games/words/look/shop/table.h"
#include "games/words/look/shop/tools.h"

namespace broadside::words {
namespace {

// Nothing lies between the sheet and here, where the ball is played.
constexpr double kBelowThePaddle = 534;

// Brass rules along the three walls that turn the ball.
void draw_rails(DisplayList& list, const Lamplight& light, const Rect& walls) {
  constexpr double kRail = 5;
  const double foot = kBelowThePaddle - 14;
  const Rect head{walls.left - kRail, walls.top - kRail, walls.width + 2 * kRail, kRail};
  for (const Rect& rail : {Rect{head.left, head.top, kRail, foot - head.top},
                           Rect{walls.right(), head.top, kRail, foot - head.top}, head}) {
    list.add(Box{rail.moved({2, 2.5}), kBlack.faded(0.4)});
    const Colour brass = light.on(kBrass, rail.center()).toward(kBrass, 0.4);
    list.add(Box{rail, brass.toward(kBlack, 0.4)});
    list.add(Box{{rail.left, rail.top, rail.width - 1.5, rail.height - 1.5}, brass});
  }
  for (const double x : {walls.left - kRail / 2, walls.right() + kRail / 2}) {
    for (const double y : {head.center().y, foot}) {
      list.add(Box{Rect::around({x, y}, 9, 9), kBrightBrass, 2, kDarkBrass, 1, kBrass});
    }
  }
}

// Those beside the field show on a wide screen, and those above and below it on a tall one.
void draw_props(DisplayList& list, const Lamplight& light, const Rect& walls) {
  const auto at = [&](double x, double y, double angle) {
    return Prop{list, light, {x, y}, angle};
  };
  const double left = walls.left;
  const double right = walls.right();
  const double middle = walls.center().x;

  draw_type_case(at(middle, kBelowThePaddle + 62, 0), walls.width > 500 ? 9 : 8, 3);
  draw_pot_and_quill(at(middle - 362, kBelowThePaddle + 34, 0.06));
  draw_ink_ball(at(middle + 270, kBelowThePaddle + 36, 1.35));
  draw_loose_type(at(middle + 356, kBelowThePaddle + 36, 0.3));

  draw_proofs(at(left - 96, 150, -0.12));
  draw_loose_type(at(left - 62, 318, -0.4));
  draw_type_case(at(left - 290, 330, 0.05), 4, 8);
  draw_type_case(at(right + 112, 150, -0.04), 4, 6);
  draw_ink_slab(at(right + 80, 440, 0.08));
  draw_ink_ball(at(right + 76, 428, -0.3));
  draw_proofs(at(right + 270, 420, 0.2));

  draw_proofs(at(middle + 96, -116, -1.4));
  draw_loose_type(at(middle - 60, -34, 0));
  draw_pot_and_quill(at(middle - 150, -84, -0.3));
  draw_proofs(at(middle - 120, 790, 0.3));
  draw_ink_slab(at(middle + 110, 770, 1.4));
  draw_lantern(list, light.source());
}

}  // namespace

void draw_shop(DisplayList& list, const View& view, const Rect& walls, const Rect& sheet) {
  if (view.high_contrast) {
    list.add(Box{view.framing.visible, kSlate});
    list.add(Box{walls, kBlack});
    return list.add(Box{sheet, kWhite});
  }
  if (view.dress && view.dress->has_background) {
    draw_dressed_background(list, view, walls);
    return draw_dressed_sheet(list, view, sheet);
  }
  // The middle of the sheet, where most changes, is one flat colour and needs no bitmap.
  const Rect blank = blank_part_of(sheet);
  const auto sketch = [&](DisplayList& shop, const Rect& area) {
    const Lamplight light(walls);
    draw_table(shop, light, area);
    draw_props(shop, light, walls);
    draw_sheet(shop, sheet);
    draw_rails(shop, light, walls);
  };
  draw_scenery(list, view, "print shop", rgb(0x1a1210), sketch, blank.grown(-3));
  if (view.dress) return draw_dressed_sheet(list, view, sheet);
  list.add(Box{blank, kSheetCream});
}

}  // namespace broadside::words
