// Setting a game up: its rules, content, level and options, beside a preview and how to play.
#include <utility>

#include "core/text/strings.h"
#include "game/find_content.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/chapters.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"
#include "shell/screens/setup/own_book.h"
#include "shell/screens/setup/pending_game.h"
#include "shell/screens/setup/usual_choices.h"
#include "shell/screens/together/pair_hints.h"
#include "shell/screens/together/turns.h"

namespace broadside::shell {
namespace {

constexpr const char* kPlayId = kPlaySittingId;

class NewGame final : public Menu {
 public:
  NewGame(App& app, const GameKind& kind, Setup setup, Origin origin)
      : Menu(app), kind_(kind), game_(app, kind, std::move(setup), std::move(origin)) {
    set_focus(kPlayId);
  }

  std::string title() const override { return tr(kind_.title); }

  std::optional<ShownGame> shown_game() override {
    return ShownGame{.match = to_share_.emplace(kind_, setup()),
                     .deck = deck() ? std::optional(setup().content) : std::nullopt};
  }

  const Mode* mode_being_set_up() const override { return &mode(); }
  void refresh() override { game_.refresh(); }

 private:
  const Mode& mode() const { return game_.mode(); }
  const Setup& setup() const { return game_.setup(); }
  const PendingGame::Facts& facts() const { return game_.facts(); }
  const std::optional<DeckPanel>& deck() const { return game_.deck(); }
  bool is_animated() const override { return !deck() && !app().settings().reduced_motion; }

  void animate(double seconds) override {
    if (is_animated()) game_.preview().advance(seconds);
    game_.follow_screen();
  }

  Widget cards_link(const Kit& kit) {
    const auto show = [this] {
      const auto use_deck = [this](Origin origin, Content content) {
        game_.use(mode(), std::move(origin), std::move(content));
      };
      app().push(cards_screen(app(), kind_, game_.origin(), setup().content, use_deck));
    };
    return kit.link(tr("All cards"), tr_number(deck()->size()), show);
  }

  void play() { app().play(Session(kind_, game_.setup_to_play())); }

  void open_picker() {
    app().push(picker_screen(app(), kind_, mode(), reading_for(mode(), setup().options),
                             [this](Origin origin) {
                               set_focus(kPlayId);
                               game_.open(mode(), std::move(origin));
                             }));
  }

  // It stops at the size of the deck.
  Widget cards_row(const Kit& kit, const Option& option) {
    const int cards = game_.cards_in_sitting();
    const int most = std::min(deck()->size(), static_cast<int>(option.values.size()));
    const auto adjust = [this, &option, cards, most](int by) {
      const int next = std::clamp(cards + by, 1, most);
      if (next != cards) game_.pick_option(option, std::to_string(next));
    };
    return kit.stepper(tr(option.label), as_words(std::to_string(cards)), adjust, true);
  }

  Widget option_row(const Kit& kit, const Option& option) {
    if (deck() && option.name == "cards") return cards_row(kit, option);
    const std::vector<std::string>& values = option.values;
    const auto index = static_cast<int>(
        std::find(values.begin(), values.end(), game_.value_of(option)) - values.begin());
    const bool is_number = parse_whole<int>(values.front()).has_value();
    const auto adjust = [this, &option, index, is_number](int by) {
      const auto count = static_cast<int>(option.values.size());
      const int next = is_number ? std::clamp(index + by, 0, count - 1) : cycled(index, by, count);
      game_.pick_option(option, option.values[next]);
    };
    return kit.stepper(tr(option.label), as_words(game_.value_of(option)), adjust, is_number);
  }

  Widget rows(const Kit& kit) {
    Widget tabs = row_of(8);
    for (const Mode& each : kind_.modes) {
      tabs.add(kit.tab(as_words(std::string(each.name)), &each == &mode(),
                       [this, &each] { game_.switch_to(each); })
                   .growing());
    }
    Widget all = column_of(8, kind_.modes.size() > 1 ? std::move(tabs) : Widget{});
    if (is_run(mode())) all.add(game_.runs().links(kit, game_.match().setup().options));
    if (facts().has_catalog)
      all.add(kit.link(tr(kind_.source_for(setup().mode).label),
                       describe_title(setup().content.title), [this] { open_picker(); }));
    if (deck()) {
      all.add(deck()->name_box(kit));
      all.add(deck()->result_link(kit));
      all.add(cards_link(kit));
    }
    const auto pick = [this](int level) {
      set_focus(kPlayId);
      game_.pick_level(level);
    };
    if (facts().chapters.size() > 1) {
      all.add(kit.link(tr("Chapter"),
                       facts().chapters[chapter_holding(setup().level, facts().chapters)].title,
                       [this, pick] { app().push(chapters_screen(app(), kind_, setup(), pick)); }));
    }
    if (facts().levels > 1 && !deck()) {
      all.add(kit.link(
          tr(kind_.level_words.name),
          tr("{number} of {count}", {{"number", setup().level}, {"count", facts().levels}}),
          [this, pick] { app().push(levels_screen(app(), kind_, setup(), pick)); }));
    }
    for (const Option& option : mode().options) {
      if (!option.label.empty()) all.add(option_row(kit, option));
    }
    all.add(company_link(kit));
    return all;
  }

  // A sitting is one learner's own, so a deck has a class in place of turns.
  Widget company_link(const Kit& kit) {
    if (deck() && !app().class_folder().is_empty()) {
      return kit.link(tr("Class results"), "", [this] { app().report({}); });
    }
    if (deck()) {
      return kit.link(tr("Class results"), tr("Open recordings"),
                      [this] { app().device().ask_for_files(); });
    }
    return kit.link(tr("Take turns"), tr("2 to 8 players"),
                    [this] { app().push(players_screen(app(), kind_, setup())); });
  }

  // On the page where the player left a book, the chief button goes on from there.
  Widget footer(const Kit& kit) {
    const Kit::Action play_new = [this] { play(); };
    if (deck()) return deck()->footer(kit, share_button(kit), tr("Play"), play_new);
    const auto& place = facts().place;
    const Kit::Action go_on = [this] { continue_game(app(), facts().place.unfinished->path); };
    const bool is_at_place = kind_.source.is_prose && setup().level == place.level;
    const bool can_continue =
        is_at_place && place.unfinished && place.unfinished->label.mode == setup().mode;
    const std::string label = can_continue || (is_at_place && place.level > 1)
                                  ? tr("Continue from page {number}", {{"number", place.level}})
                                  : tr("Play");
    return row_of(8, share_button(kit),
                  can_continue ? kit.button(tr("New game"), play_new) : Widget{},
                  kit.chief_button(label, can_continue ? go_on : play_new, kPlayId).growing());
  }

  Widget picture(const Kit& kit, double aspect) {
    if (deck()) return deck()->summary(kit);
    const auto paint = [this](DisplayList& list, const Rect& box) {
      list.add(Box{box.grown(1), kPewter});
      game_.preview().draw(list, box, app().settings(), app().dress());
    };
    const bool has_progress = facts().levels > 1 || !facts().cleared.empty();
    return column_of(
        4, Widget{.paint = paint, .aspect = aspect},
        kit.note(dotted(
                     {has_progress ? describe_progress(kind_, facts().cleared, facts().levels) : "",
                      facts().rating, setup().content.remark}))
            .aligned(Align::center));
  }

  Widget controls(const Kit& kit) const {
    if (deck()) return {};
    if (game_.match().game().players() > 1) return pair_hints(kit, app());
    return kit.text(describe_controls(kind_, app().hand()));
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget help = column_of(4, kit.heading(tr("How to play")).coloured(kLantern),
                            kit.text(tr(mode().how_to_play)), controls(kit));
    const double width = screen.page_width(kWidePage);
    const double height = screen.shape().safe.height;
    Widget body;
    if (width < kit.room(620)) {
      const double aspect = std::max(4.0 / 3, width / (0.24 * height));
      body = column_of(10, height > 500 || deck() ? picture(kit, aspect) : Widget{}, rows(kit),
                       std::move(help));
    } else {
      const double aspect = std::max(4.0 / 3, width / 2 / (0.42 * height));
      body = row_of(20, column_of(8, picture(kit, aspect), std::move(help)).at_top().growing(1),
                    rows(kit).at_top().growing(1));
    }
    screen.add_page({header(kit), std::move(body), footer(kit), kWidePage});
  }

  const GameKind& kind_;
  PendingGame game_;
  std::optional<Match> to_share_;
};

}  // namespace

std::unique_ptr<Screen> new_game_screen(App& app, const GameKind& kind) {
  const Mode& mode = usual_mode(app.games(), app.profile(), kind);
  if (std::optional<OwnBook> book = own_book(app, kind, mode)) {
    return new_game_screen(app, kind,
                           {.mode = std::string(mode.name), .content = std::move(book->content)},
                           std::move(book->origin));
  }
  const Origin origin = usual_origin(app, kind, mode);
  return new_game_screen(
      app, kind,
      {.mode = std::string(mode.name), .content = open_entry(*origin.entry, origin.reading)},
      origin);
}

std::unique_ptr<Screen> new_game_screen(App& app, const GameKind& kind, Setup setup,
                                        Origin origin) {
  return std::make_unique<NewGame>(app, kind, std::move(setup), std::move(origin));
}

}  // namespace broadside::shell
