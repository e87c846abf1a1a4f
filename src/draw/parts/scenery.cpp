#include "draw/parts/scenery.h"

#include <fmt/core.h>

#include <algorithm>

namespace broadside {
namespace {

// A window that is being resized needs a new drawing only every so many units.
constexpr double kSizeStep = 20;
// Neighbouring strips share this much, so that no seam shows at any scale.
constexpr double kSeam = 4;

Rect rounded_out(const Rect& rect) {
  const auto down = [](double units) { return std::floor(units / kSizeStep + 1e-6) * kSizeStep; };
  return Rect::spanning({down(rect.left), down(rect.top)},
                        {-down(-rect.right()), -down(-rect.bottom())});
}

std::vector<Rect> strips_around(const Rect& hole, const Rect& area) {
  const Rect inner = hole.clipped(area);
  const Rect row{area.left, inner.top - kSeam, area.width, inner.height + 2 * kSeam};
  std::vector<Rect> strips{
      Rect::spanning(area.top_left(), {area.right(), inner.top}),
      Rect::spanning({area.left, inner.bottom()}, area.bottom_right()),
      Rect::spanning(row.top_left(), {inner.left, row.bottom()}).clipped(area),
      Rect::spanning({inner.right(), row.top}, row.bottom_right()).clipped(area)};
  std::erase_if(strips, [](const Rect& strip) { return strip.width * strip.height == 0; });
  return strips;
}

}  // namespace

void draw_scenery(DisplayList& list, const View& view, const std::string& name, Colour beyond,
                  const ScenerySketch& sketch, const std::optional<Rect>& hole) {
  const Rect& visible = view.framing.visible;
  if (!Stamp::kReach.encloses(visible)) list.add(Box{visible, beyond});
  const Rect area = rounded_out(visible).clipped(Stamp::kReach);
  const std::string key =
      fmt::format("{} {} {} {} {}", name, static_cast<int>(area.left), static_cast<int>(area.top),
                  static_cast<int>(area.width), static_cast<int>(area.height));
  const auto stamps = view.drawings.drawing(key, [&](DisplayList& pieces) {
    DisplayList whole;
    sketch(whole, area);
    for (const Rect& strip : hole ? strips_around(*hole, area) : std::vector{area}) {
      auto piece = std::make_shared<DisplayList>();
      piece->reserve(std::count_if(
          whole.items().begin(), whole.items().end(),
          [&](const DisplayList::Item& item) { return item.bounds.intersects(strip); }));
      for (const DisplayList::Item& item : whole.items()) {
        if (item.bounds.intersects(strip)) piece->add(item.primitive, item.clip.clipped(strip));
      }
      pieces.add(Stamp{std::move(piece)});
    }
  });
  for (const DisplayList::Item& item : stamps->items()) list.add(item.primitive);
}

}  // namespace broadside
