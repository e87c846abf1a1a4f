// Setting a game up: its rules, content, level and options, beside a preview and how to play.
#include <utility>

#include "core/strings.h"
#include "game/find_content.h"
#include "profile/progress.h"
#include "profile/saved_games.h"
#include "shell/screens/captions.h"
#include "shell/screens/menu.h"
#include "shell/screens/preview.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr Rect kPreviewBox{36, 94, 320, 240};

// "very-easy" as "Very easy".
std::string as_words(std::string value) {
  std::replace(value.begin(), value.end(), '-', ' ');
  return ascii_uppercase(value.substr(0, 1)) + value.substr(1);
}

class NewGame final : public Menu {
 public:
  NewGame(App& app, const GameKind& kind, std::optional<Content> brought)
      : Menu(app), kind_(kind), progress_(app.profile()) {
    // A new player is offered the suggested rules; anyone else, the rules they played last.
    const std::vector<SavedGame> saved = list_saved_games(app.games(), app.profile());
    const auto latest = std::find_if(saved.begin(), saved.end(), [&](const SavedGame& game) {
      return game.label.game == kind.name;
    });
    is_new_player_ = latest == saved.end();
    const Mode* played = is_new_player_ ? nullptr : kind.find_mode(latest->label.mode);
    const std::string_view mode = (played != nullptr ? *played : kind.mode_for_new_player()).name;
    if (!brought) {
      use_default(mode);
      return;
    }
    is_brought_ = true;
    use(kind.source.only_mode.empty() ? mode : kind.source.only_mode, std::move(*brought));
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

  void use_default(std::string_view mode) {
    Content content = default_content(kind_, mode, 0, app().profile().host);
    is_brought_ = false;
    use(mode, std::move(content));
  }

  // Starts at the first level that has not been cleared.
  void use(std::string_view mode, Content content) {
    for (const std::string& warning : std::exchange(content.warnings, {})) app().notify(warning);
    Setup setup{.mode = std::string(mode),
                .seed = content.seed.value_or(app().device().fresh_seed()),
                .options = setup_.options,
                .content = std::move(content)};
    const Match match(kind_, setup);
    levels_ = match.game().summary().levels;
    cleared_ = progress_.cleared(match);
    while (cleared_.contains(setup.level)) ++setup.level;
    if (setup.level > levels_) setup.level = 1;
    setup_ = std::move(setup);
    has_catalog_ = !catalog_of(kind_, mode, app().profile().host).empty();
    show();
  }

  void show() { preview_.emplace(kind_, setup_, app().profile().host.unicode()); }

  void switch_mode(int by) {
    const auto index = static_cast<int>(&mode() - kind_.modes.data());
    const int count = static_cast<int>(kind_.modes.size());
    const std::string_view next = kind_.modes[cycled(index, by < 0 ? -1 : 1, count)].name;
    const bool suits_all = kind_.source.is_prose || (is_brought_ && kind_.source.only_mode.empty());
    if (suits_all) return use(next, setup_.content);
    use_default(next);
  }

  void open_picker() {
    const Pick pick = [this](Content content) {
      use(mode().name, std::move(content));
      is_brought_ = false;
      set_focus(0);
    };
    app().push(picker_screen(app(), kind_, setup_.mode, pick));
  }

  Choice option_row(const Option& option) {
    const std::string value = preview_->match().setup().options.find(option.name)->second;
    const auto index = std::find(option.values.begin(), option.values.end(), value);
    return Choice::stepper(
        {}, std::string(option.label), as_words(value), [this, &option, index](int by) {
          const int count = static_cast<int>(option.values.size());
          setup_.options[std::string(option.name)] =
              option.values[cycled(static_cast<int>(index - option.values.begin()), by, count)];
          show();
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
    if (levels_ > 1) {
      const std::string value = fmt::format("{} of {}", setup_.level, levels_);
      all.push_back(Choice::stepper({}, std::string(kind_.level_word), value, [this](int by) {
        setup_.level = cycled(setup_.level - 1, by, levels_) + 1;
        show();
      }));
    }
    for (const Option& option : mode().options) {
      if (!option.label.empty()) all.push_back(option_row(option));
    }
    return all;
  }

  std::vector<Choice> choices() override {
    std::vector<Choice> all{Choice::button({376, 538, 388, 44}, "Play",
                                           [this] { app().play(Session(kind_, setup_)); })};
    double top = kPreviewBox.top;
    for (Choice& row : rows()) {
      row.box = {376, top, 388, 46};
      top += 54;
      all.push_back(std::move(row));
    }
    all.push_back(back_button());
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
  Progress progress_;
  Setup setup_;
  std::optional<Preview> preview_;
  std::optional<Match> to_share_;
  std::map<int, int> cleared_;
  int levels_ = 1;
  bool has_catalog_ = false;
  bool is_brought_ = false;
  bool is_new_player_ = false;
};

}  // namespace

std::unique_ptr<Screen> new_game_screen(App& app, const GameKind& kind,
                                        std::optional<Content> brought) {
  return std::make_unique<NewGame>(app, kind, std::move(brought));
}

}  // namespace broadside::shell
