// Every recorded game: to go on with, to watch, to share or to delete.
#include "profile/saved/saved_games.h"

#include "core/text/date.h"
#include "core/text/strings.h"
#include "profile/saved/trash.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/records/record_list.h"
#include "shell/screens/screens.h"
#include "shell/screens/together/turns.h"

namespace broadside::shell {
namespace {

std::string outcome_of(const SavedGame& game) {
  if (game.label.is_over()) return game.label.status == Status::won ? tr("Won") : tr("Lost");
  if (game.ended_turn) return tr("Finished");
  return game.is_given_up ? tr("Given up") : "";
}

// Empty unless the game is a turn. One that is still in play is known by its round.
std::string turn_of(const SavedGame& game, const std::vector<Round>& rounds) {
  if (game.ended_turn) return describe_turn(*game.ended_turn);
  for (const Round& round : rounds) {
    const std::optional<int> player = round.player_recorded_at(game.path);
    if (player) return describe_turn(round.turns[*player].player);
  }
  return "";
}

// Empty for one.
std::string paddles_of(const GameKind& kind, const RecordingLabel& label) {
  const auto players = label.options.find(kPlayersOption);
  if (players == label.options.end() || players->second == "1") return "";
  return describe_variant(kind, players->first + ' ' + players->second);
}

class SavedGames final : public RecordList {
 public:
  explicit SavedGames(App& app)
      : RecordList(app, tr("Every game you play is saved here as you go.")), trash_(app.profile()) {
    refresh();
  }

  std::string title() const override { return tr("Saved games"); }
  void leave() override { trash_.empty(); }

  void refresh() override {
    paths_.clear();
    std::vector<Round> rounds;
    for (const GameKind& kind : app().games()) {
      std::optional<Round> round = load_round(kind, app().profile());
      if (round) rounds.push_back(std::move(*round));
    }
    std::vector<Record> records;
    for (const SavedGame& game : list_saved_games(app().games(), app().profile())) {
      const RecordingLabel& label = game.label;
      const GameKind* kind = find_game(app().games(), label.game);
      if (kind == nullptr) continue;
      const std::time_t time = game.info.changed / 1000;
      paths_.push_back(game.path);
      records.push_back(
          {.id = std::string(file_name(game.path)),
           .kind = kind,
           .heading = dotted({turn_of(game, rounds), describe_place(*kind, label)}),
           .detail = dotted({tr_date(local_date(time)) + ' ' + tr_time_of_day(time),
                             tr(kind->title), as_words(label.mode), paddles_of(*kind, label),
                             tr("{time} played", {{"time", clock_time(label.tick)}}),
                             outcome_of(game), label.is_assisted ? tr("Assisted") : ""}),
           .figure = label.result ? describe_result(*kind, *label.result) : "",
           .recording = game.path,
           .can_continue = !label.is_over() && !game.ended_turn});
    }
    show(std::move(records));
  }

 private:
  void remove(const std::vector<int>& records) override {
    trash_.empty();
    for (const int index : records) trash_.put(paths_[index]);
  }
  std::size_t removed() const override { return trash_.size(); }
  void restore() override { trash_.restore_all(); }
  std::string say_removed() const override {
    return tr_count("{count} game is deleted.", "{count} games are deleted.",
                    static_cast<int>(removed()));
  }

  Widget more_controls(const Kit& kit) override {
    Widget row = row_of(8, unfinished_filter(kit));
    if (app().device().abilities().has_dialogs) {
      row.add(kit.button(tr("Check a recording"), [this] { app().device().check_recording(); })
                  .growing());
    }
    return std::move(row).growing();
  }

  std::vector<std::string> paths_;  // by record
  Trash trash_;
};

}  // namespace

std::unique_ptr<Screen> saved_games_screen(App& app) {
  return std::make_unique<SavedGames>(app);
}

}  // namespace broadside::shell
