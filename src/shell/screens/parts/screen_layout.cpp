#include "shell/screens/parts/screen_layout.h"

namespace broadside::shell {
namespace {

constexpr double kPageMargin = 14;
constexpr double kPanelMargin = 8;
constexpr double kMostFixedShare = 0.42;  // of the height, for a header and a footer

}  // namespace

double ScreenLayout::page_width(double widest) const {
  return std::min(kit_.room(widest), shape_.safe.width - 2 * kPageMargin);
}

void ScreenLayout::add_page(Page page) {
  const Rect& room = shape_.safe;
  const double side = std::floor((room.width - page_width(page.widest)) / 2);
  const double air = room.height < 500 ? 6 : 12;
  const auto measured = [&](Widget& part, double above_and_below) {
    part = column_of(0, std::move(part));
    part.padding = {side, above_and_below};
    return part.is_empty() ? 0 : height_of(part, room.width);
  };
  const double above = measured(page.header, air);
  const double below = measured(page.footer, air);
  const double height = measured(page.body, 4);
  page.body.sits_at_top = !page.is_centred;
  const bool fits = above + height + below <= room.height;
  if (!fits && above + below > kMostFixedShare * room.height) {
    Widget all = column_of(0, std::move(page.header), std::move(page.footer), std::move(page.body));
    return add_scrolling(std::move(all), room, scroll_);
  }
  add(std::move(page.header), {room.left, room.top, room.width, above});
  add_scrolling(std::move(page.body),
                {room.left, room.top + above, room.width, room.height - above - below}, scroll_);
  add(std::move(page.footer), {room.left, room.bottom() - below, room.width, below});
}

void ScreenLayout::add_panel(Widget content, double widest, const Rect& room,
                             std::optional<double> top) {
  const Rect within = room.grown(-kPanelMargin);
  content.padding = {16, 12};
  const double width = std::min(widest, within.width);
  const double height = std::min(height_of(content, width), within.height);
  Rect box = Rect::around(within.center(), width, height);
  box.top =
      std::round(std::max(within.top, std::min(top.value_or(box.top), within.bottom() - height)));
  const Colour edge = kit_.high_contrast ? kWhite : kPewter;
  add({.paint =
           [edge](DisplayList& list, const Rect& at) {
             list.add(Box{at, kInk.faded(0.95), 10, edge});
           }},
      box);
  add_scrolling(std::move(content), box, scroll_);
}

}  // namespace broadside::shell
