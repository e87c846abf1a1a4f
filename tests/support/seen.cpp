#include "support/seen.h"

#include <nlohmann/json.hpp>

namespace broadside {

Seen see(const Game& game) {
  Json json = parse_json(print_object([&](JsonWriter& out) { game.observe(out); }));

  const auto rect = [](const Json& box) { return Rect{box[0], box[1], box[2], box[3]}; };
  const auto circle = [](const Json& at) { return Circle{{at["x"], at["y"]}, at["r"]}; };
  Seen seen;
  if (json.contains("paddle")) seen.paddle = rect(json["paddle"]);
  for (const Json& ball : json["balls"]) {
    seen.balls.push_back({circle(ball), {ball["vx"], ball["vy"]}});
  }
  for (const Json& brick : json["bricks"]) {
    seen.bricks.push_back({rect(brick["box"]), brick.value("word", "")});
  }
  for (const Json& drop : json["drops"]) seen.drops.push_back(drop["name"]);
  for (const Json& head : json["heads"]) {
    seen.heads.push_back({head["ship"], circle(head), head["hit"]});
  }
  return seen;
}

}  // namespace broadside
