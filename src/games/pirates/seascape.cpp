#include "games/pirates/seascape.h"

#include <array>

#include "engine/random.h"
#include "engine/sine.h"

namespace broadside::pirates {
namespace {

constexpr Circle kMoon{{596, 138}, 60};
constexpr Vec kLighthouse{96, 232};  // its lamp
constexpr double kSeaDepth = kField.height - kHorizon;

constexpr Colour kZenith = rgb(0x060a1e);
constexpr Colour kMidSky = rgb(0x13234a);
constexpr Colour kLowSky = rgb(0x2f5a7c);
constexpr Colour kFarSea = rgb(0x1b4263);
constexpr Colour kNearSea = rgb(0x061226);
constexpr Colour kMoonlight = rgb(0xfbf3d5);
constexpr Colour kHalo = rgb(0x9cc4e4);
constexpr Colour kLand = rgb(0x0c1a33);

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
  for (int star = 0; star < 420; ++star) {
    Vec at = any_point({0, 0, kField.width, kHorizon - 30}, random);
    // Every other one joins a band that climbs from the left.
    if (star % 2 == 0) at.y = 215 - at.x * 0.42 + (at.y - 130) * random.uniform(0, 0.4);
    const double size = random.uniform(0.5, star % 9 == 1 ? 2.1 : 1.2);
    const double clear_of_moon = std::min(1.0, length(at - kMoon.center) / 260);
    const double light =
        random.uniform(0.4, 1) * clear_of_moon * clear_of_moon * (1.1 - at.y / kHorizon);
    // The tallies are written along the top.
    list.add(Oval{Rect::around(at, size, size), kFoam.faded(at.y < 56 ? light / 3 : light)});
  }
}

void draw_moon(DisplayList& list) {
  const Rect disc = kMoon.bounds();
  list.add(Glow{disc.grown(270, 220), kHalo.faded(0.4)});
  list.add(Glow{disc.grown(70), kMoonlight.faded(0.55)});
  list.add(Oval{disc, kMoonlight});
  constexpr Colour kMare = rgb(0xb9b79f);
  for (const Rect& mare : {Rect{-44, -40, 52, 42}, Rect{-8, -44, 40, 34}, Rect{8, -22, 42, 40},
                           Rect{-52, -12, 40, 46}, Rect{-24, 10, 40, 32}}) {
    list.add(Glow{mare.moved(kMoon.center), kMare.faded(0.6)});
  }
  for (const Circle& crater :
       {Circle{{-20, -22}, 10}, Circle{{24, -6}, 7}, Circle{{-30, 14}, 6}, Circle{{10, 34}, 8},
        Circle{{12, -36}, 4}, Circle{{38, 24}, 3.5}, Circle{{-6, 8}, 3}}) {
    const Rect bowl = crater.bounds().moved(kMoon.center);
    list.add(Oval{bowl.moved({0.6, 0.9}), kWhite.faded(0.45)});
    list.add(Oval{bowl, kMare.toward(kMoonlight, 0.55)});
  }
}

// A heap of billows on a flat base, with a rim of light on the side of the moon.
void draw_cloud(DisplayList& list, Vec base, double width, double height, Random& random) {
  Path cloud{.closed = true};
  double left = -width / 2;
  while (left < width / 2) {
    const double heap = 1 - std::abs(left + width / 16) / (width / 2 + width / 16);
    const double span = random.uniform(0.07, 0.14) * width;
    const double after =
        1 - std::min(1.0, std::abs(left + span + width / 16) / (width / 2 + width / 16));
    for (int step = 0; step < 10; ++step) {
      const double along = step / 10.0;
      const double puff =
          std::sqrt(along * (1 - along)) * span * (0.12 + 0.5 * std::min(heap, after));
      cloud.points.push_back(
          base + Vec{left + span * along, -between(heap, after, along) * height - puff});
    }
    left += span;
  }
  cloud.points.push_back(base + Vec{left + 24, 1});
  cloud.points.push_back(base + Vec{0, 4});
  cloud.points.push_back(base + Vec{-width / 2 - 24, 1});

  const double lit = std::clamp(1.15 - length(base - kMoon.center) / 480, 0.15, 1.0);
  const Colour body = kMidSky.toward(kLowSky, base.y / kHorizon - 0.45 + lit * 0.3);
  for (const auto& [drop, light] :
       {std::pair{0.0, 0.75}, std::pair{1.6, 0.2}, std::pair{5.0, 0.0}}) {
    cloud.fill = body.toward(kFoam, light * lit);
    Path layer = cloud;
    for (Vec& point : layer.points)
      point.y = std::min(point.y + drop, std::max(point.y, base.y + 1));
    list.add(std::move(layer));
  }
}

void draw_coast(DisplayList& list) {
  const auto land = [&](std::vector<Vec> outline, Colour colour) {
    for (Vec& point : outline) point.y += kHorizon;
    list.add(Path{std::move(outline), colour, {}, 1, true});
  };
  const Colour haze = kLand.toward(kLowSky, 0.5);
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
  list.add(Box{{x - 17, y + 23, 3, 3}, kLantern.faded(0.8)});
}

void draw_sky(DisplayList& list) {
  Random random(7);
  list.add(Box{.rect = {0, 0, kField.width, 151}, .fill = kZenith, .fade_to = kMidSky});
  list.add(
      Box{.rect = {0, 150, kField.width, kHorizon - 149}, .fill = kMidSky, .fade_to = kLowSky});
  list.add(Glow{{-120, 40, 560, 220}, rgb(0x5a4c9c).faded(0.22)});
  draw_stars(list, random);
  draw_moon(list);
  draw_cloud(list, {700, 196}, 250, 22, random);
  draw_cloud(list, {470, 224}, 280, 20, random);
  draw_cloud(list, {190, 168}, 240, 17, random);
  draw_cloud(list, {690, 262}, 300, 14, random);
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
    const double off = aside * random.uniform(0.2, 1);
    return {{kMoon.center.x + off * (58 + 110 * near), sea_y(near)},
            random.uniform(8, 30) * (0.7 + 1.5 * near),
            0.8 + 1.9 * near,
            (1 - std::abs(off)) * (0.9 - 0.5 * near)};
  }
};

// Long swells, each lit along its back and darker than the one behind.
void draw_swells(DisplayList& list, Random& random) {
  constexpr int kSwells = 22;
  for (int swell = 1; swell <= kSwells; ++swell) {
    const double near = std::pow(swell / (kSwells + 0.5), 1.8);
    const double phase = random.uniform(0, 1);
    const double length = 70 + 260 * near;
    const auto crest = [&](double x) {
      const double wave = sine(x / length + phase) + 0.5 * sine(x / length * 2.3 + phase * 5);
      return Vec{x, sea_y(near) + wave * (0.3 + 4 * near)};
    };
    Path back{.stroke = kHalo.faded(0.1), .width = 0.6 + near};
    for (int x = 0; x <= kField.width; x += 8) back.points.push_back(crest(x));
    Path face{
        back.points, kFarSea.toward(kNearSea, std::sqrt(near) + (swell % 2) * 0.05), {}, 1, true};
    face.points.push_back({kField.width, sea_y(near) + 60});
    face.points.push_back({0, sea_y(near) + 60});
    list.add(std::move(face), kField);
    list.add(std::move(back), kField);
  }
}

void draw_sea(DisplayList& list) {
  Random random(11);
  const Rect sea{0, kHorizon, kField.width, kSeaDepth};
  list.add(Box{.rect = sea, .fill = kFarSea, .fade_to = kNearSea});
  draw_swells(list, random);
  list.add(Glow{Rect::around({kMoon.center.x, kHorizon}, 420, 760), kHalo.faded(0.36)}, sea);
  list.add(Glow{Rect::around({kMoon.center.x, kHorizon}, 300, 50), kMoonlight.faded(0.4)}, sea);
  for (int ripple = 0; ripple < 260; ++ripple) {
    const double near = std::pow(random.uniform(0.05, 1), 1.8);
    const Vec at{random.uniform(0, kField.width), sea_y(near)};
    const double length = random.uniform(14, 40) * (0.6 + 1.6 * near);
    list.add(sliver(at, length, 0.6 + near, kHalo.faded(random.uniform(0.05, 0.17)), 2 * near),
             sea);
  }
  for (int count = 0; count < 300; ++count) {
    const Glint glint = Glint::any(random);
    list.add(sliver(glint.at, glint.length, glint.thickness, kMoonlight.faded(glint.light * 0.75)),
             sea);
  }
}

void draw_backdrop(DisplayList& list) {
  DisplayList whole;
  draw_sky(whole);
  draw_sea(whole);
  draw_coast(whole);
  list.add_scaled(whole, 1, {}, kField);
}

// Stars twinkle, the lighthouse winks, the moon's path glitters and slow waves come and go.
void draw_life(DisplayList& list, double seconds) {
  Random random(23);
  // From 0 up to 1 and back, once in `period` seconds.
  const auto pulse = [&](double period) {
    const double phase = random.uniform(0, 1);
    return (1 + sine(stepped(seconds, phase) / period + phase)) / 2;
  };
  for (int star = 0; star < 9; ++star) {
    const Vec at =
        any_point(star < 8 ? Rect{star * 58.0 + 10, 62, 50, 64} : Rect{740, 60, 40, 40}, random);
    const double light = pulse(3 + star * 0.4);
    list.add(sparkle(at, 2.4 + 2.4 * light, kWhite.faded(0.45 + 0.55 * light)));
  }
  list.add(
      Glow{Rect::around(kLighthouse, 44, 30), kLantern.faded(0.2 + 0.7 * std::pow(pulse(5), 4))});
  for (int count = 0; count < 36; ++count) {
    const Glint glint = Glint::any(random);
    const double light = pulse(2 + count * 0.05);
    list.add(sliver(glint.at, glint.length * (0.5 + light), glint.thickness * 1.2,
                    kMoonlight.faded(light * (glint.light + 0.25))));
  }
  for (int wave = 0; wave < 18; ++wave) {
    const double near = (wave + 2) / 20.0;
    const double x = random.uniform(0, kField.width);
    const double phase = random.uniform(0, 1);
    const double age = std::fmod(stepped(seconds, phase) / 9 + phase, 1);
    const double light = sine(age / 2);
    list.add(sliver({x + 30 * near * age, sea_y(near)}, (30 + 60 * near) * (0.6 + 0.4 * light),
                    0.8 + 1.4 * near, kHalo.faded(0.4 * light), 3.5 * near * light),
             kField);
  }
}

void draw_bank(DisplayList& list) {
  Random random(5);
  for (int wisp = 0; wisp < 16; ++wisp) {
    const Vec at = any_point({-120, -18, 240, 36}, random);
    const double width = random.uniform(120, 220);
    list.add(Glow{Rect::around(at, width, width * random.uniform(0.16, 0.3)), kFoam.faded(0.2)});
  }
}

}  // namespace

void draw_seascape(DisplayList& list, const View& view) {
  if (view.high_contrast) {
    list.add(Box{kField, kBlack});
    list.add(Box{{0, kHorizon, kField.width, kSeaDepth}, kNearSea});
    list.add(Box{{0, kHorizon, kField.width, 1}, kPewter});
    list.add(Oval{kMoon.bounds(), kSlate, kPewter});
    return;
  }
  list.add(Stamp{view.sketchbook.drawing("backdrop", draw_backdrop)});
  draw_life(list, view.reduced_motion ? 0 : view.seconds);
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
