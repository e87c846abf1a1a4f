// Setting a game up: its rules, content, level and options, beside a preview and how to play.
#include <utility>

#include "core/text/strings.h"
#include "profile/place.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/parts/preview.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr Rect kPreviewBox{36, 94, 320, 240};

// "very-easy" as "Very easy".
std::string as_words(std::string value) {
  std::replace(value.begin(), value.end(), '-', ' ');
  return ascii_uppercase(value.substr(0, 1)) + value.substr(1);
}

// Null for a new player.
const Mode* last_played_mode(App& app, const GameKind& kind) {
  for (const SavedGame& game : list_saved_games(app.games(), app.profile())) {
    if (game.label.game == kind.name) return kind.find_mode(game.label.mode);
  }
  return nullptr;
}

Origin default_origin(App& app, const GameKind& kind, const Mode& mode) {
  return {.entry = find_entry(kind, mode.name, "", 0, app.profile().host),
          .reading = reading_for(mode)};
}

class NewGame final : public Menu {
 public:
  NewGame(App& app, const GameKind& kind, Setup setup, Origin origin)
      : Menu(app),
        kind_(kind),
        setup_{.options = std::move(setup.options)},
        is_new_player_(last_played_mode(app, kind) == nullptr) {
    use(*kind.find_mode(setup.mode), std::move(origin), std::move(setup.content));
  }

  std::string title() const override { return std::string(kind_.title); }
  bool is_moving() const override { return !app().settings().reduced_motion; }

  std::optional<ShownGame> shown_game() override {
    return ShownGame{to_share_.emplace(kind_, setup_)};
  }

  void advance(double seconds) override {
    if (is_moving()) preview_->advance(seconds);
  }

 private:
  const Mode& mode() const { return preview_->match().mode(); }
  std::string level_word() const { return ascii_lowercase(kind_.level_words.name); }

  // Nothing changes unless it can be played.
  void use(const Mode& mode, Origin origin, Content content) {
    for (const std::string& warning : std::exchange(content.warnings, {})) app().notify(warning);
    Setup setup{.mode = std::string(mode.name), .content = std::move(content)};
    setup.seed = setup.content.seed.value_or(app().device().fresh_seed());
    setup.options = setup.content.shaped_by;
    setup.options.insert(setup_.options.begin(), setup_.options.end());
    const Match match(kind_, setup);
    levels_ = match.game().summary().levels;
    chapters_ = match.look().chapters();
    cleared_ = Progress(app().profile()).cleared(match);
    place_ = place_in(match, app().games(), app().profile());
    has_catalog_ = !catalog_of(kind_, mode.name, app().profile().host).empty();
    origin_ = std::move(origin);
    setup_ = std::move(setup);
    turn_to(place_.level);
  }

  void open(const Mode& mode, Origin origin) {
    open_content(app(), kind_, std::move(origin), [this, &mode](Origin opened, Content content) {
      // The row that had the focus keeps it, though rows and buttons may come and go.
      const std::string focused = choices().at(focus()).label;
      use(mode, std::move(opened), std::move(content));
      focus_on(focused == kind_.source.label ? "" : focused);
    });
  }

  void reopen(const Mode& mode, const Options& options) {
    Origin origin = origin_;
    origin.reading.options = reading_for(mode, options).options;
    open(mode, std::move(origin));
  }

  // On the first choice, if none has that label.
  void focus_on(const std::string& label) {
    const std::vector<Choice> all = choices();
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const Choice& choice) { return choice.label == label; });
    set_focus(found == all.end() ? 0 : static_cast<int>(found - all.begin()));
  }

  void turn_to(int level) {
    setup_.level = level;
    preview_.emplace(kind_, setup_, app().profile().host.unicode());
  }

  void switch_mode(int by) {
    const auto index = static_cast<int>(&mode() - kind_.modes.data());
    const Mode& next =
        kind_.modes[cycled(index, by < 0 ? -1 : 1, static_cast<int>(kind_.modes.size()))];
    const bool suits_all =
        kind_.source.is_prose || (origin_.file && kind_.source.only_mode.empty());
    if (suits_all) return reopen(next, {});
    open(next, default_origin(app(), kind_, next));
  }

  void open_picker() {
    app().push(picker_screen(app(), kind_, mode(), reading_for(mode(), setup_.options),
                             [this](Origin origin) { open(mode(), std::move(origin)); }));
  }

  Choice option_row(const Option& option) {
    const std::string value = preview_->match().setup().options.find(option.name)->second;
    const auto index = static_cast<int>(
        std::find(option.values.begin(), option.values.end(), value) - option.values.begin());
    return Choice::stepper(
        {}, std::string(option.label), as_words(value), [this, &option, index](int by) {
          Options options = setup_.options;
          options[std::string(option.name)] =
              option.values[cycled(index, by, static_cast<int>(option.values.size()))];
          if (option.shapes_content) return reopen(mode(), options);
          setup_.options = std::move(options);
          turn_to(setup_.level);
        });
  }

  Choice chapter_row() {
    int index = 0;
    while (index + 1 < std::ssize(chapters_) && chapters_[index + 1].first_level <= setup_.level) {
      ++index;
    }
    const bool is_before_all = setup_.level < chapters_[0].first_level;
    const std::string title = is_before_all ? "Opening pages" : chapters_[index].title;
    return Choice::stepper({}, "Chapter", title, [this, index, is_before_all](int by) {
      const int from = is_before_all && by > 0 ? -1 : index;
      turn_to(chapters_[cycled(from, by, static_cast<int>(chapters_.size()))].first_level);
    });
  }

  std::vector<Choice> rows() {
    std::vector<Choice> all{
        Choice::stepper({}, "Rules", as_words(setup_.mode), [this](int by) { switch_mode(by); })};
    if (has_catalog_) {
      all.push_back({Choice::Look::row,
                     {},
                     std::string(kind_.source.label),
                     [this] { open_picker(); },
                     setup_.content.title});
    }
    if (chapters_.size() > 1) all.push_back(chapter_row());
    if (levels_ > 1) {
      const std::string value = fmt::format("{} of {}", setup_.level, levels_);
      all.push_back(Choice::stepper({}, std::string(kind_.level_words.name), value, [this](int by) {
        turn_to(cycled(setup_.level - 1, by, levels_) + 1);
      }));
    }
    for (const Option& option : mode().options) {
      if (!option.label.empty()) all.push_back(option_row(option));
    }
    return all;
  }

  // On the page where the player left a book, the chief button goes on from there.
  std::vector<Choice> choices() override {
    const auto play = [this] { app().play(Session(kind_, setup_)); };
    const bool is_at_place = kind_.source.is_prose && setup_.level == place_.level;
    const bool can_continue =
        is_at_place && place_.unfinished && place_.unfinished->label.mode == setup_.mode;
    std::vector<Choice> all{Choice::button({376, 538, 388, 44}, "Play", play)};
    if (can_continue || (is_at_place && place_.level > 1)) {
      all[0].label = fmt::format("Go on from {} {}", level_word(), place_.level);
    }
    if (can_continue) all[0].choose = [this] { continue_game(app(), place_.unfinished->path); };

    std::vector<Choice> settings = rows();
    const double pitch = std::min(54.0, 312 / static_cast<double>(settings.size()));
    for (std::size_t index = 0; index < settings.size(); ++index) {
      settings[index].box = {376, kPreviewBox.top + pitch * static_cast<double>(index), 388,
                             pitch - 8};
      all.push_back(std::move(settings[index]));
    }
    all.push_back(back_button());
    if (can_continue) all.push_back(Choice::button({166, 538, 200, 44}, "New game", play));
    return all;
  }

  void draw_behind(DisplayList& list) override {
    Menu::draw_behind(list);
    if (is_new_player_ && !kind_.suggested_mode.empty()) {
      list.add(Text{fmt::format("New here? Start with {} rules.", kind_.suggested_mode),
                    {440, 30, 324, 34},
                    15,
                    kSeaGreen,
                    Align::right});
    }
    list.add(Box{kPreviewBox.grown(1), kPewter});
    preview_->draw(list, kPreviewBox, app().settings());
    if (levels_ > 1 || !cleared_.empty()) {
      list.add(Text{describe_progress(kind_, cleared_, levels_),
                    {kPreviewBox.left, kPreviewBox.bottom() + 4, kPreviewBox.width, 24},
                    14,
                    quiet_colour()});
    }
    list.add(Text{setup_.content.remark,
                  {kPreviewBox.left, kPreviewBox.bottom() + 24, kPreviewBox.width, 20},
                  14,
                  quiet_colour()});
    list.add(Text{"How to play", {36, 378, 300, 30}, 19, kLantern, Align::left, true});
    list.add(Text{std::string(mode().how_to_play),
                  {36, 412, 728, 118},
                  17,
                  kPaper,
                  Align::left,
                  false,
                  Fit::wrap});
  }

  const GameKind& kind_;
  Setup setup_;
  Origin origin_;
  std::optional<Preview> preview_;
  std::optional<Match> to_share_;
  std::vector<Chapter> chapters_;
  std::map<int, int> cleared_;
  Place place_;
  int levels_ = 1;
  bool has_catalog_ = false;
  bool is_new_player_;
};

}  // namespace

const Mode& usual_mode(App& app, const GameKind& kind) {
  const Mode* played = last_played_mode(app, kind);
  return played != nullptr ? *played : kind.mode_for_new_player();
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
