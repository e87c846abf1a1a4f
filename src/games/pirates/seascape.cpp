#include "games/pirates/seascape.h"

#include <array>

#include "engine/random.h"
#include "engine/sine.h"

namespace broadside::pirates {
namespace {

constexpr Circle kMoon{{596, 138}, 60};
constexpr Vec kLighthouse{96, 232};  // its lamp
constexpr double kSeaDepth = kField.height - kHorizon;

constexpr Colour kLand = rgb(0x0c1530);

struct Tones {
  Colour zenith;
  Colour mid_sky;
  Colour low_sky;
  Colour far_sea;
  Colour near_sea;
  Colour moon;
  Colour halo;
};

// A voyage sails out of blue nights, through violet ones, to those of a hunter's moon.
constexpr int kNightsPerSeason = 4;
constexpr std::array<Tones, 3> kSeasons{{
    {rgb(0x060a1e), rgb(0x13234a), rgb(0x2f5a7c), rgb(0x1b4263), rgb(0x061226), rgb(0xfbf3d5),
     rgb(0x9cc4e4)},
    {rgb(0x0a0820), rgb(0x221d50), rgb(0x544a8a), rgb(0x2d3168), rgb(0x0a0e28), rgb(0xf1eeff),
     rgb(0xb9b4f0)},
    {rgb(0x0b0818), rgb(0x291a3c), rgb(0x7a4458), rgb(0x3a2c50), rgb(0x0b0c20), rgb(0xffd9a0),
     rgb(0xf0ae90)},
}};

// What moves does so in steps, each thing at its own moment, so that a frame repaints little.
constexpr double kStepsPerSecond = 10;

double stepped(double seconds, double phase) {
  return std::floor(seconds * kStepsPerSecond + phase * 7) / kStepsPerSecond;
}

// A lens that comes to a point at both ends: a wave's back, a glint, a streak of cloud.
Path sliver(Vec center, double length, double thickness, Colour colour, double arch = 0) {
  constexpr int kSteps = 8;
  Path path{.fill = colour, .closed = true};
  for (int step = 0; step < 2 * kSteps; ++step) {
    const bool is_top = step < kSteps;
    const double along = (is_top ? step : 2 * kSteps - step) * 2.0 / kSteps - 1;
    const double swell = 1 - along * along;
    const double rise = swell * (arch + (is_top ? thickness : -thickness) / 2);
    path.points.push_back(center + Vec{along * length / 2, -rise});
  }
  return path;
}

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
    // The tallies are written along the top.
    list.add(Oval{Rect::around(at, size, size), kFoam.faded(at.y < 56 ? light / 3 : light)});
  }
}

void draw_moon(DisplayList& list, const Tones& tones) {
  const Rect disc = kMoon.bounds();
  list.add(Glow{disc.grown(270, 220), tones.halo.faded(0.4)});
  list.add(Glow{disc.grown(70), tones.moon.faded(0.55)});
  list.add(Oval{disc, tones.moon});
  const Colour stone = tones.moon.toward(tones.low_sky, 0.33);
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
    list.add(Oval{bowl, stone.toward(tones.moon, 0.55)});
  }
}

// Rows of billows, each rimmed with light on the side of the moon, over a base of long streaks.
void draw_cloud(DisplayList& list, const Tones& tones, Vec base, double width, double height,
                Random& random) {
  const double lit = std::clamp(1.1 - length(base - kMoon.center) / 420, 0.12, 1.0);
  const Colour rim = tones.moon.toward(tones.halo, 0.4);
  const Colour body = tones.mid_sky.toward(tones.low_sky, base.y / kHorizon - 0.3 + lit * 0.15);
  const Rect above_base{0, 0, kField.width, base.y};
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

void draw_coast(DisplayList& list, const Tones& tones) {
  const auto land = [&](std::vector<Vec> outline, Colour colour) {
    for (Vec& point : outline) point.y += kHorizon;
    list.add(Path{std::move(outline), colour, {}, 1, true});
  };
  const Colour haze = kLand.toward(tones.low_sky, 0.5);
  land({{90, 1}, {150, -15}, {176, -12}, {204, -20}, {236, -9}, {262, -6}, {300, 1}}, haze);
  land({{706, 1}, {734, -9}, {752, -8}, {776, -19}, {800, -23}, {800, 1}}, haze);
  land({{0, 4},
        {0, -46},
        {22, -50},
        {46, -40},
        {70, -33},
        {108, -31},
        {118, -25},
        {122, -13},
        {136, -8},
        {146, -1},
        {156, -6},
        {163, 0},
        {178, 3}},
       kLand);
  const auto [x, y] = kLighthouse;
  list.add(Path{{{x - 5.5, y + 30}, {x - 3.2, y + 4}, {x + 3.2, y + 4}, {x + 5.5, y + 30}},
                rgb(0x6f86a6),
                {},
                1,
                true});
  for (const double band : {10, 20})
    list.add(Path{{{x - 3, y + band}, {x + 3, y + band}}, {}, kLand, 3});
  list.add(Path{{{x - 5, y + 4}, {x + 5, y + 4}}, {}, kLand, 1.6});
  list.add(Box{Rect::around(kLighthouse, 4.5, 6), kLantern});
  list.add(Path{{{x - 4.5, y - 3}, {x, y - 8}, {x + 4.5, y - 3}}, kLand, {}, 1, true});
  list.add(
      Path{{{x - 24, y + 30}, {x - 24, y + 21}, {x - 16, y + 15}, {x - 8, y + 21}, {x - 8, y + 30}},
           kLand,
           {},
           1,
           true});
  list.add(Box{{x - 17.5, y + 22, 3, 3}, kLantern.faded(0.8)});
}

void draw_sky(DisplayList& list, const Tones& tones) {
  Random random(7);
  list.add(Box{.rect = {0, 0, kField.width, 151}, .fill = tones.zenith, .fade_to = tones.mid_sky});
  list.add(Box{.rect = {0, 150, kField.width, kHorizon - 149},
               .fill = tones.mid_sky,
               .fade_to = tones.low_sky});
  list.add(Glow{{-120, 40, 560, 220}, rgb(0x5a4c9c).faded(0.22)});
  draw_stars(list, random);
  draw_moon(list, tones);
  draw_cloud(list, tones, {716, 192}, 230, 30, random);
  draw_cloud(list, tones, {440, 226}, 250, 27, random);
  draw_cloud(list, tones, {150, 170}, 230, 24, random);
  draw_cloud(list, tones, {730, 256}, 260, 16, random);
}

// `near` runs from 0 at the horizon to 1 at the foot of the field.
double sea_y(double near) {
  return kHorizon + kSeaDepth * near;
}

// A glint of the moon's path, which widens as it nears.
struct Glint {
  Vec at;
  double length = 0;
  double thickness = 0;
  double light = 0;

  static Glint any(Random& random) {
    const double near = std::pow(random.uniform(0.02, 1), 1.7);
    const double aside = random.uniform(-1, 1);
    const double off = aside * random.uniform(0.1, 1);
    return {{kMoon.center.x + off * (72 + 100 * near), sea_y(near)},
            random.uniform(8, 30) * (0.7 + 1.5 * near),
            0.8 + 1.9 * near,
            (1 - std::abs(off)) * (0.9 - 0.5 * near)};
  }
};

// Long swells, each lit along its back and darker than the one behind.
void draw_swells(DisplayList& list, const Tones& tones, Random& random) {
  constexpr int kSwells = 22;
  for (int swell = 1; swell <= kSwells; ++swell) {
    const double near = std::pow(swell / (kSwells + 0.5), 1.8);
    const double phase = random.uniform(0, 1);
    const double length = 70 + 260 * near;
    const auto crest = [&](double x) {
      const double wave = sine(x / length + phase) + 0.5 * sine(x / length * 2.3 + phase * 5);
      return Vec{x, sea_y(near) + wave * (0.3 + 6 * near)};
    };
    Path back{.stroke = tones.halo.faded(0.07 + 0.05 * near), .width = 0.6 + near};
    for (int x = 0; x <= kField.width; x += 8) back.points.push_back(crest(x));
    Path face{back.points,
              tones.far_sea.toward(tones.near_sea, std::sqrt(near) + (swell % 2) * 0.05),
              {},
              1,
              true};
    face.points.push_back({kField.width, sea_y(near) + 60});
    face.points.push_back({0, sea_y(near) + 60});
    list.add(std::move(face), kField);
    for (const double depth : {3, 7}) {
      Path sheen{back.points, {}, tones.halo.faded(0.025), 2 * depth * near};
      for (Vec& point : sheen.points) point.y += depth * near;
      list.add(std::move(sheen), kField);
    }
    list.add(std::move(back), kField);
  }
}

void draw_sea(DisplayList& list, const Tones& tones) {
  Random random(11);
  const Rect sea{0, kHorizon, kField.width, kSeaDepth};
  list.add(Box{.rect = sea, .fill = tones.far_sea, .fade_to = tones.near_sea});
  draw_swells(list, tones, random);
  list.add(Glow{Rect::around({kMoon.center.x, kHorizon}, 420, 760), tones.halo.faded(0.36)}, sea);
  list.add(Glow{Rect::around({kMoon.center.x, kHorizon}, 300, 50), tones.moon.faded(0.4)}, sea);
  for (int ripple = 0; ripple < 260; ++ripple) {
    const double near = std::pow(random.uniform(0.05, 1), 1.8);
    const Vec at{random.uniform(0, kField.width), sea_y(near)};
    const double length = random.uniform(14, 40) * (0.6 + 1.6 * near);
    list.add(sliver(at, length, 0.6 + near, tones.halo.faded(random.uniform(0.05, 0.17)), 2 * near),
             sea);
  }
  for (int count = 0; count < 300; ++count) {
    const Glint glint = Glint::any(random);
    list.add(sliver(glint.at, glint.length, glint.thickness, tones.moon.faded(glint.light * 0.75)),
             sea);
  }
}

void draw_backdrop(DisplayList& list, const Tones& tones) {
  DisplayList whole;
  draw_sky(whole, tones);
  draw_sea(whole, tones);
  draw_coast(whole, tones);
  list.add_scaled(whole, 1, {}, kField);
}

// Stars twinkle, the lighthouse winks, the moon's path glitters and slow waves come and go.
void draw_life(DisplayList& list, const Tones& tones, double seconds) {
  Random random(23);
  // From 0 up to 1 and back, once in `period` seconds.
  const auto pulse = [&](double period) {
    const double phase = random.uniform(0, 1);
    return (1 + sine(stepped(seconds, phase) / period + phase)) / 2;
  };
  for (int star = 0; star < 9; ++star) {
    const Vec at =
        any_point(star < 8 ? Rect{star * 58.0 + 10, 80, 50, 56} : Rect{740, 60, 40, 40}, random);
    const double light = pulse(3 + star * 0.4);
    list.add(sparkle(at, 2.4 + 2.4 * light, kWhite.faded(0.45 + 0.55 * light)));
  }
  list.add(
      Glow{Rect::around(kLighthouse, 44, 30), kLantern.faded(0.2 + 0.7 * std::pow(pulse(5), 4))});
  for (int count = 0; count < 26; ++count) {
    const Glint glint = Glint::any(random);
    const double light = pulse(2 + count * 0.05);
    list.add(sliver(glint.at, glint.length * (0.5 + light), glint.thickness * 1.2,
                    tones.moon.faded(light * (glint.light + 0.25))));
  }
  for (int wave = 0; wave < 13; ++wave) {
    const double near = (wave + 2) / 15.0;
    const double x = random.uniform(0, kField.width);
    const double phase = random.uniform(0, 1);
    const double age = std::fmod(stepped(seconds, phase) / 9 + phase, 1);
    const double light = sine(age / 2);
    list.add(sliver({x + 30 * near * age, sea_y(near)}, (30 + 60 * near) * (0.6 + 0.4 * light),
                    0.8 + 1.4 * near, tones.halo.faded(0.4 * light), 3.5 * near * light),
             kField);
  }
}

void draw_bank(DisplayList& list) {
  Random random(5);
  for (int wisp = 0; wisp < 30; ++wisp) {
    const double along = wisp / 14.5 - 1;
    const Vec at{along * 165, random.uniform(-22, 22) * (1.2 - std::abs(along))};
    list.add(Glow{Rect::around(at, 170, random.uniform(26, 56)), kFoam.faded(0.2)});
    if (wisp % 3 == 1) list.add(sliver(at, 170, 5, kFoam.faded(0.05), 2));
  }
}

}  // namespace

void draw_seascape(int night, DisplayList& list, const View& view) {
  const std::size_t season = (night - 1) / kNightsPerSeason % kSeasons.size();
  const Tones& tones = kSeasons.at(season);
  if (view.high_contrast) {
    list.add(Box{kField, kBlack});
    list.add(Box{{0, kHorizon, kField.width, kSeaDepth}, tones.near_sea});
    list.add(Box{{0, kHorizon, kField.width, 1}, kPewter});
    list.add(Oval{kMoon.bounds(), kSlate, kPewter});
    return;
  }
  const auto sketch = [&](DisplayList& backdrop) { draw_backdrop(backdrop, tones); };
  list.add(Stamp{view.sketchbook.drawing("season " + std::to_string(season), sketch)});
  draw_life(list, tones, view.reduced_motion ? 0 : view.seconds);
}

void draw_fog(int banks, DisplayList& list, const View& view) {
  if (view.high_contrast) return;
  const auto bank = view.sketchbook.drawing("fog", draw_bank);
  const double lap = kField.width + bank->bounds().width;
  constexpr std::array kHeights{420.0, 320.0, 520.0};
  for (int index = 0; index < banks; ++index) {
    const double drift =
        view.reduced_motion ? 0 : stepped(view.seconds, index * 0.19) * (5 + index);
    const double along = std::fmod(drift + lap * (0.4 + 0.27 * index), lap);
    list.add(Stamp{bank, {along - bank->bounds().right(), kHeights.at(index)}}, kField);
  }
}

}  // namespace broadside::pirates
