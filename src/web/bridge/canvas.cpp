#include "web/bridge/canvas.h"

#include "core/text/strings.h"
#include "draw/ahead.h"

namespace broadside::web {

void Canvas::paint(DisplayList frame) {
  const std::vector<PixelRect> changed = shown_.replace_with(std::move(frame));
  if (changed.empty()) return;
  JsValue areas = JsValue::array();
  std::vector<Rect> reaches;
  for (const PixelRect& area : changed) {
    areas.call<void>("push", area.rect());
    reaches.push_back(shown_.reach_of(area));
  }
  painter_.call<void>("beginFrame", areas);
  for (const DisplayList::Item& item : shown_.items()) {
    const auto meets = [&](const Rect& reach) { return reach.intersects(item.bounds); };
    if (!is_unseen(item) && std::any_of(reaches.begin(), reaches.end(), meets)) paint(item);
  }
  painter_.call<void>("unclip");
}

void Canvas::paint(const DisplayList::Item& item) {
  if (item.is_cut()) painter_.call<void>("clip", item.clip);
  std::visit([this](const auto& primitive) { this->paint(primitive); }, item.primitive);
  if (item.is_cut()) painter_.call<void>("unclip");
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
    painter_.call<void>("beginDrawing", serial, stamp.scale, stamp.kept_bounds());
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
