#include "game/game_kind.h"

#include "core/text/strings.h"

namespace broadside {

const Option* Mode::find_option(std::string_view option_name) const {
  for (const Option& option : options) {
    if (option.name == option_name) return &option;
  }
  return nullptr;
}

Reading reading_for(const Mode& mode, const Options& given) {
  Reading reading{.options = given, .mode = std::string(mode.name)};
  for (const Option& option : mode.options) reading.options.emplace(option.name, option.fallback);
  return reading;
}

const Mode* GameKind::find_mode(std::string_view mode_name) const {
  for (const Mode& mode : modes) {
    if (mode.name == mode_name) return &mode;
  }
  return nullptr;
}

const Mode& GameKind::mode_for_new_player() const {
  return suggested_mode.empty() ? modes.front() : *find_mode(suggested_mode);
}

const Mode* GameKind::run_mode() const {
  for (const Mode& mode : modes) {
    if (mode.perks != nullptr) return &mode;
  }
  return nullptr;
}

const Source& GameKind::source_for(std::string_view mode_name) const {
  const Mode* mode = find_mode(mode_name);
  return mode != nullptr && mode->source ? *mode->source : source;
}

std::string layout_of(const GameKind& kind, const Options& options) {
  for (const Mode& mode : kind.modes) {
    for (const Option& option : mode.options) {
      const auto given = options.find(option.name);
      if (given != options.end() && given->second == option.on_tall_screen) return given->second;
    }
  }
  return "";
}

const GameKind* find_game(const Games& games, std::string_view name) {
  for (const GameKind& kind : games) {
    if (kind.name == name) return &kind;
  }
  return nullptr;
}

const GameKind& game_called(const Games& games, std::string_view name) {
  if (const GameKind* kind = find_game(games, name)) return *kind;
  throw Error("this Broadside has no game called \"{}\"", printable(name, 20));
}

}  // namespace broadside
