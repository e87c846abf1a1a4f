// What a game is played on: a scene file, or a series of nights whose ships come from a shipyard.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/pirates/content/scene.h"
#include "games/pirates/voyage/night.h"

namespace broadside::pirates {

enum class Route {
  scene,     // the nights of a scene file
  voyage,    // the charted nights, and generated ones beyond them
  open_sea,  // generated nights
  daily,     // one generated night
};

// The text that recordings store: a line that names the route, and then a scene file. On every
// route but Route::scene, that scene is the shipyard.
std::string content_text(Route route, std::string_view scene);

class Voyage {
 public:
  // Throws an Error for text that cannot be played.
  Voyage(std::string_view content, std::uint64_t seed);

  // Where a game that starts at night `first` ends. Throws an Error if there is no such night.
  int last_night(int first) const;
  // `number` counts from 1.
  Night night(int number) const;
  // Those of a game from night 1, as a scene file would have them.
  std::vector<SceneNight> scene_nights() const;
  // Whether that night comes from the seed.
  bool is_generated(int night_number) const;
  Route route() const { return route_; }
  std::uint64_t seed() const { return seed_; }

 private:
  bool is_charted(int night_number) const;

  Route route_ = Route::scene;
  Scene scene_;
  Fleet shipyard_;  // empty for Route::scene
  std::uint64_t seed_;
};

}  // namespace broadside::pirates
