// The two lists that lead to recordings: best scores and saved games.
#include "engine/strings.h"
#include "shell/recordings_folder.h"
#include "shell/screens/menu.h"
#include "shell/screens/preview.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr int kRowsPerPage = 7;
constexpr double kButtonPitch = 104;

struct Row {
  std::string heading;
  std::string detail;
  std::string figure;
  std::vector<Choice> buttons;  // without boxes
};

class List : public Menu {
 protected:
  List(App& app, std::string when_empty) : Menu(app), when_empty_(std::move(when_empty)) {}

  void show(std::vector<Row> rows) {
    rows_ = std::move(rows);
    page_ = std::min(page_, pages() - 1);
  }

  Choice watch_button(const std::string& path) {
    return Choice::button({}, "Watch", [this, path] { app().replay(open_recording(app(), path)); });
  }

 private:
  int pages() const {
    return std::max(1, (static_cast<int>(rows_.size()) + kRowsPerPage - 1) / kRowsPerPage);
  }
  int shown() const {
    return std::min(kRowsPerPage, static_cast<int>(rows_.size()) - page_ * kRowsPerPage);
  }
  static Rect row_box(int slot) { return {36, 90 + slot * 63.0, 728, 56}; }

  void turn_page(int by) final {
    const int from_end = static_cast<int>(choices().size()) - focus();
    page_ = cycled(page_, by, pages());
    set_focus(from_end <= 3 ? static_cast<int>(choices().size()) - from_end : 0);
  }

  std::vector<Choice> choices() final {
    std::vector<Choice> all;
    for (int slot = 0; slot < shown(); ++slot) {
      const Row& row = rows_[page_ * kRowsPerPage + slot];
      double left = row_box(slot).right() - kButtonPitch * static_cast<double>(row.buttons.size());
      for (Choice button : row.buttons) {
        button.box = {left, row_box(slot).top + 8, kButtonPitch - 8, 40};
        button.value = row.heading + ", " + row.figure;
        left += kButtonPitch;
        all.push_back(std::move(button));
      }
    }
    all.push_back(back_button());
    add_page_buttons(all, pages());
    return all;
  }

  void draw_behind(DisplayList& list) final {
    Menu::draw_behind(list);
    if (rows_.empty()) list.add(Text{when_empty_, {36, 270, 728, 40}, 19, quiet_colour()});
    for (int slot = 0; slot < shown(); ++slot) {
      const Row& row = rows_[page_ * kRowsPerPage + slot];
      const Rect box = row_box(slot);
      const double figure_left =
          box.right() - kButtonPitch * static_cast<double>(row.buttons.size()) - 112;
      const Rect words{box.left + 14, box.top + 4, figure_left - box.left - 20, 26};
      list.add(Box{box, kSlate.faded(0.6), 7});
      list.add(Text{row.heading, words, 16, kPaper, Align::left, true, Fit::cut});
      list.add(
          Text{row.detail, words.moved({0, 22}), 14, quiet_colour(), Align::left, false, Fit::cut});
      list.add(Text{
          row.figure, {figure_left, box.top, 98, box.height}, 19, kLantern, Align::right, true});
    }
    draw_page_number(list, page_, pages());
  }

  std::string when_empty_;
  std::vector<Row> rows_;
  int page_ = 0;
};

class BestScores final : public List {
 public:
  explicit BestScores(App& app)
      : List(app, "Finish a game, and your best results will stand here.") {
    const Scores scores(app.home());
    std::vector<Row> rows;
    for (const GameKind& kind : app.games()) {
      const Score* previous = nullptr;
      int place = 0;
      for (const Score& score : scores.all()) {
        if (score.course.game != kind.name) continue;
        place = previous != nullptr && previous->is_rival_of(score) ? place + 1 : 1;
        previous = &score;
        rows.push_back(row_for(kind, score, place));
      }
    }
    show(std::move(rows));
  }

  std::string title() const override { return "Best scores"; }

 private:
  Row row_for(const GameKind& kind, const Score& score, int place) {
    const auto after = [](const std::string& part) { return part.empty() ? "" : " · " + part; };
    return {fmt::format("{}. {}{}", place, kind.title, after(score.title)),
            score.course.rules + after(score.variant) + after(score.day()),
            with_commas(score.result) + (score.fewest_wins ? ' ' + score.unit : ""),
            {watch_button(score.recording)}};
  }
};

class SavedGames final : public List {
 public:
  explicit SavedGames(App& app) : List(app, "Every game you play is saved here as you go.") {
    refresh();
  }

  std::string title() const override { return "Saved games"; }

 private:
  void refresh() {
    std::vector<Row> rows;
    for (const SavedGame& game : list_saved_games(app().home())) {
      const GameKind* kind = find_game(app().games(), game.label.game);
      if (kind != nullptr) rows.push_back(row_for(*kind, game));
    }
    show(std::move(rows));
  }

  Row row_for(const GameKind& kind, const SavedGame& game) {
    Row row{describe_place(kind, game.label),
            fmt::format("{} · {} · {}", kind.title, name_of(game.label.rules),
                        game.label.is_over ? "finished" : "unfinished"),
            clock_time(game.label.tick),
            {watch_button(game.path)}};
    if (game.label.is_over) return row;
    // Finished games are pruned in time. Only the player can give up an unfinished one.
    const std::string path = game.path;
    row.buttons = {
        Choice::button({}, "Continue", [this, path] { continue_game(app(), path); }),
        Choice::button({}, path == doomed_ ? "Really?" : "Delete", [this, path] { remove(path); }),
        watch_button(path)};
    return row;
  }

  // The first press asks, the second does it.
  void remove(const std::string& path) {
    if (path == doomed_) {
      Storage& storage = app().home().storage;
      if (!storage.claim(path)) throw Error("Another copy of Broadside is playing that game.");
      storage.remove(path);
    }
    doomed_ = path;
    refresh();
  }

  std::string doomed_;
};

}  // namespace

std::unique_ptr<Screen> scores_screen(App& app) {
  return std::make_unique<BestScores>(app);
}

std::unique_ptr<Screen> saved_games_screen(App& app) {
  return std::make_unique<SavedGames>(app);
}

}  // namespace broadside::shell
