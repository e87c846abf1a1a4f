#include "shell/screens/setup/usual_choices.h"

#include "game/find_content.h"
#include "profile/choices.h"
#include "profile/saved/saved_games.h"
#include "shell/screens/study/decks.h"

namespace broadside::shell {
namespace {

// Null for a new player.
const Mode* last_played_mode(App& app, const GameKind& kind) {
  for (const SavedGame& game : list_saved_games(app.games(), app.profile())) {
    if (game.label.game == kind.name) return kind.find_mode(game.label.mode);
  }
  return nullptr;
}

}  // namespace

const Mode& usual_mode(App& app, const GameKind& kind) {
  const Mode* played = last_played_mode(app, kind);
  return played != nullptr ? *played : kind.mode_for_new_player();
}

Options usual_options(App& app, const GameKind& kind, const Mode& mode) {
  Options options = last_choices(kind, mode, app.profile());
  for (const Option& option : mode.options) {
    if (option.on_tall_screen.empty()) continue;
    options[std::string(option.name)] =
        app.shape().is_tall() ? option.on_tall_screen : option.fallback;
  }
  return options;
}

Origin usual_origin(App& app, const GameKind& kind, const Mode& mode) {
  if (&mode == study_mode(kind)) {
    if (std::optional<Origin> latest = latest_deck(app, kind)) return *latest;
    if (std::optional<Origin> newest = newest_own_deck(app, kind)) return *newest;
  }
  return {.entry = first_offered(kind, mode.name, app.profile().host),
          .reading = reading_for(mode, usual_options(app, kind, mode))};
}

}  // namespace broadside::shell
