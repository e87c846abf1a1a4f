#include "replay/match_json.h"

#include <nlohmann/json.hpp>

namespace broadside {

Json summary_json(Match& match) {
  const Summary summary = match.game().summary();
  Json json{{"game", match.kind().name},
            {"rules", match.setup().mode},
            {"seed", match.setup().seed},
            {"tick", match.tick()},
            {"status", name_of(match.game().status())}};
  for (const Summary::Tally& tally : summary.tallies) json[std::string(tally.name)] = tally.value;
  json["level"] = summary.level;
  json["levels"] = summary.levels;
  if (match.mode().perks != nullptr && match.kind().source.is_prose) {
    json["page"] = match.game().place().level;
    json["pages"] = match.game().place().levels;
  }
  json["remaining"] = summary.remaining;
  json["hash"] = match.hash();
  return json;
}

std::string print_summary(Match& match) {
  return print_json(summary_json(match));
}

void write_observation(Match& match, JsonWriter& out) {
  const Json summary = summary_json(match);
  for (const auto& item : summary.items()) out.json(item.key(), item.value());
  const Rect walls = match.look().world();
  out.open_list("field");
  out.whole("", std::lround(walls.width));
  out.whole("", std::lround(walls.height));
  out.close();
  out.box("walls", walls);
  match.game().observe(out);
  const Offer offer = match.game().offer();
  out.text("prompt", offer.prompt);
  out.list("choices", offer.choices, [&](const Offer::Choice& choice) {
    out.text("label", choice.label);
    out.text("help", choice.help);
  });
  const std::vector<Button> buttons =
      match.is_over() ? std::vector{play_again_button(), quit_button()} : match.look().buttons();
  out.list("buttons", buttons, [&](const Button& button) {
    out.text("label", button.label);
    out.box("box", button.box);
  });
  out.text("message", match.look().message());
}

std::string print_observation(Match& match) {
  return print_object([&](JsonWriter& out) { write_observation(match, out); });
}

}  // namespace broadside
