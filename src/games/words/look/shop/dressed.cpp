#include "games/words/look/shop/dressed.h"

#include <algorithm>

namespace broadside::words {

void draw_dressed_background(DisplayList& list, const View& view, const Rect& walls) {
  const Rect& visible = view.framing.visible;
  const double scale = std::max(visible.width / kField.width, visible.height / kField.height);
  list.add(Box{visible, kBlack});  // the picture may be see-through
  list.add(Image{kPageBackgroundImage,
                 Rect::around(visible.center(), kField.width * scale, kField.height * scale)},
           visible);
  constexpr double kRail = 3;
  const Rect top{walls.left - kRail, walls.top - kRail, walls.width + 2 * kRail, kRail};
  for (const Rect& rail : {top, Rect{top.left, top.top, kRail, walls.height},
                           Rect{walls.right(), top.top, kRail, walls.height}}) {
    list.add(Box{rail, view.dress->slugs.front().metal});
  }
}

void draw_dressed_sheet(DisplayList& list, const View& view, const Rect& sheet) {
  list.add(Box{sheet.grown(2), view.dress->paper});
}

Colour draw_dressed_slug(DisplayList& list, const View& view, const Rect& box, int turn) {
  const PageDress::Slug& slug = view.dress->slugs.at(turn % 2);
  list.add(Box{box, slug.metal, 2, slug.type.faded(0.35)});
  return slug.type;
}

}  // namespace broadside::words
