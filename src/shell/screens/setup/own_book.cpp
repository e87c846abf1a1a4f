#include "shell/screens/setup/own_book.h"

#include <utility>

#include "game/find_content.h"
#include "profile/saved/bookmark.h"
#include "profile/saved/shelf.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

std::optional<Content> shelved_as(const std::string& title, const Source& source,
                                  const Profile& profile) {
  for (const ShelfItem& item : list_shelf(source, profile)) {
    if (item.title == title) return take_from_shelf(item, profile);
  }
  return std::nullopt;
}

std::optional<OwnBook> book_played_in(App& app, const GameKind& kind, const Mode& mode,
                                      const SavedGame& game) {
  const std::optional<Content> shelved = shelved_as(game.label.title, kind.source, app.profile());
  if (!shelved && game.label.level == 1) return std::nullopt;
  Content content = open_recording(app, game.path).setup().content;
  for (const Option& option : mode.options) {
    const auto played = game.label.options.find(option.name);
    if (option.shapes_content && played != game.label.options.end())
      content.shaped_by.insert(*played);
  }
  // The shelf may have words that the game's rules left out.
  const bool has_more = shelved && shelved->text->size() > content.text->size();
  File stored{content.title, has_more ? *shelved->text : *content.text};
  Origin origin{.file = std::make_shared<const File>(std::move(stored)),
                .reading = reading_for(mode, content.shaped_by)};
  origin.reading.is_stored = true;
  return OwnBook{std::move(origin), std::move(content)};
}

}  // namespace

std::optional<OwnBook> own_book(App& app, const GameKind& kind, const Mode& mode) {
  if (mode.source) return std::nullopt;
  const std::optional<SavedGame> game = latest_game_in_a_book(kind, app.games(), app.profile());
  if (!game) return std::nullopt;
  for (const CatalogEntry& entry : offered_catalog(kind, mode.name, app.profile().host)) {
    if (entry.title == game->label.title) return std::nullopt;
  }
  try {
    return book_played_in(app, kind, mode, *game);
  } catch (const Error&) {
    return std::nullopt;  // choosing it in the picker says what is wrong with it
  }
}

void play_last_page_again(App& app, const SavedGame& game) {
  const Recording recording = open_recording(app, game.path);
  std::optional<Match> ended;
  Setup setup = ending_of(recording, ended).match.setup_again();
  setup.challenge.reset();
  setup.rules_version = recording.kind().find_mode(setup.mode)->rules_version;
  setup.level = game.label.level;
  setup.seed = app.device().fresh_seed();
  app.play(Session(recording.kind(), std::move(setup)));
}

}  // namespace broadside::shell
