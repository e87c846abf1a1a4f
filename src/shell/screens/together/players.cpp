// Setting a round up: who takes turns, and how long a turn is.
#include <algorithm>
#include <utility>
#include <vector>

#include "replay/share/challenge.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/runs/runs.h"
#include "shell/screens/together/names.h"
#include "shell/screens/together/turns.h"

namespace broadside::shell {
namespace {

constexpr int kUsualTurnLevels = 3;

// The last is the whole game.
std::vector<int> turn_lengths(const Match& match) {
  const int levels_left = match.game().summary().levels - match.setup().level + 1;
  std::vector<int> lengths;
  for (const int levels : {1, 2, 3, 5, 10}) {
    if (levels < levels_left && !is_run(match.mode())) lengths.push_back(levels);
  }
  lengths.push_back(Round::kWholeGame);
  return lengths;
}

class Players final : public Menu {
 public:
  Players(App& app, const GameKind& kind, Setup setup)
      : Menu(app), match_(kind, std::move(setup)), lengths_(turn_lengths(match_)) {
    refresh();
    const int wanted = earlier_ ? earlier_->levels : kUsualTurnLevels;
    length_ = static_cast<int>(std::find(lengths_.begin(), lengths_.end() - 1, wanted) -
                               lengths_.begin());
    set_focus(app.settings().players.empty() ? unnamed_player(0) : kStartId);
  }

  std::string title() const override { return tr("Take turns"); }
  void refresh() override { earlier_ = load_round(match_.kind(), app().profile()); }

 private:
  std::vector<std::string> names() const {
    std::vector<std::string> typed = app().settings().players;
    if (typed.empty()) typed.push_back(app().settings().player_name);
    typed.resize(std::max(typed.size(), kFewestPlayers));
    return typed;
  }

  void change_names(const std::function<void(std::vector<std::string>&)>& change) {
    std::vector<std::string> typed = names();
    change(typed);
    app().change_settings([&](Settings& settings) { settings.players = typed; });
  }

  void start() {
    Round round{.id = app().device().fresh_seed(),
                .game = write_challenge(match_, false, app().profile().host).json,
                .keeps_seed = match_.setup().content.seed.has_value(),
                .levels = lengths_[length_]};
    for (const std::string& name : distinct_names(names())) {
      const auto player = static_cast<int>(round.turns.size());
      const bool is_unnamed = name == unnamed_player(player);
      round.turns.push_back({{name, is_unnamed ? std::optional(player + 1) : std::nullopt}});
    }
    store_round(round, match_.kind(), app().profile());
    show_round(app(), match_.kind(), std::move(round));
  }

  Widget name_row(const Kit& kit, const std::vector<std::string>& typed, int player) {
    const auto rename = [this, player](const std::string& name) {
      change_names([&](std::vector<std::string>& all) { all[player] = within_name_limit(name); });
    };
    const auto remove = [this, player] {
      change_names([&](std::vector<std::string>& all) { all.erase(all.begin() + player); });
      app().ignore_double_click();
    };
    Widget row = row_of(8, kit.text_box(Icon::pen, unnamed_player(player), typed[player], rename)
                               .growing(kit.room(120)));
    if (typed.size() == kFewestPlayers) return row;
    row.add(
        kit.icon_button(Icon::bin, tr("Remove player {number}", {{"number", player + 1}}), remove));
    return row;
  }

  Widget add_button(const Kit& kit, int count) {
    if (count == kMostPlayers) return {};
    return kit.button(tr("Add a player"), [this, count] {
      change_names([](std::vector<std::string>& all) { all.emplace_back(); });
      // A gamepad cannot type, and so stays on the button.
      if (app().in_hand() != Hand::Device::pad) set_focus(unnamed_player(count));
    });
  }

  Widget length_row(const Kit& kit) {
    if (lengths_.size() == 1) return {};
    const auto adjust = [this](int by) {
      length_ = cycled(length_, by, static_cast<int>(lengths_.size()));
    };
    return kit.stepper(tr("A turn lasts"), describe_turn_length(match_.kind(), lengths_[length_]),
                       adjust, false);
  }

  Widget earlier_link(const Kit& kit) {
    if (!earlier_) return {};
    const bool is_unfinished = earlier_->next_player().has_value();
    return column_of(4,
                     kit.link(is_unfinished ? tr("Unfinished round") : tr("Last round"),
                              describe_round(*earlier_),
                              [this] { show_round(app(), match_.kind(), *earlier_); }),
                     kit.note(is_unfinished ? tr("A new round takes its place.") : ""));
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const std::vector<std::string> typed = names();
    const auto count = static_cast<int>(typed.size());
    Widget body =
        column_of(8, kit.text(tr("Everyone plays the very same game, and the best result wins.")));
    for (int player = 0; player < count; ++player) body.add(name_row(kit, typed, player));
    body.add(kit.note(describe_name_limit()));
    body.add(add_button(kit, count));
    body.add(length_row(kit));
    body.add(earlier_link(kit));
    screen.add_page({header(kit), std::move(body),
                     kit.chief_button(
                         tr("Start the round"), [this] { start(); }, kStartId)});
  }

  static constexpr const char* kStartId = "start";

  Match match_;
  std::vector<int> lengths_;
  int length_ = 0;  // among those
  std::optional<Round> earlier_;
};

}  // namespace

std::unique_ptr<Screen> players_screen(App& app, const GameKind& kind, Setup setup) {
  return std::make_unique<Players>(app, kind, std::move(setup));
}

}  // namespace broadside::shell
