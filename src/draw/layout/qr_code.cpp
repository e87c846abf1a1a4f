#include "draw/layout/qr_code.h"

#include <cmath>

namespace broadside {
namespace {

// The quiet zone that a reader needs on each side, in modules.
constexpr int kQrMargin = 4;

// Each run of dark modules in a row is one box.
void draw_qr_modules(DisplayList& list, const QrCode& code, Vec corner, double module) {
  for (int row = 0; row < code.side; ++row) {
    for (int first = 0, end = 0; first < code.side; first = ++end) {
      while (end < code.side && code.is_dark[row * code.side + end]) ++end;
      if (end == first) continue;
      list.add(
          Box{{corner.x + first * module, corner.y + row * module, (end - first) * module, module},
              kBlack});
    }
  }
}

}  // namespace

Widget qr_code_widget(const QrCode& code, double side, double scale) {
  const int modules = code.side + 2 * kQrMargin;
  const double module = std::max(1.0, std::floor(side * scale / modules)) / scale;
  const double whole = modules * module;
  Widget widget{.width = whole, .least = {whole, whole}};
  widget.paint = [&code, module, whole, scale](DisplayList& list, const Rect& box) {
    const auto on_pixel = [&](double middle) {
      return std::round((middle - whole / 2) * scale) / scale;
    };
    const Vec corner{on_pixel(box.center().x), on_pixel(box.center().y)};
    list.add(Box{{corner.x, corner.y, whole, whole}, kWhite});
    draw_qr_modules(list, code, corner + Vec{1, 1} * (kQrMargin * module), module);
  };
  return widget;
}

}  // namespace broadside
