#include "games/pirates/look/backdrop/sky.h"

namespace broadside::pirates {
namespace {

Path sparkle(Vec center, double size, Colour colour) {
  Path path{.fill = colour, .closed = true};
  for (const Vec arm : {Vec{0, -1}, Vec{1, 0}, Vec{0, 1}, Vec{-1, 0}}) {
    path.points.push_back(center + arm * size);
    path.points.push_back(center + (arm + Vec{-arm.y, arm.x}) * (size * 0.16));
  }
  return path;
}

Vec any_point(const Rect& within, Random& random) {
  const double x = random.uniform(within.left, within.right());
  return {x, random.uniform(within.top, within.bottom())};
}

void draw_stars(DisplayList& list, Random& random) {
  for (int star = 0; star < 700; ++star) {
    Vec at = any_point({0, 0, kField.width, kHorizon - 30}, random);
    // Every other one joins a band that climbs from the left.
    if (star % 2 == 0) at.y = 215 - at.x * 0.42 + (at.y - 130) * random.uniform(0, 0.4);
    const double size = random.uniform(0.7, star % 7 == 1 ? 2.3 : 1.3);
    const double clear_of_moon = std::min(1.0, length(at - kMoon.center) / 260);
    const double light =
        random.uniform(0.4, 1) * clear_of_moon * clear_of_moon * (1.25 - at.y / kHorizon);
    list.add(Oval{Rect::around(at, size, size), kFoam.faded(light)});
  }
}

// A thinner scatter over the sky that is beyond the field.
void draw_outer_stars(DisplayList& list, const Rect& area) {
  const Rect sky{-kField.width, -kField.width, 3 * kField.width, kField.width + kHorizon - 30};
  Random random(17);
  for (int star = 0; star < 3000; ++star) {
    const Vec at = any_point(sky, random);
    const double size = random.uniform(0.7, star % 7 == 1 ? 2.4 : 1.4);
    const double light = random.uniform(0.3, 1) * std::min(1.0, 1.25 - at.y / kHorizon);
    if (kField.contains(at) || !area.contains(at)) continue;
    list.add(Oval{Rect::around(at, size, size), kFoam.faded(light)});
  }
}

void draw_moon(DisplayList& list, const NightColours& colours) {
  const Rect disc = kMoon.bounds();
  list.add(Glow{disc.grown(270, 220), colours.halo.faded(0.4)});
  list.add(Glow{disc.grown(70), colours.moon.faded(0.55)});
  list.add(Oval{disc, colours.moon});
  const Colour stone = colours.moon.toward(colours.low_sky, 0.33);
  for (const Rect& mare : {Rect{-40, -36, 40, 30}, Rect{-10, -42, 30, 24}, Rect{10, -26, 30, 30},
                           Rect{-50, -16, 28, 38}, Rect{-30, 12, 30, 22}, Rect{26, -2, 20, 20}}) {
    for (const double blur : {-3, 0, 3}) {
      list.add(Oval{mare.moved(kMoon.center).grown(blur), stone.faded(0.08)});
    }
  }
  for (const Circle& crater :
       {Circle{{-20, -22}, 10}, Circle{{24, -6}, 7}, Circle{{-30, 14}, 6}, Circle{{10, 34}, 8},
        Circle{{12, -36}, 4}, Circle{{38, 24}, 3.5}, Circle{{-6, 8}, 3}}) {
    const Rect bowl = crater.bounds().moved(kMoon.center);
    list.add(Oval{bowl.moved({0.6, 0.9}), kWhite.faded(0.45)});
    list.add(Oval{bowl, stone.toward(colours.moon, 0.55)});
  }
}

// Rows of billows, each rimmed with light on the side of the moon, over a base of long streaks.
void draw_cloud(DisplayList& list, const NightColours& colours, Vec base, double width,
                double height, Random& random) {
  const double lit = std::clamp(1.1 - length(base - kMoon.center) / 420, 0.12, 1.0);
  const Colour rim = colours.moon.toward(colours.halo, 0.4);
  const Colour body = colours.mid_sky.toward(colours.low_sky, base.y / kHorizon - 0.3 + lit * 0.15);
  const Rect above_base{base.x - width, base.y - 100, 2 * width, 100};
  for (const double row : {1.0, 0.55}) {
    std::vector<Rect> billows;
    const double peak = random.uniform(-0.15, 0.15);
    for (double along = -0.42; along < 0.42; along += random.uniform(0.035, 0.08)) {
      const double heap =
          std::pow(std::max(0.1, 1 - 2 * std::abs(along - peak)), 1.6) * height * row;
      const double size = heap * random.uniform(0.8, 1.5) + 3;
      billows.push_back(
          Rect::around(base + Vec{along * width, -heap * 0.4}, size * 1.2 + 26, size));
    }
    for (const auto& [depth, light] : {std::pair{0.0, 0.7}, {1.1, 0.2}, {3.5, 0.08}, {7.0, 0.0}}) {
      const Colour colour = body.toward(rim, light * lit * row);
      const Vec shade = with_length(base - kMoon.center, depth * 0.5);
      for (const Rect& billow : billows) {
        list.add(Oval{billow.moved({shade.x, depth}), colour}, above_base);
      }
    }
  }
  list.add(sliver(base, width * 1.25, 7, body));
  for (const double side : {-1, 1}) {
    const Vec at = base + Vec{side * width * 0.3, random.uniform(5, 13)};
    list.add(sliver(at - Vec{0, 0.8}, width * 0.6, 3, body.toward(rim, 0.35 * lit)));
    list.add(sliver(at, width * 0.6, 3, body));
  }
}

}  // namespace

void draw_sky(DisplayList& list, const NightColours& colours, const Rect& area) {
  Random random(7);
  const auto band = [&](double top, double bottom, Colour from, Colour to) {
    list.add(
        Box{.rect = {area.left, top, area.width, bottom - top + 1}, .fill = from, .fade_to = to});
  };
  if (area.top < 0) band(area.top, 0, colours.zenith, {});
  band(0, 150, colours.zenith, colours.mid_sky);
  band(150, kHorizon, colours.mid_sky, colours.low_sky);
  draw_outer_stars(list, area);
  list.add(Glow{{-120, 40, 560, 220}, rgb(0x5a4c9c).faded(0.22)});
  draw_stars(list, random);
  draw_moon(list, colours);
  draw_cloud(list, colours, {716, 192}, 230, 30, random);
  draw_cloud(list, colours, {440, 226}, 250, 27, random);
  draw_cloud(list, colours, {150, 170}, 230, 24, random);
  draw_cloud(list, colours, {730, 256}, 260, 16, random);
  draw_cloud(list, colours, {-150, 206}, 260, 26, random);
  draw_cloud(list, colours, {1010, 160}, 240, 24, random);
  draw_cloud(list, colours, {-430, 150}, 230, 22, random);
  draw_cloud(list, colours, {1290, 228}, 280, 26, random);
}

void draw_twinkles(DisplayList& list, double seconds) {
  Random random(23);
  for (int star = 0; star < 9; ++star) {
    // The last is beyond the moon.
    const Rect patch = star < 8 ? Rect{star * 58.0 + 10, 80, 50, 56} : Rect{740, 60, 40, 40};
    const Vec at = any_point(patch, random);
    const double light = pulse(seconds, 3 + star * 0.4, random.uniform(0, 1));
    list.add(sparkle(at, 2.4 + 2.4 * light, kWhite.faded(0.45 + 0.55 * light)));
  }
}

}  // namespace broadside::pirates
