#include "draw/layout/icons.h"

#include <numbers>

namespace broadside {
namespace {

using Strokes = std::vector<std::vector<Vec>>;

// In a square from -10 to 10.
Strokes strokes_of(Icon icon) {
  switch (icon) {
    case Icon::left:
      return {{{3, -7}, {-4, 0}, {3, 7}}};
    case Icon::right:
      return {{{-3, -7}, {4, 0}, {-3, 7}}};
    case Icon::minus:
      return {{{-7, 0}, {7, 0}}};
    case Icon::plus:
      return {{{-7, 0}, {7, 0}}, {{0, -7}, {0, 7}}};
    case Icon::pause:
      return {{{-4, -7}, {-4, 7}}, {{4, -7}, {4, 7}}};
    case Icon::play:
      return {{{-5, -7}, {7, 0}, {-5, 7}, {-5, -7}}};
    case Icon::slower:
      return {{{-1, -6}, {-7, 0}, {-1, 6}}, {{7, -6}, {1, 0}, {7, 6}}};
    case Icon::faster:
      return {{{1, -6}, {7, 0}, {1, 6}}, {{-7, -6}, {-1, 0}, {-7, 6}}};
    case Icon::tick:
      return {{{-7, 0}, {-2, 5}, {7, -6}}};
    case Icon::bin:
      return {{{-8, -5}, {8, -5}},
              {{-3, -5}, {-2, -9}, {2, -9}, {3, -5}},
              {{-6, -5}, {-5, 9}, {5, 9}, {6, -5}}};
    case Icon::search:
      return {{{3, 3}, {8, 8}}};
    case Icon::pen:
      return {{{-8, 8}, {-7, 3}, {4, -8}, {8, -4}, {-3, 7}, {-8, 8}}};
  }
  return {};
}

}  // namespace

void draw_icon(DisplayList& list, Icon icon, Vec center, double size, Colour colour) {
  const double scale = size / 20;
  for (std::vector<Vec>& stroke : strokes_of(icon)) {
    for (Vec& point : stroke) point = center + point * scale;
    list.add(Path{.points = std::move(stroke), .stroke = colour, .width = 2.2 * scale});
  }
  if (icon != Icon::search) return;
  list.add(Oval{Circle{center - Vec{2, 2} * scale, 6 * scale}.bounds(), {}, colour, 2.2 * scale});
}

void draw_star(DisplayList& list, Vec center, double size, bool is_earned) {
  Path star{.fill = is_earned ? kLantern : Colour{},
            .stroke = is_earned ? kLantern : kMist,
            .width = std::max(1.0, size / 12),
            .closed = true};
  for (int corner = 0; corner < 10; ++corner) {
    const double angle = corner * std::numbers::pi / 5;
    const double reach = corner % 2 == 0 ? size : size * 0.45;
    star.points.push_back(center + Vec{std::sin(angle), -std::cos(angle)} * reach);
  }
  list.add(std::move(star));
}

}  // namespace broadside
