// Hands page/paint/painter.js the part of each frame that differs from the last.
#pragma once

#include <map>
#include <memory>
#include <utility>

#include "draw/painting/shown_frame.h"
#include "web/bridge/js_value.h"

namespace broadside::web {

class Canvas {
 public:
  explicit Canvas(JsValue painter) : painter_(std::move(painter)) {}

  // In pixels, with `scale` of them to a unit. The next frame is painted whole.
  void set_size(int width, int height, double scale) { shown_.set_size(width, height, scale); }
  void paint(DisplayList frame);

 private:
  void paint(const DisplayList::Item& item);
  void paint(const Box& box) { painter_.call<void>("box", box); }
  void paint(const Oval& oval) { painter_.call<void>("oval", oval); }
  void paint(const Glow& glow) { painter_.call<void>("glow", glow); }
  void paint(const Image& image) { painter_.call<void>("image", image); }
  void paint(const Path& path);
  void paint(const Text& text);
  void paint(const Stamp& stamp);
  int serial_of(const std::shared_ptr<const DisplayList>& drawing);

  JsValue painter_;
  ShownFrame shown_;
  // The painter knows a drawing by a number, since an address may be used again.
  std::map<std::weak_ptr<const DisplayList>, int, std::owner_less<>> serials_;
  int latest_serial_ = 0;
};

}  // namespace broadside::web
