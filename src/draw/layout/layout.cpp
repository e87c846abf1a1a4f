#include "draw/layout/layout.h"

#include "core/text/language.h"
#include "core/text/strings.h"

namespace broadside {
namespace {

// Units. Text is measured at one size and painted at another, so it is given this much to spare.
constexpr double kTextSlack = 1;
constexpr double kWidestLineGap = 8;
constexpr double kScrollBarWidth = 4;

// The painters already swap the sides for text that itself reads from the right.
Align mirrored_align(const Text& text) {
  if (text.align == Align::center || starts_right_to_left(text.text)) return text.align;
  return text.align == Align::left ? Align::right : Align::left;
}

}  // namespace

double Layout::natural_width(const Widget& widget) const {
  if (widget.width > 0) return widget.width;
  double content = 0;
  if (const Text& text = widget.text; !text.text.empty()) {
    content = std::ceil(ruler_->measure(text.text, text.bold, Ruler::kEndless).x * text.size);
  }
  for (const Widget& child : widget.children) {
    const double width = natural_width(child);
    const bool is_beside = widget.flow == Widget::Flow::row && content > 0;
    content = is_beside ? content + widget.gap + width : std::max(content, width);
  }
  return std::max(widget.least.x, content + 2 * widget.padding.x);
}

double Layout::height_of(Widget& widget, double width) const {
  const double inner = std::max(1.0, width - 2 * widget.padding.x);
  if (widget.aspect > 0) {
    widget.content_height = std::round(inner / widget.aspect);
  } else if (!widget.text.text.empty()) {
    widget.content_height = text_height(widget, inner);
  } else if (widget.flow == Widget::Flow::column || widget.children.empty()) {
    widget.content_height = fit_column(widget, inner);
  } else {
    widget.content_height =
        widget.flow == Widget::Flow::row ? fit_row(widget, inner) : fit_grid(widget, inner);
  }
  widget.box.width = width;
  return widget.box.height = std::max(widget.least.y, widget.content_height + 2 * widget.padding.y);
}

double Layout::text_height(const Widget& widget, double width) const {
  const Text& text = widget.text;
  const Vec line = ruler_->measure(text.text, text.bold, Ruler::kEndless);
  double ems = line.y;
  if (line.x * text.size > width + 0.01 && widget.max_lines != 1) {
    ems = ruler_->measure(text.text, text.bold, width / text.size).y;
    if (widget.max_lines > 0) ems = std::min(ems, widget.max_lines * line.y);
  }
  return std::ceil(ems * text.size);
}

double Layout::fit_column(Widget& widget, double width) const {
  double top = 0;
  for (Widget& child : widget.children) {
    child.box.top = top;
    top += height_of(child, width) + widget.gap;
  }
  return std::max(0.0, top - widget.gap);
}

double Layout::fit_row(Widget& widget, double width) const {
  std::vector<Widget>& children = widget.children;
  const double line_gap = std::min(widget.gap, kWidestLineGap);
  double top = 0;
  for (std::size_t first = 0, end = 0; first < children.size(); first = end) {
    double spare = width + widget.gap;
    int growers = 0;
    for (; end < children.size(); ++end) {
      const double wanted = std::min(natural_width(children[end]), width);
      if (end > first && wanted + widget.gap > spare + 0.01) break;
      children[end].box.width = wanted;
      spare -= wanted + widget.gap;
      growers += children[end].grows ? 1 : 0;
    }
    for (std::size_t at = first; at < end; ++at) {
      if (children[at].grows) children[at].box.width += spare / growers;
    }
    const double left = growers > 0 ? 0 : spare * static_cast<int>(widget.align) / 2;
    top += fit_line(widget, first, end, {left, top}) + line_gap;
  }
  return top - line_gap;
}

double Layout::fit_grid(Widget& widget, double width) const {
  double widest = 1;
  for (const Widget& child : widget.children) widest = std::max(widest, natural_width(child));
  const double columns = std::max(1.0, std::floor((width + widget.gap) / (widest + widget.gap)));
  for (Widget& child : widget.children)
    child.box.width = (width + widget.gap) / columns - widget.gap;
  const std::size_t count = widget.children.size();
  const auto across = static_cast<std::size_t>(columns);
  double top = 0;
  for (std::size_t first = 0; first < count; first += across) {
    top += fit_line(widget, first, std::min(first + across, count), {0, top}) + widget.gap;
  }
  return top - widget.gap;
}

double Layout::fit_line(Widget& widget, std::size_t first, std::size_t end, Vec corner) const {
  double height = 0;
  for (std::size_t at = first; at < end; ++at) {
    Widget& child = widget.children[at];
    height = std::max(height, height_of(child, child.box.width));
  }
  for (std::size_t at = first; at < end; ++at) {
    Rect& box = widget.children[at].box;
    box = {corner.x, corner.y, box.width, height};
    corner.x += box.width + widget.gap;
  }
  return height;
}

void Layout::add(Widget widget, const Rect& box) {
  widget.box.height = std::max(height_of(widget, box.width), box.height);
  place(widget, box.top_left(), DisplayList::kEverywhere, false);
}

void Layout::add_scrolling(Widget widget, const Rect& box, double offset) {
  const double height = height_of(widget, box.width);
  const double most = std::max(0.0, height - box.height);
  scroll_area_ = {box, std::round(std::clamp(offset, 0.0, most)), most};
  if (most == 0) return add(std::move(widget), box);

  const std::size_t first = nodes_.size();
  place(widget, box.top_left() - Vec{0, scroll_area_.offset}, box, false);
  for (std::size_t at = first; at < nodes_.size(); ++at) nodes_[at].scrolls = true;
  const double length = std::min(box.height, std::max(28.0, box.height * box.height / height));
  const Rect thumb{language().is_right_to_left() ? box.left + 2 : box.right() - kScrollBarWidth - 2,
                   box.top + (box.height - length) * scroll_area_.offset / most, kScrollBarWidth,
                   length};
  const auto paint = [](DisplayList& list, const Rect& at) {
    list.add(Box{at, kMist.faded(0.6), kScrollBarWidth / 2});
  };
  pieces_.push_back({paint, {}, thumb, box});
}

// A target speaks for the texts inside it.
void Layout::place(Widget& widget, Vec corner, const Rect& clip, bool is_spoken_for) {
  const Rect box{corner.x, corner.y, widget.box.width, widget.box.height};
  const double above =
      widget.sits_at_top ? widget.padding.y : std::round((box.height - widget.content_height) / 2);
  const Rect content{box.left + widget.padding.x, box.top + above, box.width - 2 * widget.padding.x,
                     widget.content_height};
  const bool is_active = widget.target.is_active();
  const bool is_mirrored = widget.is_mirrored.value_or(language().is_right_to_left());
  if (is_active || (widget.target.role != Target::Role::none && !is_spoken_for)) {
    nodes_.push_back({std::move(widget.target), box});
  }
  if (box.intersects(clip) && (widget.paint || !widget.text.text.empty())) {
    widget.text.rect = content.grown(kTextSlack, 0);
    widget.text.rect.height += kTextSlack;
    widget.text.fit = Fit::wrap;
    if (is_mirrored) widget.text.align = mirrored_align(widget.text);
    pieces_.push_back(
        {std::move(widget.paint), std::move(widget.text), widget.aspect > 0 ? content : box, clip});
  }
  for (Widget& child : widget.children) {
    if (!child.is_mirrored) child.is_mirrored = is_mirrored;
    if (is_mirrored) child.box.left = content.width - child.box.right();
    place(child, content.top_left() + child.box.top_left(), clip, is_spoken_for || is_active);
  }
}

void Layout::draw(DisplayList& list) const {
  for (const Piece& piece : pieces_) {
    if (piece.paint && piece.clip.encloses(piece.box)) {
      piece.paint(list, piece.box);
    } else if (piece.paint) {
      DisplayList whole;
      piece.paint(whole, piece.box);
      list.add_scaled(std::move(whole), 1, {}, piece.clip);
    }
    if (!piece.text.text.empty()) list.add(piece.text, piece.clip);
  }
}

const Layout::Node* Layout::find(const std::string& id) const {
  for (const Node& node : nodes_) {
    if (node.target.is_active() && node.target.id == id) return &node;
  }
  return nullptr;
}

// The last is the innermost.
const Layout::Node* Layout::target_at(Vec point) const {
  const auto found = std::find_if(nodes_.rbegin(), nodes_.rend(), [&](const Node& node) {
    return node.target.is_active() && node.box.contains(point) &&
           (!node.scrolls || scroll_area_.box.contains(point));
  });
  return found == nodes_.rend() ? nullptr : &*found;
}

}  // namespace broadside
