// A layout that knows its screen, and the two frames that menus are set in.
#pragma once

#include "draw/layout/kit.h"
#include "draw/layout/layout.h"
#include "draw/layout/screen_shape.h"

namespace broadside::shell {

// Widths of a page, at the usual size of text.
inline constexpr double kNarrowPage = 560;
inline constexpr double kWidePage = 1040;

class ScreenLayout : public Layout {
 public:
  struct Page {
    Widget header;
    Widget body;
    Widget footer;
    double widest = kNarrowPage;
    bool is_centred = false;  // a body that leaves room to spare
  };

  ScreenLayout(Ruler& ruler, Kit kit, const ScreenShape& shape, double scroll)
      : Layout(ruler), kit_(std::move(kit)), shape_(shape), scroll_(scroll) {}

  const Kit& kit() const { return kit_; }
  const ScreenShape& shape() const { return shape_; }
  double scroll() const { return scroll_; }
  // Of what a page holds.
  double page_width(double widest) const;

  // The body scrolls. Where the other two would leave it little room, they scroll with it.
  void add_page(Page page);
  // On a plate within `room`, as near to `top` as it can be, or else in the middle. It scrolls if
  // it is too high.
  void add_panel(Widget content, double widest, const Rect& room, std::optional<double> top = {});

 private:
  Kit kit_;
  ScreenShape shape_;
  double scroll_;
};

}  // namespace broadside::shell
