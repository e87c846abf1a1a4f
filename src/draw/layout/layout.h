// Gives widgets their places on a screen, and draws them there.
#pragma once

#include <vector>

#include "draw/layout/ruler.h"
#include "draw/layout/widget.h"

namespace broadside {

class Layout {
 public:
  // A target or a text, where it stands.
  struct Node {
    Target target;
    Rect box;
    bool scrolls = false;
  };

  // The one part of a screen that may hold more than it shows.
  struct ScrollArea {
    Rect box;
    double offset = 0;
    double most = 0;
  };

  explicit Layout(Ruler& ruler) : ruler_(&ruler) {}

  // The width of all that it holds, on one line.
  double natural_width(const Widget& widget) const;
  // Also works out the boxes of all that it holds.
  double height_of(Widget& widget, double width) const;

  void add(Widget widget, const Rect& box);
  // From the top of `box`, less `offset`, which is first brought within range.
  void add_scrolling(Widget widget, const Rect& box, double offset);

  void draw(DisplayList& list) const;

  // In reading order.
  const std::vector<Node>& nodes() const { return nodes_; }
  const ScrollArea& scroll_area() const { return scroll_area_; }
  // Each is null if there is none.
  const Node* find(const std::string& id) const;
  const Node* target_at(Vec point) const;

 private:
  struct Piece {
    Widget::Paint paint;
    Text text;
    Rect box;
    Rect clip;
  };

  double text_height(const Widget& widget, double width) const;
  double fit_column(Widget& widget, double width) const;
  double fit_row(Widget& widget, double width) const;
  double fit_grid(Widget& widget, double width) const;
  // The children from `first` to `end` have their widths. Returns the height of their line.
  double fit_line(Widget& widget, std::size_t first, std::size_t end, Vec corner) const;
  void place(Widget& widget, Vec corner, const Rect& clip, bool is_inside_target);

  Ruler* ruler_;
  std::vector<Piece> pieces_;
  std::vector<Node> nodes_;
  ScrollArea scroll_area_;
};

}  // namespace broadside
