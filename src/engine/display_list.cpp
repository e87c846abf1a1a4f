#include "engine/display_list.h"

namespace broadside {
namespace {

// Holds `rect` however it is turned about `pivot`.
Rect turned_any_way(const Rect& rect, Vec pivot) {
  const Vec far{std::max(pivot.x - rect.left, rect.right() - pivot.x),
                std::max(pivot.y - rect.top, rect.bottom() - pivot.y)};
  return Circle{pivot, length(far)}.bounds();
}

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
    return text.angle == 0 ? text.rect : turned_any_way(text.rect, text.rect.center());
  }
  Rect operator()(const Stamp& stamp) const {
    const Rect upright = Placing{stamp.scale, stamp.at}(stamp.drawing->bounds());
    if (stamp.angle == 0) return upright;
    // No point moves further than the arc that the farthest one travels.
    const Rect any_way = turned_any_way(upright, stamp.at);
    return upright.grown(std::abs(stamp.angle) * any_way.width / 2).clipped(any_way);
  }
};

struct Place {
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

Rect Stamp::kept_bounds() const {
  return drawing->bounds().clipped(kField.grown(kField.width));
}

void DisplayList::add(Primitive primitive, const Rect& clip) {
  const Rect whole = std::visit(BoundsOf{}, primitive);
  if (!whole.intersects(clip)) return;
  const Rect bounds = whole.clipped(clip);
  bounds_ = items_.empty() ? bounds : bounds_.joined(bounds);
  items_.push_back({bounds, clip, std::move(primitive)});
}

void DisplayList::add_behind_foreground(const DisplayList& other) {
  const auto first_new = std::ssize(items_);
  add_scaled(other, 1, {}, kEverywhere);
  if (!foreground_) return;
  std::rotate(items_.begin() + *foreground_, items_.begin() + first_new, items_.end());
  foreground_.reset();
}

void DisplayList::add_scaled(const DisplayList& other, double scale, Vec offset, const Rect& clip) {
  const Placing placed{scale, offset};
  for (const Item& item : other.items_) {
    Primitive primitive = item.primitive;
    std::visit(Place{placed}, primitive);
    add(std::move(primitive), placed(item.clip).clipped(clip));
  }
}

}  // namespace broadside
