#include "draw/parts/perk_badge.h"

#include <array>
#include <numbers>

#include "core/text/strings.h"

namespace broadside {
namespace {

// A charge moves in so many steps, so that the badge is seldom repainted.
constexpr int kChargeSteps = 16;

void draw_strokes(DisplayList& list, std::string_view icon, Vec center, double scale,
                  Colour colour) {
  const double width = std::max(1.1, 2 * scale);
  while (!icon.empty()) {
    const char command = icon.front();
    std::string_view numbers = icon.substr(1, icon.find_first_of("MOD", 1) - 1);
    icon.remove_prefix(1 + numbers.size());
    const auto next = [&] {
      return parse_whole<int>(take_until(numbers, ' ')).value_or(0) * scale;
    };
    const auto next_point = [&] { return center + Vec{next(), next()}; };
    if (command == 'M') {
      Path line{.stroke = colour, .width = width};
      while (!numbers.empty()) line.points.push_back(next_point());
      list.add(std::move(line));
      continue;
    }
    const Rect round = Circle{next_point(), next()}.bounds();
    list.add(Oval{round, command == 'D' ? colour : Colour{}, colour, width});
  }
}

void draw_charge(DisplayList& list, double charge, const Circle& rim) {
  const auto steps = static_cast<int>(charge * kChargeSteps);
  if (steps == 0) return;
  Path arc{.stroke = kWhite, .width = rim.radius / 6};
  for (int half_step = 0; half_step <= 2 * steps; ++half_step) {
    const double angle = half_step * std::numbers::pi / kChargeSteps;
    arc.points.push_back(rim.center + turned({0, -rim.radius}, angle));
  }
  list.add(std::move(arc));
}

}  // namespace

Colour colour_of(PerkFamily family) {
  constexpr std::array kColours{rgb(0xff9ad5), kLantern, rgb(0xff9457), rgb(0x6fd3ff)};
  return kColours[static_cast<int>(family)];
}

void draw_perk_badge(DisplayList& list, const PerkBadge& badge, Vec center, double size) {
  const Circle disc{center, size * 0.46};
  list.add(Oval{disc.bounds(), kInk.toward(badge.colour, badge.is_lit ? 0.42 : 0.1), badge.colour,
                std::max(1.0, size / 24)});
  draw_strokes(list, badge.icon, center, size / 34, badge.is_lit ? kWhite : badge.colour);
  draw_charge(list, badge.charge, disc);
  for (int pip = 0; pip < badge.level; ++pip) {
    const Vec at = center + Vec{(pip - (badge.level - 1) / 2.0) * size * 0.2, size * 0.41};
    list.add(Oval{Circle{at, size * 0.085}.bounds(), kPaper, kInk, size / 30});
  }
}

}  // namespace broadside
