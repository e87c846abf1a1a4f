#include "draw/layout/layout.h"

#include <span>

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

// The width of its longest word. One of over kLongestWord ems is a name, or a script without
// spaces, and may be broken.
double longest_word(const Text& text, Ruler& ruler) {
  constexpr double kLongestWord = 12;
  std::size_t most_bytes = 0;
  for (std::string_view rest = text.text; !rest.empty();) {
    most_bytes = std::max(most_bytes, take_until(rest, ' ').size());
  }
  double longest = 0;
  for (std::string_view rest = text.text; !rest.empty();) {
    const std::string_view word = take_until(rest, ' ');
    if (3 * word.size() < 2 * most_bytes) continue;
    const double ems = ruler.measure(std::string(word), text.bold, Ruler::kEndless).x;
    if (ems <= kLongestWord) longest = std::max(longest, std::ceil(ems * text.size));
  }
  return longest;
}

// Large type on a narrow screen gives way, rather than break a word.
void shrink_to_keep_words_whole(Text& text, double width, Ruler& ruler) {
  if (text.size <= kSmallestType ||
      ruler.measure(text.text, text.bold, Ruler::kEndless).x * text.size <= width) {
    return;
  }
  const double longest = longest_word(text, ruler);
  if (longest > width) text.size = std::max(kSmallestType, std::floor(text.size * width / longest));
}

// The least at which no word of it is broken. A row of a set width is also kept to one line.
double unbroken_width(const Widget& widget, const Layout& layout, Ruler& ruler) {
  double content = widget.max_lines == 1 ? 0 : longest_word(widget.text, ruler);
  const bool is_one_line = widget.flow == Widget::Flow::row && widget.width > 0 && !widget.grows;
  for (const Widget& child : widget.children) {
    double width = unbroken_width(child, layout, ruler);
    if (is_one_line && !child.grows) width = std::max(width, layout.natural_width(child));
    content = is_one_line && content > 0 ? content + widget.gap + width : std::max(content, width);
  }
  return content > 0 ? content + 2 * widget.padding.x : 0;
}

// The widths in `line` leave `spare`, and each includes what its longest word has added to what it
// asked for. Those that grow share the spare, counting that addition as part of their share.
void share_spare_width(std::span<Widget> line, const std::vector<double>& added, double spare) {
  std::vector<double> head_starts;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at].grows) head_starts.push_back(added[at]);
  }
  std::sort(head_starts.begin(), head_starts.end());
  double share = 0;
  double count = 0;
  for (const double head_start : head_starts) {
    if (count > 0 && head_start > share) break;
    share = (spare += head_start) / ++count;
  }
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at].grows) line[at].box.width += std::max(0.0, share - added[at]);
  }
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
    if (widget.max_lines != 1) shrink_to_keep_words_whole(widget.text, inner, *ruler_);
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
    // Lines in mixed scripts differ in height, so the slack may make it higher by breaking it
    // elsewhere.
    ems = std::max(ruler_->measure(text.text, text.bold, width / text.size).y,
                   ruler_->measure(text.text, text.bold, (width + 2 * kTextSlack) / text.size).y);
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
    bool has_growers = false;
    std::vector<double> added;
    for (; end < children.size(); ++end) {
      Widget& child = children[end];
      const double asked = std::min(natural_width(child), width);
      const double wanted = std::clamp(unbroken_width(child, *this, *ruler_), asked, width);
      if (end > first && wanted + widget.gap > spare + 0.01) break;
      child.box.width = wanted;
      added.push_back(wanted - asked);
      spare -= wanted + widget.gap;
      has_growers = has_growers || child.grows;
    }
    share_spare_width(std::span(children).subspan(first, end - first), added, spare);
    const double left = has_growers ? 0 : spare * static_cast<int>(widget.align) / 2;
    top += fit_line(widget, first, end, {left, top}) + line_gap;
  }
  return top - line_gap;
}

double Layout::fit_grid(Widget& widget, double width) const {
  double widest = 1;
  for (const Widget& child : widget.children) {
    widest = std::max({widest, natural_width(child), unbroken_width(child, *this, *ruler_)});
  }
  const double columns = std::max(1.0, std::floor((width + widget.gap) / (widest + widget.gap)));
  for (Widget& child : widget.children) {
    child.box.width = (width + widget.gap) / columns - widget.gap;
  }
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

// A text inside a target gets no node: a screen reader reads the target's label in its place.
void Layout::place(Widget& widget, Vec corner, const Rect& clip, bool is_inside_target) {
  const Rect box{corner.x, corner.y, widget.box.width, widget.box.height};
  const double above =
      widget.sits_at_top ? widget.padding.y : std::round((box.height - widget.content_height) / 2);
  const Rect content{box.left + widget.padding.x, box.top + above, box.width - 2 * widget.padding.x,
                     widget.content_height};
  const bool is_active = widget.target.is_active();
  const bool is_mirrored = widget.is_mirrored.value_or(language().is_right_to_left());
  if (is_active || (widget.target.role != Target::Role::none && !is_inside_target)) {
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
    place(child, content.top_left() + child.box.top_left(), clip, is_inside_target || is_active);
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
