#include "games/pirates/look/backdrop/sea.h"

#include <fmt/core.h>

#include "core/sine.h"

namespace broadside::pirates {
namespace {

// `near` runs from 0 at the horizon to 1 at the foot of the field.
double sea_y(double near) {
  return kHorizon + kSea.height * near;
}

// A glint of the moon's path, which widens as it nears.
struct Glint {
  Vec at;
  double length = 0;
  double thickness = 0;
  double light = 0;

  static Glint any(Random& random, double from = 0.02, double to = 1) {
    const double near = std::pow(random.uniform(from, to), 1.7);
    const double aside = random.uniform(-1, 1);
    const double off = aside * random.uniform(0.1, 1);
    return {{kMoon.center.x + off * (72 + 100 * near), sea_y(near)},
            random.uniform(8, 30) * (0.7 + 1.5 * near),
            0.8 + 1.9 * near,
            (1 - std::abs(off)) * (0.9 - 0.5 * near)};
  }
};

// A filled band is much quicker to paint than a stroke with as many joins.
Path band_under(const std::vector<Vec>& edge, double depth, Colour colour) {
  Path band = filled(edge, colour);
  std::for_each(edge.rbegin(), edge.rend(), [&](Vec point) {
    band.points.push_back(point + Vec{0, depth});
  });
  return band;
}

// Long swells, each lit along its back and darker than the one behind.
void draw_swells(DisplayList& list, const NightColours& colours, const Rect& sea) {
  constexpr double kSwellsOnField = 22.5;
  Random random(11);
  for (int swell = 1;; ++swell) {
    const double near = std::pow(swell / kSwellsOnField, 1.8);
    if (sea_y(near) - 9 * near > sea.bottom()) return;
    const double phase = random.uniform(0, 1);
    const double length = 70 + 260 * near;
    const auto crest = [&](double x) {
      const double wave = sine(x / length + phase) + 0.5 * sine(x / length * 2.3 + phase * 5);
      return Vec{x, sea_y(near) + wave * (0.3 + 6 * near)};
    };
    std::vector<Vec> back;
    for (double x = sea.left; x < sea.right() + 10; x += 10) back.push_back(crest(x));
    // The face reaches under the next swell, however that one rolls.
    const Colour face =
        colours.far_sea.toward(colours.near_sea, std::sqrt(near) + (swell % 2) * 0.05);
    list.add(band_under(back, 4 + 48 * near, face), sea);
    for (const double depth : {6, 14}) {
      list.add(band_under(back, depth * near, colours.halo.faded(0.025)), sea);
    }
    list.add(band_under(back, 0.6 + near, colours.halo.faded(0.07 + 0.05 * std::min(near, 1.0))),
             sea);
  }
}

// Each size of a stamp is painted once, so there should be few.
double in_tenths(double scale) {
  return std::round(scale * 10) / 10;
}

}  // namespace

void draw_sea(DisplayList& list, const NightColours& colours, const Rect& area) {
  const Rect sea = sea_in(area);
  list.add(Box{.rect = sea, .fill = colours.far_sea, .fade_to = colours.near_sea});
  draw_swells(list, colours, sea);
  list.add(Glow{Rect::around({kMoon.center.x, kHorizon}, 420, 760), colours.halo.faded(0.36)}, sea);
  list.add(Glow{Rect::around({kMoon.center.x, kHorizon}, 300, 50), colours.moon.faded(0.4)}, sea);
  Random random(13);
  for (int ripple = 0; ripple < 1200; ++ripple) {
    const double near = std::pow(random.uniform(0.05, 1.5), 1.8);
    const Vec at{random.uniform(-kField.width, 2 * kField.width), sea_y(near)};
    const double length = random.uniform(14, 40) * (0.6 + 1.6 * near);
    const Colour colour = colours.halo.faded(random.uniform(0.05, 0.17) / std::max(near, 1.0));
    list.add(sliver(at, length, 0.6 + near, colour, 2 * near), sea);
  }
  for (int count = 0; count < 340; ++count) {
    // The last few carry the moon's path on past the foot of the field.
    const Glint glint = count < 300 ? Glint::any(random) : Glint::any(random, 1, 1.35);
    list.add(
        sliver(glint.at, glint.length, glint.thickness, colours.moon.faded(glint.light * 0.75)),
        sea);
  }
}

void draw_waves(DisplayList& list, const NightColours& colours, double seconds,
                DrawingCache& drawings) {
  Random random(29);
  for (int count = 0; count < 26; ++count) {
    const Glint glint = Glint::any(random);
    const double light = pulse(seconds, 2 + count * 0.05, random.uniform(0, 1));
    const auto sketch = [&](DisplayList& drawing) {
      drawing.add(sliver({}, glint.length * 1.5, glint.thickness * 1.4, colours.moon));
    };
    list.add(
        Stamp{.drawing = drawings.drawing(fmt::format("{} glint {}", colours.name, count), sketch),
              .at = glint.at,
              .scale = in_tenths(0.5 + 0.5 * light),
              .opacity = light * std::min(1.0, glint.light + 0.25)});
  }
  for (int wave = 0; wave < 13; ++wave) {
    const double near = (wave + 2) / 15.0;
    const double x = random.uniform(0, kField.width);
    const double phase = random.uniform(0, 1);
    const double age = std::fmod(stepped(seconds, phase) / 9 + phase, 1);
    const double light = sine(age / 2);
    const auto sketch = [&](DisplayList& drawing) {
      drawing.add(sliver({}, 30 + 60 * near, 0.8 + 1.4 * near, colours.halo, 3.5 * near));
    };
    list.add(
        Stamp{.drawing = drawings.drawing(fmt::format("{} wave {}", colours.name, wave), sketch),
              .at = {x + 30 * near * age, sea_y(near)},
              .scale = in_tenths(0.6 + 0.4 * light),
              .opacity = 0.4 * light});
  }
}

}  // namespace broadside::pirates
