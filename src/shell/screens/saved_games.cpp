// Every recorded game: to go on with, to watch or to delete.
#include "profile/saved_games.h"
#include "core/text/date.h"
#include "core/text/strings.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/list.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

std::string detail_of(const GameKind& kind, const SavedGame& game) {
  const RecordingLabel& label = game.label;
  std::string detail = fmt::format("{} · {} · {}", date_text(local_date(game.info.changed / 1000)),
                                   kind.title, label.mode);
  if (label.is_over()) detail += fmt::format(" · {}", name_of(label.status));
  if (game.is_given_up) detail += " · given up";
  return label.is_assisted ? detail + " · assisted" : detail;
}

class SavedGames final : public List {
 public:
  explicit SavedGames(App& app) : List(app, "Every game you play is saved here as you go.") {
    refresh();
  }

  std::string title() const override { return "Saved games"; }

  void refresh() override {
    std::vector<Row> rows;
    for (const SavedGame& game : list_saved_games(app().games(), app().profile())) {
      const GameKind* kind = find_game(app().games(), game.label.game);
      if (kind != nullptr) rows.push_back(row_for(*kind, game));
    }
    show(std::move(rows));
  }

 private:
  Row row_for(const GameKind& kind, const SavedGame& game) {
    Row row{describe_place(kind, game.label),
            detail_of(kind, game),
            clock_time(game.label.tick),
            {watch_button(game.path)}};
    if (game.label.is_over()) return row;
    // Finished games are pruned in time; only the player removes one of their own that is not.
    const std::string path = game.path;
    row.buttons = {Choice::button({}, "Continue", [this, path] { continue_game(app(), path); }),
                   Choice::button({}, path == to_delete_ ? "Really?" : "Delete",
                                  [this, path] { remove(path); }),
                   watch_button(path)};
    return row;
  }

  // The first press asks, the second does it.
  void remove(const std::string& path) {
    if (path == to_delete_) {
      Storage& storage = app().profile().storage;
      if (!storage.claim(path)) throw Error("Another copy of Broadside is playing that game.");
      storage.remove(path);
    }
    to_delete_ = path;
    app().ignore_double_click();
    refresh();
  }

  std::string to_delete_;
};

}  // namespace

std::unique_ptr<Screen> saved_games_screen(App& app) {
  return std::make_unique<SavedGames>(app);
}

}  // namespace broadside::shell
