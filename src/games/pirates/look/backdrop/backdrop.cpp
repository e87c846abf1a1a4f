#include "games/pirates/look/backdrop/backdrop.h"

#include <array>

#include "draw/parts/scenery.h"
#include "games/pirates/look/backdrop/coast.h"
#include "games/pirates/look/backdrop/sea.h"
#include "games/pirates/look/backdrop/sky.h"

namespace broadside::pirates {
namespace {

// A voyage sails out of blue nights, through violet ones, to those of a hunter's moon.
constexpr int kNightsPerSeason = 4;
constexpr std::array<NightColours, 3> kSeasons{{
    {"blue", rgb(0x060a1e), rgb(0x13234a), rgb(0x2f5a7c), rgb(0x1b4263), rgb(0x061226),
     rgb(0xfbf3d5), rgb(0x9cc4e4)},
    {"violet", rgb(0x0a0820), rgb(0x221d50), rgb(0x544a8a), rgb(0x2d3168), rgb(0x0a0e28),
     rgb(0xf1eeff), rgb(0xb9b4f0)},
    {"hunter's", rgb(0x0b0818), rgb(0x291a3c), rgb(0x7a4458), rgb(0x3a2c50), rgb(0x0b0c20),
     rgb(0xffd9a0), rgb(0xf0ae90)},
}};

}  // namespace

void draw_backdrop(int night, DisplayList& list, const View& view) {
  const std::size_t season = (night - 1) / kNightsPerSeason % kSeasons.size();
  const NightColours& colours = kSeasons.at(season);
  if (view.high_contrast) {
    const Rect& visible = view.framing.visible;
    list.add(Box{visible, kBlack});
    list.add(Box{sea_in(visible), colours.near_sea});
    list.add(Box{{visible.left, kHorizon, visible.width, 1}, kPewter});
    list.add(Oval{kMoon.bounds(), kSlate, kPewter});
    return;
  }
  draw_scenery(list, view, colours.name, colours.zenith, [&](DisplayList& still, const Rect& area) {
    draw_sky(still, colours, area);
    draw_sea(still, colours, area);
    draw_coast(still, colours);
  });
  const double seconds = view.reduced_motion ? 0 : view.seconds;
  draw_twinkles(list, seconds);
  draw_beacon(list, seconds);
  draw_waves(list, colours, seconds, view.drawings);
}

}  // namespace broadside::pirates
