// The first screen: a card for each game, with its autoplayer at work.
#include <utility>
#include "game/alone.h"
#include "game/find_content.h"
#include "profile/saved/bookmark.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/parts/preview.h"
#include "shell/screens/screens.h"
#include "shell/screens/setup/own_book.h"
#include "shell/screens/study/decks.h"
#include "shell/screens/together/turns.h"

namespace broadside::shell {
namespace {

constexpr double kFieldAspect = kField.width / kField.height;
constexpr double kLauncherWidth = 1180;

Widget masthead(const Kit& kit, const Rect& room) {
  const bool is_grand = room.width >= 700 && room.height >= 560;
  Widget name = kit.heading("B R O A D S I D E", is_grand ? 50 : 27).aligned(Align::center);
  name.text.size = is_grand ? 50 : 27;  // it is a sign, which need not grow with the text
  name.target.label = "Broadside";
  if (room.height < kit.room(560)) return name;
  const auto rule = [] {
    const auto paint = [](DisplayList& list, const Rect& box) {
      list.add(Box{{box.left, box.center().y - 2, box.width, 2}, kLantern.faded(0.8)});
      list.add(Box{{box.left, box.center().y + 2, box.width, 1}, kLantern.faded(0.8)});
    };
    return Widget{.paint = paint}.growing(1);
  };
  Widget motto = kit.note(tr("Three games from a print shop by the sea")).aligned(Align::center);
  const bool has_rules = room.width > kit.room(360);
  return column_of(0, std::move(name),
                   has_rules ? row_of(12, rule(), std::move(motto), rule()) : std::move(motto));
}

void draw_sea(DisplayList& list, const Rect& whole) {
  for (int wave = 0; wave < 3; ++wave) {
    Path water{.fill = kSeaGreen.faded(0.05), .closed = true};
    for (int x = 0; x < whole.width + 10; x += 10) {
      const double swell = 5 * std::sin(x / (34.0 + 9 * wave) + 2 * wave);
      water.points.push_back({static_cast<double>(x), whole.bottom() - 88 + 26 * wave + swell});
    }
    water.points.insert(water.points.end(),
                        {whole.bottom_right() + Vec{10, 0}, {0, whole.bottom()}});
    list.add(std::move(water));
  }
}

class Launcher final : public Menu {
 public:
  explicit Launcher(App& app) : Menu(app) {
    for (const GameKind& kind : app.games()) posters_.push_back({&kind});
    find_unfinished_games();
  }

  std::string title() const override { return "Broadside"; }
  void come_back() override { refresh(); }

  void refresh() override {
    find_unfinished_games();
    if (std::exchange(previews_language_, language().code()) == language().code()) return;
    for (Poster& poster : posters_) poster.preview.reset();
  }

  void handle(const Gesture& gesture) override {
    is_watched_ = gesture.kind != Gesture::Kind::interrupt;
    Menu::handle(gesture);
  }

 private:
  struct Poster {
    const GameKind* kind;
    std::optional<Preview> preview;
    std::optional<SavedGame> unfinished;
    std::optional<Round> round;  // which Continue leads to instead
    std::optional<DueDeck> due;
  };

  bool is_animated() const override { return !has_counted_cards_ || are_previews_playing(); }
  bool are_previews_playing() const { return is_watched_ && !app().settings().reduced_motion; }
  void go_back() override {}

  void animate(double seconds) override {
    for (Poster& poster : posters_) {
      // One to a frame, and none before the first, so that the launcher shows at once.
      if (!poster.preview) {
        if (has_shown_) start_preview(poster);
        return;
      }
      if (are_previews_playing()) poster.preview->advance(seconds);
    }
    if (std::exchange(has_counted_cards_, true)) return;
    for (Poster& poster : posters_) {
      if (study_mode(*poster.kind) != nullptr) poster.due = most_due_deck(app(), *poster.kind);
    }
  }

  void start_preview(Poster& poster) const {
    Host& host = app().profile().host;
    // The first text is in one script, so no more fonts need to be loaded.
    const Mode& mode = poster.kind->mode_for_new_player();
    const Setup setup{
        .mode = std::string(mode.name),
        .seed = app().device().fresh_seed(),
        .content = open_entry(first_offered(*poster.kind, mode.name, host), reading_for(mode))};
    poster.preview.emplace(*poster.kind, setup, host.unicode());
  }

  void find_unfinished_games() {
    has_counted_cards_ = false;
    std::vector<SavedGame> saved = list_games_to_continue(app().games(), app().profile());
    // A level that was tried alone must not hide the player's voyage.
    const auto own_end = std::find_if(saved.begin(), saved.end(),
                                      [](const SavedGame& game) { return game.label.is_assisted; });
    std::stable_partition(saved.begin(), own_end, [](const SavedGame& game) {
      return !is_played_alone({.options = game.label.options});
    });
    for (Poster& poster : posters_) {
      const auto latest = std::find_if(saved.begin(), saved.end(), [&](const SavedGame& game) {
        return game.label.game == poster.kind->name;
      });
      poster.unfinished = latest == saved.end() ? std::nullopt : std::optional(*latest);
      poster.round = round_to_continue(app(), *poster.kind, poster.unfinished);
    }
  }

  // Its picture is above its words, or else `picture_width` wide and beside them.
  Widget poster_widget(const Kit& kit, Poster& poster, double picture_width,
                       double aspect = kFieldAspect) {
    const GameKind& kind = *poster.kind;
    const auto paint = [this, &poster](DisplayList& list, const Rect& box) {
      if (!poster.preview) return list.add(Box{box, kInk});
      poster.preview->draw(list, box, app().settings(), app().dress());
    };
    Widget picture{.paint = paint, .width = picture_width, .aspect = aspect};
    const Align align = picture_width > 0 ? Align::left : Align::center;
    Widget words =
        column_of(2, kit.strong(tr(kind.title), picture_width > 0 ? 19 : 22).aligned(align),
                  kit.note(tr(kind.tagline)).aligned(align));
    Widget face = picture_width > 0
                      ? row_of(10, std::move(picture), std::move(words).growing(kit.room(120)))
                      : column_of(6, std::move(picture), std::move(words)).at_top();
    face = kit.pressable(std::move(face),
                         {.role = Target::Role::button,
                          .label = tr(kind.title),
                          .value = tr(kind.tagline),
                          .choose = [this, &kind] { app().push(new_game_screen(app(), kind)); }});
    face.padding = {6, 6};
    return face;
  }

  Widget continue_button(const Kit& kit, const Poster& poster) {
    if (!poster.unfinished && !poster.round) return {};
    const std::string place = poster.round ? describe_round(*poster.round)
                                           : describe_place(*poster.kind, poster.unfinished->label);
    Widget words =
        row_of(8, kit.strong(tr("Continue")).coloured(kLantern),
               kit.note(place).aligned(Align::right).cut_after(3).growing(kit.room(120)));
    return kit.pressable(std::move(words), {.role = Target::Role::button,
                                            .id = fmt::format("continue {}", poster.kind->name),
                                            .label = tr("Continue"),
                                            .value = dotted({tr(poster.kind->title), place}),
                                            .choose = [this, &poster] { go_on_with(poster); }});
  }

  void go_on_with(const Poster& poster) {
    if (poster.round) return show_round(app(), *poster.kind, *poster.round);
    if (!poster.unfinished) return;
    if (poster.unfinished->is_to_be_continued())
      return continue_game(app(), poster.unfinished->path);
    play_last_page_again(app(), *poster.unfinished);
  }

  // The pictures take the `height` that the words and buttons leave.
  Widget posters(const ScreenLayout& screen, double height) {
    const Kit& kit = screen.kit();
    const double width = screen.page_width(kLauncherWidth);
    const auto count = static_cast<double>(posters_.size());
    const bool is_column = screen.shape().is_tall() || width / count < kit.room(170);
    double all_buttons = 0;
    double highest_button = 0;
    for (const Poster& poster : posters_) {
      Widget button = continue_button(kit, poster);
      if (button.is_empty()) continue;
      const double pitch = screen.height_of(button, is_column ? width : width / count - 8) + 6;
      all_buttons += pitch;
      highest_button = std::max(highest_button, pitch);
    }
    if (is_column) {
      const double each = (height - all_buttons) / count - 20;
      const double picture =
          std::floor(std::clamp(each * kFieldAspect, 104.0, std::max(104.0, width * 0.5)));
      Widget column = column_of(10);
      for (Poster& poster : posters_) {
        column.add(column_of(4, poster_widget(kit, poster, picture), continue_button(kit, poster)));
      }
      return column;
    }
    const double picture_height = std::max(64.0, height - highest_button - kit.room(96));
    const double aspect = std::max(kFieldAspect, (width / count - 20) / picture_height);
    Widget faces = row_of(12);
    Widget buttons = row_of(12);
    for (Poster& poster : posters_) {
      faces.add(poster_widget(kit, poster, 0, aspect).growing(1));
      buttons.children.push_back(continue_button(kit, poster).growing(1));
    }
    return column_of(6, std::move(faces), all_buttons > 0 ? std::move(buttons) : Widget{});
  }

  Widget study_buttons(const Kit& kit) {
    Widget all = column_of(6);
    for (const Poster& poster : posters_) {
      if (!poster.due) continue;
      const std::string due =
          tr_count("{count} card is due", "{count} cards are due", poster.due->due);
      all.add(kit.link(tr("Study"), due,
                       [this, &poster] { set_up_deck(app(), *poster.kind, poster.due->origin); }));
    }
    return all;
  }

  Widget own_buttons(const Kit& kit) const {
    Device& device = app().device();
    return row_of(8,
                  kit.button(tr("Open a file"), [&device] { device.ask_for_file(); })
                      .coloured(kLantern)
                      .growing(),
                  kit.button(tr("Paste a text or link"), [&device] { device.ask_for_clipboard(); })
                      .coloured(kLantern)
                      .growing());
  }

  Widget other_buttons(const Kit& kit) {
    Widget row = row_of(
        8, kit.button(tr("Best scores"), [this] { app().push(scores_screen(app())); }).growing(),
        kit.button(tr("Saved games"), [this] { app().push(saved_games_screen(app())); }).growing(),
        kit.button(tr("Settings"), [this] { app().push(settings_screen(app())); }).growing());
    if (app().make_screen()) {
      const auto make = [this] { app().push(app().make_screen()(app())); };
      row.children.insert(row.children.begin(), kit.button(tr("Make"), make).growing());
    }
    if (app().device().abilities().can_quit)
      row.add(kit.button(tr("Quit"), [this] { app().quit(); }).growing());
    for (Widget& button : row.children) button.padding.x = 8;
    return row;
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const Rect& room = screen.shape().safe;
    Widget header = masthead(kit, room);
    Widget footer = row_of(8, own_buttons(kit).growing());
    // On a small screen the games and the player's own text come first.
    const bool is_small = room.width < kit.room(360) || room.height < kit.room(340);
    if (!is_small) footer.add(other_buttons(kit).growing());
    const double width = screen.page_width(kLauncherWidth);
    const double taken = screen.height_of(header, width) + screen.height_of(footer, width) +
                         (room.height < 500 ? 32 : 56);
    Widget study = study_buttons(kit);
    const double above = study.is_empty() ? 0 : screen.height_of(study, width) + 10;
    Widget body = column_of(10, std::move(study), posters(screen, room.height - taken - above),
                            is_small ? other_buttons(kit) : Widget{});
    screen.add_page({std::move(header), std::move(body), std::move(footer), kLauncherWidth, true});
  }

  void draw_behind(DisplayList& list) override {
    has_shown_ = true;
    Menu::draw_behind(list);
    if (app().settings().high_contrast) return;
    const ScreenShape& shape = app().shape();
    draw_sea(list, shape.whole);
    list.add(Glow{Rect::around({shape.safe.center().x, shape.safe.top + 50}, 500, 200),
                  kLantern.faded(0.13)});
  }

  std::vector<Poster> posters_;
  std::string previews_language_ = language().code();
  bool has_shown_ = false;
  bool has_counted_cards_ = false;
  bool is_watched_ = true;  // previews rest while the window has no focus
};

}  // namespace

std::unique_ptr<Screen> launcher_screen(App& app) {
  return std::make_unique<Launcher>(app);
}

}  // namespace broadside::shell
