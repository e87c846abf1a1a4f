#include "replay/report.h"

#include <nlohmann/json.hpp>

namespace broadside {
namespace {

Json box_json(const Rect& box) {
  return {box.left, box.top, box.width, box.height};
}

template <class T, class Each>
Json list_json(const std::vector<T>& items, Each each) {
  Json list = Json::array();
  for (const T& item : items) list.push_back(each(item));
  return list;
}

Json ball_json(const Observation::Ball& ball) {
  return {{"x", ball.circle.center.x},
          {"y", ball.circle.center.y},
          {"r", ball.circle.radius},
          {"vx", ball.velocity.x},
          {"vy", ball.velocity.y}};
}

Json brick_json(const Observation::Brick& brick) {
  Json json{{"box", box_json(brick.box)}};
  if (!brick.word.empty()) json["word"] = brick.word;
  if (!brick.kind.empty()) json["kind"] = brick.kind;
  return json;
}

Json drop_json(const Observation::Drop& drop) {
  return {{"box", box_json(drop.box)}, {"name", drop.name}, {"bad", drop.is_bad}};
}

Json head_json(const Observation::Head& head) {
  return {{"ship", head.ship},
          {"x", head.circle.center.x},
          {"y", head.circle.center.y},
          {"r", head.circle.radius},
          {"hit", head.hit}};
}

Json button_json(const Button& button) {
  return {{"label", button.label}, {"box", box_json(button.box)}};
}

}  // namespace

Json summary_json(Match& match) {
  const Summary summary = match.game().summary();
  Json json{{"game", match.kind().name},
            {"rules", name_of(match.setup().rules)},
            {"seed", match.setup().seed},
            {"tick", match.tick()},
            {"status", name_of(match.game().status())}};
  for (const Summary::Tally& tally : summary.tallies) json[std::string(tally.name)] = tally.value;
  json["level"] = summary.level;
  json["levels"] = summary.levels;
  json["remaining"] = summary.remaining;
  json["hash"] = match.hash();
  return json;
}

std::string print_summary(Match& match) {
  return print_json(summary_json(match));
}

std::string print_verdict(Match& match, bool is_verified) {
  Json json = summary_json(match);
  json["verified"] = is_verified;
  return print_json(json);
}

std::string print_observation(Match& match) {
  Observation seen = match.game().observe();
  if (match.is_over()) seen.buttons = {play_again_button(), quit_button()};
  Json json = summary_json(match);
  if (seen.paddle) {
    json["paddle"] = box_json(*seen.paddle);
    json["balls"] = list_json(seen.balls, ball_json);
    json["bricks"] = list_json(seen.bricks, brick_json);
    json["drops"] = list_json(seen.drops, drop_json);
  } else {
    json["heads"] = list_json(seen.heads, head_json);
  }
  json["buttons"] = list_json(seen.buttons, button_json);
  json["message"] = seen.message;
  return print_json(json);
}

}  // namespace broadside
