#include "shell/screens/setup/usual_choices.h"

#include "game/find_content.h"
#include "profile/choices.h"
#include "profile/saved/saved_games.h"
#include "profile/saved/shelf.h"
#include "shell/screens/setup/own_book.h"
#include "shell/screens/study/decks.h"

namespace broadside::shell {

const Mode& usual_mode(const Games& games, const Profile& profile, const GameKind& kind) {
  for (const SavedGame& game : list_saved_games(games, profile)) {
    if (game.label.game != kind.name) continue;
    const Mode* played = kind.find_mode(game.label.mode);
    return played != nullptr ? *played : kind.mode_for_new_player();
  }
  // A teacher brings decks, and may never play.
  const Mode* study = study_mode(kind);
  if (study != nullptr && !list_shelf(*study->source, profile).empty()) return *study;
  return kind.mode_for_new_player();
}

// A text is studied only if it looks like a deck, or the player is choosing one.
const Mode& mode_for_file(const Games& games, const Profile& profile, const GameKind& kind,
                          const File& file, const Mode* chosen) {
  if (const Mode* only = kind.find_mode(kind.source.only_mode)) return *only;
  if (const Mode* recognising = mode_recognising(kind, file)) return *recognising;
  if (chosen != nullptr) return *chosen;
  const Mode& usual = usual_mode(games, profile, kind);
  return usual.source ? kind.mode_for_new_player() : usual;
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
  if (std::optional<OwnBook> book = own_book(app, kind, mode)) return book->origin;
  return {.entry = first_offered(kind, mode.name, app.profile().host),
          .reading = reading_for(mode, usual_options(app, kind, mode))};
}

}  // namespace broadside::shell
