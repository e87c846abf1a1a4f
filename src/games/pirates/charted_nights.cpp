#include "games/pirates/charted_nights.h"

#include <array>

#include "games/pirates/shipyard.h"

namespace broadside::pirates {
namespace {

struct Chart {
  const char* title;
  int fog;
  std::vector<Berth> berths;
};

std::array<Chart, kChartedNights> charts() {
  return {{
      {"First Watch", 0, {{Rig::cutter, {560, 370}, -0.12}, {Rig::brig, {190, 530}, 0.16}}},
      {"Two Boats Passing", 0, {{Rig::cutter, {280, 440}, 0.16}, {Rig::cutter, {570, 441}, -0.15}}},
      {"Up on the Yard",
       0,
       {{Rig::cutter, {370, 392}, -0.19},
        {Rig::brig, {120, 505}, 0.17},
        {Rig::skiff, {630, 490}, -0.12}}},
      {"The Overtaking",
       0,
       {{Rig::schooner, {520, 371}, 0.12},
        {Rig::cutter, {280, 369}, 0.28},
        {Rig::junk, {690, 521}, -0.2},
        {Rig::skiff, {110, 507}, -0.3}}},
      {"First Fog",
       1,
       {{Rig::junk, {180, 357}, 0.2},
        {Rig::brig, {690, 364}, -0.14},
        {Rig::schooner, {420, 535}, -0.23},
        {Rig::cutter, {160, 525}, 0.2}}},
      {"Three at a Stroke",
       0,
       {{Rig::cutter, {370, 384}, 0.12},
        {Rig::skiff, {630, 380}, -0.24},
        {Rig::brig, {590, 495}, -0.16},
        {Rig::cutter, {170, 486}, 0.2}}},
      {"The Flagship",
       1,
       {{Rig::cutter, {250, 345}, 0.22},
        {Rig::skiff, {570, 386}, -0.2},
        {Rig::galleon, {190, 523}, 0.2},
        {Rig::junk, {680, 498}, -0.14},
        {Rig::skiff, {430, 521}, -0.26}}},
      {"Lantern Shoals",
       2,
       {{Rig::schooner, {260, 350}, -0.2},
        {Rig::skiff, {690, 347}, 0.28},
        {Rig::brig, {110, 448}, 0.23},
        {Rig::junk, {540, 453}, -0.17},
        {Rig::schooner, {330, 555}, 0.26}}},
      {"The Narrows",
       1,
       {{Rig::junk, {150, 366}, 0.26},
        {Rig::brig, {690, 352}, -0.17},
        {Rig::schooner, {340, 460}, 0.22},
        {Rig::cutter, {590, 461}, -0.3},
        {Rig::galleon, {530, 570}, -0.19}}},
      {"A Following Wind",
       0,
       {{Rig::cutter, {680, 345}, 0.34},
        {Rig::schooner, {330, 345}, -0.21},
        {Rig::brig, {450, 464}, 0.42},
        {Rig::junk, {120, 466}, 0.15},
        {Rig::schooner, {270, 547}, -0.38},
        {Rig::skiff, {670, 542}, 0.39}}},
      {"The Witching Hour",
       3,
       {{Rig::brig, {110, 359}, 0.24},
        {Rig::junk, {430, 352}, -0.19},
        {Rig::schooner, {590, 442}, -0.29},
        {Rig::cutter, {290, 452}, 0.17},
        {Rig::galleon, {170, 570}, 0.19},
        {Rig::brig, {530, 568}, -0.18}}},
      {"The Last Armada",
       2,
       {{Rig::schooner, {220, 347}, 0.28},
        {Rig::junk, {620, 359}, -0.34},
        {Rig::galleon, {120, 470}, -0.28},
        {Rig::brig, {670, 458}, 0.17},
        {Rig::skiff, {420, 445}, -0.19},
        {Rig::schooner, {110, 552}, -0.24},
        {Rig::galleon, {560, 569}, 0.22}}},
  }};
}

}  // namespace

Night charted_night(const Fleet& shipyard, int number) {
  const Chart chart = charts().at(number - 1);
  return {chart.title, chart.fog, launch_all(shipyard, chart.berths)};
}

}  // namespace broadside::pirates
