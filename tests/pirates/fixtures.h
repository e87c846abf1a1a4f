// Small scenes, and games to play them in.
#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "core/assets.h"
#include "core/json/fields_json.h"
#include "games/pirates/content/scene.h"
#include "games/pirates/kind.h"
#include "games/pirates/look/pirates_look.h"
#include "games/pirates/rules/ghost_pirates.h"
#include "support/seen.h"

namespace broadside::pirates {

// `parts` is the inside of its list.
inline std::string ship_json(Vec start, double speed, std::string_view parts, double bob = 0) {
  return fmt::format(R"({{"x":{},"y":{},"speed":{},"bob":{},"parts":[{}]}})", start.x, start.y,
                     speed, bob, parts);
}

inline std::string head_json(double x = 0, double y = 0, double radius = 10) {
  return fmt::format(R"({{"circle":[{},{},{}]}})", x, y, radius);
}

inline std::string scene_json(const std::vector<std::string>& ships) {
  return fmt::format(R"({{"format":1,"ships":[{}]}})", fmt::join(ships, ","));
}

// With commas between them.
inline std::string copies_of(const std::string& item, int count) {
  return fmt::format("{}", fmt::join(std::vector(count, item), ","));
}

// Of its first night.
inline Fleet fleet_in(std::string_view json) {
  return read_scene(json).nights.front().fleet();
}

inline std::string_view classic_json() {
  return pirates::assets().at("scenes/classic.json");
}

inline std::string_view shipyard_json() {
  return pirates::assets().at("scenes/shipyard.json");
}

inline GhostPirates game_of(Route route, std::string_view scene, int night, std::uint64_t seed) {
  const auto text = std::make_shared<const std::string>(content_text(route, scene));
  const char* mode = route == Route::scene ? "classic" : "arcade";
  return GhostPirates({.mode = mode, .seed = seed, .level = night, .content = {"", text}});
}

inline GhostPirates scene_game(std::string_view scene) {
  return game_of(Route::scene, scene, 1, 0);
}

inline GhostPirates voyage_game(int night = 1, std::uint64_t seed = 0) {
  return game_of(Route::voyage, shipyard_json(), night, seed);
}

inline Events play(Game& game, const Input& input, int ticks = 1) {
  Events events;
  for (int tick = 0; tick < ticks; ++tick) game.step(input, events);
  return events;
}

inline Events click(Game& game, Vec point) {
  return play(game, {.click = Spot::nearest(point)});
}

// Until the night ends, or ten minutes have passed.
inline Events autoplay_night(Game& game) {
  Events events;
  for (int tick = 0; tick < ticks_in(600) && game.status() == Status::playing; ++tick) {
    game.step(game.autoplay(), events);
  }
  return events;
}

inline std::string saved(Game& game) {
  return print_fields([&](Fields& state) { game.fields(state); });
}

inline void load(Game& game, std::string_view text) {
  parse_fields(text, [&](Fields& state) { game.fields(state); });
}

}  // namespace broadside::pirates
