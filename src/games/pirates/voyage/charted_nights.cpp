#include "games/pirates/voyage/charted_nights.h"

#include <array>

#include "games/pirates/content/shipyard.h"

namespace broadside::pirates {
namespace {

struct Chart {
  const char* title;
  int fog;
  std::vector<Placement> placements;
};

// Each ship is a rig, where it starts, and its speed. Par is left to the solver.
const std::array<Chart, kChartedNights> kCharts{{
    {"First Watch", 0, {{Rig::cutter, {560, 370}, -0.12}, {Rig::brig, {190, 530}, 0.16}}},
    {"Two Boats Passing", 0, {{Rig::cutter, {250, 422}, 0.17}, {Rig::cutter, {610, 435}, -0.18}}},
    {"Up on the Yard",
     0,
     {{Rig::cutter, {410, 395}, -0.18},
      {Rig::brig, {150, 514}, 0.18},
      {Rig::skiff, {640, 493}, -0.14}}},
    {"The Overtaking",
     0,
     {{Rig::schooner, {460, 357}, 0.12},
      {Rig::cutter, {220, 358}, 0.29},
      {Rig::junk, {520, 540}, -0.3},
      {Rig::skiff, {250, 532}, -0.12}}},
    {"First Fog",
     1,
     {{Rig::junk, {130, 345}, 0.2},
      {Rig::brig, {650, 346}, -0.18},
      {Rig::schooner, {630, 524}, -0.21},
      {Rig::cutter, {320, 530}, 0.23}}},
    {"Three at a Stroke",
     0,
     {{Rig::cutter, {690, 398}, 0.13},
      {Rig::skiff, {410, 378}, -0.14},
      {Rig::brig, {580, 496}, -0.21},
      {Rig::cutter, {250, 490}, 0.17}}},
    {"The Flagship",
     1,
     {{Rig::cutter, {230, 345}, 0.23},
      {Rig::skiff, {530, 380}, -0.22},
      {Rig::galleon, {140, 509}, 0.23},
      {Rig::junk, {680, 507}, -0.14},
      {Rig::skiff, {390, 543}, -0.25}}},
    {"Lantern Shoals",
     2,
     {{Rig::schooner, {470, 345}, -0.26},
      {Rig::skiff, {110, 345}, 0.17},
      {Rig::brig, {310, 452}, 0.22},
      {Rig::junk, {680, 470}, -0.15},
      {Rig::schooner, {520, 540}, 0.16}}},
    {"The Narrows",
     1,
     {{Rig::junk, {370, 368}, 0.19},
      {Rig::brig, {680, 354}, -0.23},
      {Rig::schooner, {120, 459}, 0.25},
      {Rig::cutter, {500, 456}, -0.22},
      {Rig::galleon, {290, 570}, -0.18}}},
    {"A Following Wind",
     0,
     {{Rig::cutter, {250, 364}, 0.38},
      {Rig::schooner, {590, 369}, -0.23},
      {Rig::brig, {450, 483}, 0.33},
      {Rig::junk, {130, 475}, 0.15},
      {Rig::schooner, {680, 570}, -0.19},
      {Rig::skiff, {290, 561}, 0.29}}},
    {"The Witching Hour",
     3,
     {{Rig::brig, {430, 345}, 0.29},
      {Rig::junk, {670, 359}, -0.23},
      {Rig::schooner, {480, 444}, -0.2},
      {Rig::cutter, {150, 443}, 0.29},
      {Rig::galleon, {570, 557}, 0.22},
      {Rig::brig, {300, 558}, -0.23}}},
    {"The Last Armada",
     2,
     {{Rig::schooner, {290, 345}, 0.32},
      {Rig::junk, {670, 357}, -0.34},
      {Rig::galleon, {620, 462}, -0.2},
      {Rig::brig, {120, 458}, 0.28},
      {Rig::skiff, {370, 444}, -0.29},
      {Rig::schooner, {110, 544}, -0.31},
      {Rig::galleon, {430, 556}, 0.26}}},
}};

}  // namespace

Night charted_night(const Fleet& shipyard, int number) {
  const Chart& chart = kCharts.at(number - 1);
  return {chart.title, chart.fog, launch_all(shipyard, chart.placements)};
}

}  // namespace broadside::pirates
