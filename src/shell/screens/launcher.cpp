// The first screen: a card for each game, with its autoplayer at work.
#include "game/find_content.h"
#include "profile/saved_games.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/parts/preview.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr double kMargin = 24;
constexpr double kCardGap = 14;
constexpr double kCardTop = 146;
constexpr double kTextHeight = 96;  // of a card, under its picture

void draw_masthead(DisplayList& list, Colour quiet) {
  list.add(Glow{{150, -40, 500, 200}, kLantern.faded(0.13)});
  list.add(Text{"B R O A D S I D E", {150, 22, 500, 70}, 52, kPaper, Align::center, true});
  list.add(Text{"Three games from a print shop by the sea", {230, 94, 340, 26}, 16, quiet});
  for (const double left : {kMargin, 580.0}) {
    list.add(Box{{left, 105, 196, 2}, kLantern.faded(0.8)});
    list.add(Box{{left, 109, 196, 1}, kLantern.faded(0.8)});
  }
}

void draw_sea(DisplayList& list) {
  for (int wave = 0; wave < 3; ++wave) {
    Path water{.fill = kSeaGreen.faded(0.05), .closed = true};
    for (int x = 0; x <= 800; x += 10) {
      const double swell = 5 * std::sin(x / (34.0 + 9 * wave) + 2 * wave);
      water.points.push_back({static_cast<double>(x), 512 + 26 * wave + swell});
    }
    water.points.insert(water.points.end(), {{800, 600}, {0, 600}});
    list.add(std::move(water));
  }
}

class Launcher final : public Menu {
 public:
  explicit Launcher(App& app) : Menu(app) {
    for (const GameKind& kind : app.games()) cards_.push_back({&kind});
    find_unfinished_games();
  }

  std::string title() const override { return "Broadside"; }
  bool is_moving() const override { return !cards_.back().preview || are_previews_playing(); }
  void come_back() override { find_unfinished_games(); }
  void refresh() override { find_unfinished_games(); }

  void handle(const Gesture& gesture) override {
    is_watched_ = gesture.kind != Gesture::Kind::interrupt;
    Menu::handle(gesture);
  }

  void advance(double seconds) override {
    for (Card& card : cards_) {
      // One to a frame, and none before the first, so that the launcher shows at once.
      if (!card.preview) {
        if (has_shown_) start_preview(card);
        return;
      }
      if (are_previews_playing()) card.preview->advance(seconds);
    }
  }

 private:
  struct Card {
    const GameKind* kind;
    std::optional<Preview> preview;
    std::optional<SavedGame> unfinished;
  };

  bool are_previews_playing() const { return is_watched_ && !app().settings().reduced_motion; }

  void start_preview(Card& card) const {
    Host& host = app().profile().host;
    // The first text is in one script, so no more fonts need to be loaded.
    const std::string mode(card.kind->mode_for_new_player().name);
    const Setup setup{.mode = mode,
                      .seed = app().device().fresh_seed(),
                      .content = default_content(*card.kind, mode, 0, host)};
    card.preview.emplace(*card.kind, setup, host.unicode());
  }

  void find_unfinished_games() {
    const std::vector<SavedGame> saved = list_unfinished_games(app().games(), app().profile());
    for (Card& card : cards_) {
      const auto latest = std::find_if(saved.begin(), saved.end(), [&](const SavedGame& game) {
        return game.label.game == card.kind->name;
      });
      card.unfinished = latest == saved.end() ? std::nullopt : std::optional(*latest);
    }
  }

  Rect card_box(std::size_t index) const {
    const double pitch =
        (kField.width - 2 * kMargin + kCardGap) / static_cast<double>(cards_.size());
    const double width = pitch - kCardGap;
    return {kMargin + pitch * static_cast<double>(index), kCardTop, width,
            (width - 12) * 0.75 + 6 + kTextHeight};
  }

  std::vector<Choice> choices() override {
    std::vector<Choice> all;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
      const GameKind* kind = cards_[index].kind;
      all.push_back({Choice::Look::frame, card_box(index), std::string(kind->title),
                     [this, kind] { app().push(new_game_screen(app(), *kind)); }});
    }
    for (std::size_t index = 0; index < cards_.size(); ++index) {
      if (!cards_[index].unfinished) continue;
      const Rect card = card_box(index);
      all.push_back(Choice::button(
          {card.left, card.bottom() + 10, card.width, 44}, "Continue",
          [this, path = cards_[index].unfinished->path] { continue_game(app(), path); }));
    }
    std::vector<Choice> footer{
        Choice::button({}, "Best scores", [this] { app().push(scores_screen(app())); }),
        Choice::button({}, "Saved games", [this] { app().push(saved_games_screen(app())); }),
        Choice::button({}, "Settings", [this] { app().push(settings_screen(app())); })};
    if (app().device().can_quit())
      footer.push_back(Choice::button({}, "Quit", [this] { app().quit(); }));
    double left = kField.center().x - 80 * static_cast<double>(footer.size()) + 6;
    for (Choice& button : footer) {
      button.box = {left, 536, 148, 44};
      left += 160;
      all.push_back(std::move(button));
    }
    return all;
  }

  void go_back() override {}

  void draw_behind(DisplayList& list) override {
    has_shown_ = true;
    draw_page(list);
    if (!app().settings().high_contrast) draw_sea(list);
    draw_masthead(list, quiet_colour());
    for (std::size_t index = 0; index < cards_.size(); ++index) {
      draw_card(list, cards_[index], card_box(index));
    }
  }

  void draw_card(DisplayList& list, Card& card, const Rect& box) const {
    const Rect picture{box.left + 6, box.top + 6, box.width - 12, (box.width - 12) * 0.75};
    list.add(Box{box, kSlate, 7});
    if (card.preview) {
      card.preview->draw(list, picture, app().settings());
    } else {
      list.add(Box{picture, kInk});
    }
    list.add(Text{std::string(card.kind->title),
                  {picture.left, picture.bottom() + 6, picture.width, 36},
                  23,
                  kPaper,
                  Align::center,
                  true});
    list.add(Text{std::string(card.kind->tagline),
                  {picture.left + 12, picture.bottom() + 44, picture.width - 24, 46},
                  15,
                  quiet_colour(),
                  Align::center,
                  false,
                  Fit::wrap});
    if (!card.unfinished) return;
    list.add(Text{describe_place(*card.kind, card.unfinished->label),
                  {box.left, box.bottom() + 57, box.width, 22},
                  14,
                  quiet_colour(),
                  Align::center,
                  false,
                  Fit::cut});
  }

  std::vector<Card> cards_;
  bool has_shown_ = false;
  bool is_watched_ = true;  // previews rest while the window has no focus
};

}  // namespace

std::unique_ptr<Screen> launcher_screen(App& app) {
  return std::make_unique<Launcher>(app);
}

}  // namespace broadside::shell
