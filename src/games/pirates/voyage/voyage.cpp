#include "games/pirates/voyage/voyage.h"

#include <array>

#include "core/error.h"
#include "core/text/strings.h"
#include "games/pirates/content/shipyard.h"
#include "games/pirates/voyage/charted_nights.h"
#include "games/pirates/voyage/generated_nights.h"

namespace broadside::pirates {
namespace {

constexpr std::array<std::string_view, 4> kRouteNames{"scene", "voyage", "open-sea", "daily"};
constexpr int kMaxNight = 100 * kChartedNights;

}  // namespace

std::string content_text(Route route, std::string_view scene) {
  return fmt::format("{}\n{}", kRouteNames.at(static_cast<std::size_t>(route)), scene);
}

Voyage::Voyage(std::string_view content, std::uint64_t seed) : seed_(seed) {
  const std::string_view name = take_until(content, '\n');
  const auto index = std::find(kRouteNames.begin(), kRouteNames.end(), name) - kRouteNames.begin();
  if (index == std::ssize(kRouteNames)) throw Error("\"{}\" is not a route", printable(name, 24));
  route_ = static_cast<Route>(index);
  scene_ = read_scene(content, SceneSource::stored);
  if (route_ == Route::scene) return;
  shipyard_ = scene_.nights.front().fleet();
  check_shipyard(shipyard_);
}

int Voyage::last_night(int first) const {
  if (route_ == Route::scene || route_ == Route::daily) {
    const int last = route_ == Route::scene ? static_cast<int>(scene_.nights.size()) : 1;
    if (first >= 1 && first <= last) return last;
    if (last == 1) throw Error("there is no night {}: this scene has only night 1", first);
    throw Error("there is no night {}: this scene has only nights 1 to {}", first, last);
  }
  if (first < 1 || first > kMaxNight) {
    throw Error("there is no night {}: choose from 1 to {}", first, kMaxNight);
  }
  // Nights come by the dozen, so that every game has an end.
  return (first + kChartedNights - 1) / kChartedNights * kChartedNights;
}

Night Voyage::night(int number) const {
  if (route_ == Route::scene) {
    const SceneNight& written = scene_.nights.at(number - 1);
    return {written.name.empty() ? scene_.name : written.name, written.fog, written.fleet()};
  }
  if (is_charted(number)) return charted_night(shipyard_, number);
  return generate_night(shipyard_, Random(seed_, number));
}

std::vector<SceneNight> Voyage::scene_nights() const {
  if (route_ == Route::scene) return scene_.nights;
  std::vector<SceneNight> nights;
  for (int number = 1; number <= last_night(1); ++number) {
    const Night sailed = night(number);
    SceneNight& written = nights.emplace_back(SceneNight{sailed.title, sailed.fog});
    for (const ShipDesign& ship : sailed.fleet) {
      // A launched ship keeps the name that it had in the shipyard.
      written.add(rigged_ship({rig_named(ship.name).value_or(Rig::skiff), ship.start, ship.speed}));
    }
  }
  return nights;
}

bool Voyage::is_generated(int night_number) const {
  return route_ != Route::scene && !is_charted(night_number);
}

bool Voyage::is_charted(int night_number) const {
  return route_ == Route::voyage && night_number <= kChartedNights;
}

}  // namespace broadside::pirates
