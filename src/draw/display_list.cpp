#include "draw/display_list.h"

namespace broadside {
namespace {

// Around `rect` once it is turned about `pivot`.
Rect turned_bounds(const Rect& rect, Vec pivot, double angle) {
  if (angle == 0) return rect;
  const Vec across = turned(Vec{rect.width, 0}, angle);
  const Vec down = turned(Vec{0, rect.height}, angle);
  return Rect::around(pivot + turned(rect.center() - pivot, angle),
                      std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y));
}

// Scales about the origin, and then moves.
struct Placing {
  double scale;
  Vec offset;

  Vec operator()(Vec point) const { return point * scale + offset; }
  Rect operator()(const Rect& rect) const {
    const Vec corner = (*this)(rect.top_left());
    return {corner.x, corner.y, rect.width * scale, rect.height * scale};
  }
};

struct BoundsOf {
  Rect operator()(const Box& box) const { return box.rect; }
  Rect operator()(const Oval& oval) const { return oval.rect.grown(oval.width / 2); }
  Rect operator()(const Glow& glow) const { return glow.rect; }
  Rect operator()(const Image& image) const { return image.rect; }
  Rect operator()(const Path& path) const {
    if (path.points.empty()) return {};
    Rect bounds = Rect::spanning(path.points.front(), path.points.front());
    for (const Vec point : path.points) bounds = bounds.joined(Rect::spanning(point, point));
    return bounds.grown(path.width / 2);
  }
  Rect operator()(const Text& text) const {
    return turned_bounds(text.rect, text.rect.center(), text.angle);
  }
  Rect operator()(const Stamp& stamp) const { return stamp.bounds(); }
};

struct PlacePrimitive {
  Placing placed;

  void operator()(Box& box) const {
    box.rect = placed(box.rect);
    box.radius *= placed.scale;
    box.width *= placed.scale;
  }
  void operator()(Oval& oval) const {
    oval.rect = placed(oval.rect);
    oval.width *= placed.scale;
  }
  void operator()(Glow& glow) const { glow.rect = placed(glow.rect); }
  void operator()(Image& image) const { image.rect = placed(image.rect); }
  void operator()(Path& path) const {
    for (Vec& point : path.points) point = placed(point);
    path.width *= placed.scale;
  }
  void operator()(Text& text) const {
    text.rect = placed(text.rect);
    text.size *= placed.scale;
  }
  void operator()(Stamp& stamp) const {
    stamp.at = placed(stamp.at);
    stamp.scale *= placed.scale;
  }
};

}  // namespace

Rect Stamp::bounds() const {
  return turned_bounds(Placing{scale, at}(drawing->bounds()), at, angle);
}

Rect Stamp::kept_bounds() const {
  return drawing->bounds().clipped(kReach);
}

void DisplayList::add(Primitive primitive, const Rect& clip) {
  const Rect whole = std::visit(BoundsOf{}, primitive);
  if (!whole.intersects(clip)) return;
  const Rect bounds = whole.clipped(clip);
  bounds_ = items_.empty() ? bounds : bounds_.joined(bounds);
  items_.push_back({bounds, clip, std::move(primitive)});
}

void DisplayList::add_behind_foreground(DisplayList other) {
  const auto first_new = std::ssize(items_);
  add_scaled(std::move(other), 1, {}, kEverywhere);
  if (!foreground_) return;
  std::rotate(items_.begin() + *foreground_, items_.begin() + first_new, items_.end());
  foreground_.reset();
}

void DisplayList::add_scaled(DisplayList other, double scale, Vec offset, const Rect& clip) {
  const Placing placed{scale, offset};
  for (Item& item : other.items_) {
    std::visit(PlacePrimitive{placed}, item.primitive);
    add(std::move(item.primitive), placed(item.clip).clipped(clip));
  }
}

}  // namespace broadside
