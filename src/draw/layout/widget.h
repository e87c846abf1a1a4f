// A screen as a tree of rows and columns. It says what is there; layout.h says where.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "draw/display_list.h"

namespace broadside {

// The smallest text and the smallest thing to press, in units.
inline constexpr double kSmallestType = 14;
inline constexpr double kSmallestTarget = 44;

// What a widget is to the player, and to a screen reader.
struct Target {
  enum class Role { none, heading, text, button, toggle, stepper, slider, text_box };

  Role role = Role::none;
  std::string id;  // the same from frame to frame, and unique on its screen
  std::string label;
  std::string value;
  bool is_on = false;
  bool is_part = false;  // of another target, which takes the focus for it
  std::function<void()> choose;
  std::function<void(int)> adjust;        // by -1 or 1
  std::function<void(double)> slide;      // to a share of its width
  std::function<void(std::string)> edit;  // to a new value

  bool is_active() const { return role > Role::text; }
  bool takes_focus() const { return is_active() && !is_part; }
};

struct Widget {
  using Paint = std::function<void(DisplayList&, const Rect&)>;
  enum class Flow {
    column,
    row,   // a child that does not fit starts another line
    grid,  // as many equal columns as the widest child leaves room for
  };

  Flow flow = Flow::column;
  std::vector<Widget> children;
  double gap = 0;
  Align align = Align::left;  // of a row's lines

  Text text;          // in place of children; its `rect` and `fit` are the layout's to set
  int max_lines = 0;  // after which a player's own text ends in an ellipsis

  // Whether its rows run from the right. If it is empty, they run as its parent's do, and a
  // screen's run as the language reads.
  std::optional<bool> is_mirrored;

  Paint paint;  // behind what it holds
  Target target;

  Vec padding;
  double width = 0;          // that it asks a row or grid for; if 0, what it holds on one line
  Vec least;                 // the smallest size that it takes
  double aspect = 0;         // width to height, for a picture
  bool grows = false;        // it takes a share of a row's spare width
  bool sits_at_top = false;  // rather than in the middle of a box that is too high

  // These two are set by the layout.
  Rect box;
  double content_height = 0;

  Widget&& growing(double from_width = 0) && {
    grows = true;
    if (from_width > 0) width = from_width;
    return std::move(*this);
  }
  Widget&& at_top() && {
    sits_at_top = true;
    return std::move(*this);
  }
  Widget&& aligned(Align to) && {
    align = text.align = to;
    return std::move(*this);
  }
  // For controls whose order means something, as those of a timeline do.
  Widget&& never_mirrored() && {
    is_mirrored = false;
    return std::move(*this);
  }
  Widget&& coloured(Colour colour) && {
    text.colour = colour;
    return std::move(*this);
  }
  Widget&& cut_after(int lines) && {
    max_lines = lines;
    return std::move(*this);
  }

  bool is_empty() const { return children.empty() && text.text.empty() && !paint; }
  // An empty one is left out, so that it takes no gap.
  void add(Widget child) {
    if (!child.is_empty()) children.push_back(std::move(child));
  }
};

template <class... Children>
Widget flowing(Widget::Flow flow, double gap, Children... children) {
  Widget widget{.flow = flow, .gap = gap};
  (widget.add(std::move(children)), ...);
  return widget;
}

template <class... Children>
Widget column_of(double gap, Children... children) {
  return flowing(Widget::Flow::column, gap, std::move(children)...);
}

template <class... Children>
Widget row_of(double gap, Children... children) {
  return flowing(Widget::Flow::row, gap, std::move(children)...);
}

inline Widget grid_of(double gap) {
  return flowing(Widget::Flow::grid, gap);
}

}  // namespace broadside
