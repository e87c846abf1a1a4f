#include "web/canvas.h"

#include "engine/damage.h"
#include "engine/strings.h"

namespace broadside::web {
namespace {

// Pixels that rounding and smoothing may add to an item's bounds.
constexpr double kFringe = 2;

}  // namespace

void Canvas::set_size(int width, int height) {
  width_ = width;
  height_ = height;
  is_stale_ = true;
}

void Canvas::paint(DisplayList frame) {
  const double scale = width_ / kField.width;
  const auto reach = [scale](const Rect& rect) {
    return Rect{rect.left * scale, rect.top * scale, rect.width * scale, rect.height * scale}.grown(
        kFringe);
  };
  Damage damage(width_, height_);
  if (std::exchange(is_stale_, false)) damage.add(DisplayList::kEverywhere);
  for (const Rect& changed : changed_bounds(shown_, frame)) damage.add(reach(changed));
  shown_ = std::move(frame);

  std::vector<Rect> areas;
  for (const PixelRect& rect : damage.rects()) {
    areas.push_back({1.0 * rect.left, 1.0 * rect.top, 1.0 * rect.width, 1.0 * rect.height});
  }
  if (areas.empty()) return;
  painter_.call<void>("beginFrame", Script::array(areas));
  for (const DisplayList::Item& item : shown_.items()) {
    const auto meets = [bounds = reach(item.bounds)](const Rect& area) {
      return area.intersects(bounds);
    };
    if (std::any_of(areas.begin(), areas.end(), meets)) paint(item);
  }
  painter_.call<void>("unclip");
}

void Canvas::paint(const DisplayList::Item& item) {
  // Only an item that reaches the edge of its clip can have been cut, and clipping is slow.
  const Rect inside = item.clip.grown(-1e-6);
  const bool is_cut = !inside.contains(item.bounds.top_left()) ||
                      !inside.contains({item.bounds.right(), item.bounds.bottom()});
  if (is_cut) painter_.call<void>("clip", item.clip);
  std::visit([this](const auto& primitive) { this->paint(primitive); }, item.primitive);
  if (is_cut) painter_.call<void>("unclip");
}

void Canvas::paint(const Path& path) {
  static_assert(sizeof(Vec) == 2 * sizeof(double));
  const auto* coordinates = reinterpret_cast<const double*>(path.points.data());
  painter_.call<void>("path", emscripten::typed_memory_view(2 * path.points.size(), coordinates),
                      path.fill, path.stroke, path.width, path.closed);
}

void Canvas::paint(const Text& text) {
  painter_.call<void>("text", printable(text.text), text);
}

void Canvas::paint(const Stamp& stamp) {
  const int serial = serial_of(stamp.drawing);
  if (!painter_.call<bool>("hasDrawing", serial, stamp.scale)) {
    // No more than can show from anywhere on the field is kept.
    painter_.call<void>("beginDrawing", serial, stamp.scale,
                        stamp.drawing->bounds().clipped(kField.grown(kField.width)));
    for (const DisplayList::Item& item : stamp.drawing->items()) paint(item);
    painter_.call<void>("endDrawing");
  }
  painter_.call<void>("stamp", serial, stamp);
}

int Canvas::serial_of(const std::shared_ptr<const DisplayList>& drawing) {
  if (const auto known = serials_.find(drawing); known != serials_.end()) return known->second;
  std::erase_if(serials_, [](const auto& entry) { return entry.first.expired(); });
  return serials_[drawing] = ++latest_serial_;
}

}  // namespace broadside::web
