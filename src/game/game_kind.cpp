#include "game/game_kind.h"

#include <cmath>
#include "core/text/strings.h"

namespace broadside {

bool Option::allows(std::string_view value) const {
  return std::find(values.begin(), values.end(), value) != values.end() ||
         (also_allows != nullptr && also_allows(value));
}

Reading reading_for(const Mode& mode, const Options& given) {
  Reading reading{.options = given, .mode = std::string(mode.name)};
  for (const Option& option : mode.options) reading.options.emplace(option.name, option.fallback);
  return reading;
}

void Rating::write(JsonWriter& out) const {
  out.number("minutes", std::round(minutes * 10) / 10);
  out.whole("difficulty", difficulty);
}

std::string Source::noun_in_sentence() const {
  return tr_in("content", ascii_lowercase(label));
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

}  // namespace broadside
