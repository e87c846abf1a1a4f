// Setting a game up: its rules, content, level and options, beside a preview and how to play.
#include <utility>

#include "core/text/strings.h"
#include "profile/choices.h"
#include "profile/place.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/parts/preview.h"
#include "shell/screens/runs/runs.h"
#include "shell/screens/screens.h"
#include "shell/screens/setup/catalog_order.h"
#include "shell/screens/study/deck_panel.h"
#include "shell/screens/study/decks.h"
#include "shell/screens/together/pair_hints.h"
#include "shell/screens/together/turns.h"

namespace broadside::shell {
namespace {

constexpr const char* kPlayId = "play";

// Null for a new player.
const Mode* last_played_mode(App& app, const GameKind& kind) {
  for (const SavedGame& game : list_saved_games(app.games(), app.profile())) {
    if (game.label.game == kind.name) return kind.find_mode(game.label.mode);
  }
  return nullptr;
}

Origin default_origin(App& app, const GameKind& kind, const Mode& mode) {
  if (&mode == study_mode(kind)) {
    if (std::optional<Origin> latest = latest_deck(app, kind)) return *latest;
    if (std::optional<Origin> newest = newest_own_deck(app, kind)) return *newest;
  }
  return {.entry = first_offered(kind, mode.name, app.profile().host),
          .reading = reading_for(mode, usual_options(app, kind, mode))};
}

class NewGame final : public Menu {
 public:
  NewGame(App& app, const GameKind& kind, Setup setup, Origin origin) : Menu(app), kind_(kind) {
    const Mode& mode = *kind.find_mode(setup.mode);
    chosen_[&mode] = std::move(setup.options);
    use(mode, std::move(origin), std::move(setup.content));
    set_focus(kPlayId);
  }

  std::string title() const override { return tr(kind_.title); }

  std::optional<ShownGame> shown_game() override {
    return ShownGame{.match = to_share_.emplace(kind_, setup_),
                     .deck = deck_ ? std::optional(setup_.content) : std::nullopt};
  }

  const Mode* mode_being_set_up() const override { return &mode(); }
  void refresh() override { runs_.reset(); }

 private:
  const Mode& mode() const { return preview_->match().mode(); }
  bool is_animated() const override { return !deck_ && !app().settings().reduced_motion; }

  void animate(double seconds) override {
    if (is_animated()) preview_->advance(seconds);
    follow_screen();
  }

  // Until the player chooses otherwise, the field turns with the phone.
  void follow_screen() {
    if (std::exchange(was_tall_, app().shape().is_tall()) == app().shape().is_tall()) return;
    Options options = options_for(mode());
    if (layout_of(kind_, options) != layout_of(kind_, setup_.options)) use_options(options);
  }

  Options options_for(const Mode& mode) {
    Options options = chosen_[&mode];
    options.merge(usual_options(app(), kind_, mode));
    if (is_run(mode)) options.emplace(kPerksOption, runs().pool());
    return options;
  }

  const RunSetUp& runs() { return runs_ ? *runs_ : runs_.emplace(app(), kind_); }

  // Nothing changes unless it can be played.
  void use(const Mode& mode, Origin origin, Content content) {
    for (const std::string& warning : std::exchange(content.warnings, {})) app().notify(warning);
    Setup setup{.mode = std::string(mode.name), .content = std::move(content)};
    setup.seed = setup.content.seed.value_or(app().device().fresh_seed());
    setup.options = setup.content.shaped_by;
    setup.options.merge(options_for(mode));
    const Match match(kind_, setup);
    // A level that the player has picked stays while the content does.
    has_picked_level_ = has_picked_level_ && setup_.content.title == setup.content.title;
    const int picked = has_picked_level_ ? same_level_in(match) : 0;
    deck_.reset();
    if (study::is_deck(*setup.content.text)) deck_.emplace(app(), setup.content);
    levels_ = match.game().place().levels;
    chapters_ = chapters_of(match);
    // A run draws only a few levels of a set, so the set's length says nothing of it.
    const bool is_rated =
        kind_.source.rate != nullptr && !is_run(mode) && !setup.content.text->empty();
    rating_ = is_rated ? describe_rating(kind_.source.rate(setup.content)) : "";
    app().note_origin(kind_, setup.content, origin);
    cleared_ = Progress(app().profile()).cleared(match);
    place_ = deck_ ? Place{.unfinished = deck_->unfinished_sitting(setup)}
                   : place_in(match, app().games(), app().profile());
    has_catalog_ = !catalog_of(kind_, mode.name, app().profile().host).empty();
    origins_[&mode] = std::move(origin);
    setup_ = std::move(setup);
    turn_to(has_picked_level_ ? picked : place_.level);
  }

  // Content that was cut anew can only be compared by its share.
  int same_level_in(const Match& next) const {
    if (*next.setup().content.text == *setup_.content.text) {
      return level_at_same_place(preview_->match(), setup_.level, next);
    }
    return 1 +
           static_cast<int>(std::int64_t{setup_.level - 1} * next.game().place().levels / levels_);
  }

  void open(const Mode& mode, Origin origin) {
    open_content(app(), kind_, std::move(origin), [this, &mode](Origin opened, Content content) {
      use(mode, std::move(opened), std::move(content));
    });
  }

  void reopen(const Mode& next, Origin origin) {
    origin.reading.options = reading_for(next, options_for(next)).options;
    origin.reading.mode = next.name;
    open(next, std::move(origin));
  }

  void use_options(const Options& options) {
    Content content = setup_.content;
    if (preview_->match().game().is_made_by_seed(1)) content.seed = setup_.seed;
    for (const Option& option : mode().options) {
      const auto given = options.find(option.name);
      const bool changes = given != options.end() && given->second != value_of(option);
      if (changes && option.shapes_content) return reopen(mode(), origins_[&mode()]);
      if (!option.shapes_content) content.shaped_by.erase(std::string(option.name));
    }
    use(mode(), origins_[&mode()], std::move(content));
  }

  void turn_to(int level) {
    setup_.level = level;
    preview_.emplace(kind_, setup_, app().profile().host.unicode());
  }

  // What the player brought goes with them to any rules that can play it.
  void switch_to(const Mode& next) {
    if (&next == &mode()) return;
    const Origin& now = origins_[&mode()];
    const auto earlier = origins_.find(&next);
    if (can_carry(now, next)) return reopen(next, now);
    reopen(next, earlier != origins_.end() ? earlier->second : default_origin(app(), kind_, next));
  }

  // Between a text and a deck, a file can be read again, but a deck cannot be made a text.
  bool can_carry(const Origin& origin, const Mode& next) const {
    if (next.source != mode().source) return origin.file && !(origin.reading.is_stored && deck_);
    const Source& source = kind_.source;
    const bool plays_it = source.only_mode.empty() || next.name == source.only_mode || is_run(next);
    return source.is_prose || (origin.is_brought() && !setup_.content.text->empty() && plays_it);
  }

  Widget cards_link(const Kit& kit) {
    const auto show = [this] {
      const auto use_deck = [this](Origin origin, Content deck) {
        use(mode(), std::move(origin), std::move(deck));
      };
      app().push(cards_screen(app(), kind_, origins_[&mode()], setup_.content, use_deck));
    };
    return kit.link(tr("All cards"), tr_number(deck_->size()), show);
  }

  void play() {
    if (!deck_) return app().play(Session(kind_, setup_));
    const int cards = parse_whole<int>(preview_->match().setup().options.at("cards")).value_or(1);
    app().play(Session(kind_, deck_->sitting(setup_, cards)));
  }

  void open_picker() {
    app().push(picker_screen(app(), kind_, mode(), reading_for(mode(), setup_.options),
                             [this](Origin origin) {
                               set_focus(kPlayId);
                               open(mode(), std::move(origin));
                             }));
  }

  const std::string& value_of(const Option& option) const {
    return preview_->match().setup().options.find(option.name)->second;
  }

  Widget option_row(const Kit& kit, const Option& option) {
    const std::vector<std::string>& values = option.values;
    const auto index = static_cast<int>(std::find(values.begin(), values.end(), value_of(option)) -
                                        values.begin());
    const bool is_number = parse_whole<int>(values.front()).has_value();
    const auto adjust = [this, &option, index, is_number](int by) {
      const auto count = static_cast<int>(option.values.size());
      const int next = is_number ? std::clamp(index + by, 0, count - 1) : cycled(index, by, count);
      chosen_[&mode()][std::string(option.name)] = option.values[next];
      use_options(chosen_[&mode()]);
    };
    return kit.stepper(tr(option.label), as_words(value_of(option)), adjust, is_number);
  }

  Widget rows(const Kit& kit) {
    Widget tabs = row_of(8);
    for (const Mode& each : kind_.modes) {
      tabs.add(kit.tab(as_words(std::string(each.name)), &each == &mode(),
                       [this, &each] { switch_to(each); })
                   .growing());
    }
    Widget all = column_of(8, kind_.modes.size() > 1 ? std::move(tabs) : Widget{});
    if (is_run(mode())) all.add(runs().links(kit, preview_->match().setup().options));
    if (has_catalog_)
      all.add(kit.link(tr(kind_.source_for(setup_.mode).label),
                       describe_title(setup_.content.title), [this] { open_picker(); }));
    if (deck_) {
      if (!is_for_a_pupil()) all.add(deck_->name_box(kit));
      all.add(cards_link(kit));
    }
    const auto pick = [this](int level) {
      has_picked_level_ = true;
      set_focus(kPlayId);
      turn_to(level);
    };
    if (chapters_.size() > 1) {
      all.add(kit.link(tr("Chapter"), chapters_[chapter_holding(setup_.level, chapters_)].title,
                       [this, pick] { app().push(chapters_screen(app(), kind_, setup_, pick)); }));
    }
    if (levels_ > 1 && !deck_) {
      all.add(kit.link(tr(kind_.level_words.name),
                       tr("{number} of {count}", {{"number", setup_.level}, {"count", levels_}}),
                       [this, pick] { app().push(levels_screen(app(), kind_, setup_, pick)); }));
    }
    for (const Option& option : mode().options) {
      if (!option.label.empty()) all.add(option_row(kit, option));
    }
    all.add(company_link(kit));
    return all;
  }

  // A sitting is one learner's own, so a deck has a class in place of turns.
  Widget company_link(const Kit& kit) {
    if (deck_) {
      return kit.link(tr("A class's results"), tr("Open recordings"),
                      [this] { app().device().ask_for_files(); });
    }
    return kit.link(tr("Take turns"), tr("2 to 8 players"),
                    [this] { app().push(players_screen(app(), kind_, setup_)); });
  }

  bool is_for_a_pupil() const { return deck_ && origins_.at(&mode()).is_shared; }

  Widget deck_footer(const Kit& kit) {
    const Kit::Action play_new = [this] { play(); };
    if (place_.unfinished) {
      const Kit::Action go_on = [this] { continue_game(app(), place_.unfinished->path); };
      return row_of(8, share_button(kit), kit.button(tr("New sitting"), play_new),
                    kit.chief_button(tr("Go on"), go_on, kPlayId).growing());
    }
    const bool lacks_name = is_for_a_pupil() && !deck_->has_name();
    return row_of(
        8, share_button(kit),
        kit.chief_button(lacks_name ? tr("Play without a name") : tr("Play"), play_new, kPlayId)
            .growing());
  }

  // On the page where the player left a book, the chief button goes on from there.
  Widget footer(const Kit& kit) {
    const Kit::Action play_new = [this] { play(); };
    const Kit::Action go_on = [this] { continue_game(app(), place_.unfinished->path); };
    const bool is_at_place = kind_.source.is_prose && setup_.level == place_.level;
    const bool can_continue =
        is_at_place && place_.unfinished && place_.unfinished->label.mode == setup_.mode;
    const std::string label = can_continue || (is_at_place && place_.level > 1)
                                  ? tr("Go on from page {number}", {{"number", place_.level}})
                                  : tr("Play");
    return row_of(8, share_button(kit),
                  can_continue ? kit.button(tr("New game"), play_new) : Widget{},
                  kit.chief_button(label, can_continue ? go_on : play_new, kPlayId).growing());
  }

  Widget picture(const Kit& kit, double aspect) {
    if (deck_) return deck_->summary(kit);
    const auto paint = [this](DisplayList& list, const Rect& box) {
      list.add(Box{box.grown(1), kPewter});
      preview_->draw(list, box, app().settings(), app().dress());
    };
    const bool has_progress = levels_ > 1 || !cleared_.empty();
    return column_of(
        4, Widget{.paint = paint, .aspect = aspect},
        kit.note(dotted({has_progress ? describe_progress(kind_, cleared_, levels_) : "", rating_,
                         setup_.content.remark}))
            .aligned(Align::center));
  }

  Widget controls(const Kit& kit) const {
    if (deck_) return {};
    if (preview_->match().game().players() > 1) return pair_hints(kit, app());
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
      body = column_of(10, height > 500 || deck_ ? picture(kit, aspect) : Widget{}, rows(kit),
                       std::move(help));
    } else {
      const double aspect = std::max(4.0 / 3, width / 2 / (0.42 * height));
      body = row_of(20, column_of(8, picture(kit, aspect), std::move(help)).at_top().growing(1),
                    rows(kit).at_top().growing(1));
    }
    if (is_for_a_pupil()) body = column_of(10, deck_->name_box(kit), std::move(body));
    screen.add_page(
        {header(kit), std::move(body), deck_ ? deck_footer(kit) : footer(kit), kWidePage});
  }

  const GameKind& kind_;
  Setup setup_;
  std::map<const Mode*, Origin> origins_;
  std::map<const Mode*, Options> chosen_;  // on this screen
  std::optional<Preview> preview_;
  std::optional<DeckPanel> deck_;
  std::optional<Match> to_share_;
  std::vector<Chapter> chapters_;
  std::map<int, int> cleared_;
  Place place_;
  int levels_ = 1;
  std::string rating_;
  std::optional<RunSetUp> runs_;
  bool has_catalog_ = false;
  bool has_picked_level_ = false;
  bool was_tall_ = app().shape().is_tall();
};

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

std::unique_ptr<Screen> new_game_screen(App& app, const GameKind& kind) {
  const Mode& mode = usual_mode(app, kind);
  const Origin origin = default_origin(app, kind, mode);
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
