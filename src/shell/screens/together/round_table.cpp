// Between turns, whose turn it is and how the round stands. After the last, the final table.
#include <algorithm>
#include <utility>
#include <vector>

#include "core/text/strings.h"
#include "replay/share/challenge.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"
#include "shell/screens/together/turns.h"

namespace broadside::shell {
namespace {

Setup setup_of_round(App& app, const GameKind& kind, const Round& round) {
  return at_place(round_path(kind, app.profile()), [&] {
    SharedGame shared = read_challenge(app.games(), round.game, app.profile().host);
    if (shared.kind.name != kind.name) throw Error("it is a round of another game");
    shared.setup.challenge.reset();
    return std::move(shared.setup);
  });
}

class RoundTable final : public Menu {
 public:
  RoundTable(App& app, const GameKind& kind, Round round)
      : Menu(app),
        kind_(kind),
        round_(std::move(round)),
        setup_(setup_of_round(app, kind, round_)) {
    // The final table starts on its first row, so that one press too many does not clear it.
    if (round_.next_player()) set_focus(kStartId);
  }

  std::string title() const override { return tr(kind_.title); }
  std::string describe() override { return dotted({headline(), Menu::describe()}); }

  void refresh() override {
    const std::optional<Round> stored = load_round(kind_, app().profile());
    if (!stored) return;
    if (stored->id == round_.id) return round_.catch_up(*stored);
    setup_ = setup_of_round(app(), kind_, *stored);
    round_ = *stored;
  }

  // The winner's game. Its link has their result to beat only if they played it to its end.
  std::optional<ShownGame> shown_game() override {
    const Turn& turn = round_.turns[standings().front().player];
    const std::string path = recording_path(turn);
    if (path.empty()) return ShownGame{to_share_.emplace(kind_, setup_)};
    winning_game_ = open_recording(app(), path);
    ShownGame shown = ending_of(*winning_game_, to_share_);
    shown.remark = dotted({describe_turn(turn.player), describe_turn_length(kind_, round_.levels),
                           turn.result ? describe_result(kind_, *turn.result) : ""});
    return shown;
  }

 private:
  std::vector<Standing> standings() const { return round_.standings(kind_.fewest_wins); }
  std::string name_at(int player) const { return isolated(name_of(round_.turns[player].player)); }

  // Empty if nothing has been saved of it.
  std::string recording_path(const Turn& turn) const {
    if (turn.recording.empty()) return "";
    const std::string path = recording_named(turn.recording, app().profile());
    return app().profile().host.size_of(path) > 0 ? path : "";
  }

  void go_back() override {
    if (!round_.next_player() && !round_.is_closed) {
      change_round(app(), kind_, round_, [this] { round_.is_closed = true; });
    }
    app().pop();
  }

  void play(int player) {
    const Profile& profile = app().profile();
    Turn& turn = round_.turns[player];
    std::optional<Session> session;
    change_round(app(), kind_, round_, [&] {
      if (turn.is_played) return;  // in another running copy
      if (const std::string path = recording_path(turn); !path.empty()) {
        session = Session::resume(app().games(), path, profile.host, profile.storage);
      } else {
        session.emplace(kind_, setup_)
            .record_to(profile.storage,
                       new_recording_path(profile, kind_, app().device().fresh_seed()));
        turn.recording = file_name(session->path());
      }
      turn.is_skipped = round_.is_closed = false;
    });
    if (!session) return;
    const bool has_begun = session->has_begun();
    app().play(std::move(*session), {.starts_paused = has_begun, .round = round_});
  }

  void skip(int player) {
    change_round(app(), kind_, round_, [&] { round_.turns[player].is_skipped = true; });
    app().ignore_double_click();
    if (round_.next_player()) set_focus(kStartId);
    scroll_to_top();
  }

  // Whoever went first goes last, since later players have seen the game.
  void play_again() {
    Setup setup = setup_;
    setup.rules_version = kind_.find_mode(setup.mode)->rules_version;
    if (!round_.keeps_seed) setup.seed = app().device().fresh_seed();
    Round next{.id = app().device().fresh_seed(),
               .game = write_challenge(Match(kind_, setup), false, app().profile().host).json,
               .keeps_seed = round_.keeps_seed,
               .levels = round_.levels};
    for (const Turn& turn : round_.turns) next.turns.push_back({turn.player});
    std::rotate(next.turns.begin(), next.turns.begin() + 1, next.turns.end());
    store_round(next, kind_, app().profile());
    show_round(app(), kind_, std::move(next));
  }

  std::string headline() const {
    if (const std::optional<int> next = round_.next_player()) {
      return describe_turn(round_.turns[*next].player);
    }
    const std::vector<Standing> table = standings();
    const auto winners = std::count_if(table.begin(), table.end(),
                                       [](const Standing& row) { return row.place == 1; });
    if (winners == 0) return tr("Nobody finished");
    if (winners == 1) return tr("{name} wins!", {{"name", name_at(table[0].player)}});
    if (winners > 2)
      return tr_count("{count} player shares the win", "{count} players share the win", winners);
    return tr("{name} and {other} share the win",
              {{"name", name_at(table[0].player)}, {"other", name_at(table[1].player)}});
  }

  std::string subline() const {
    const std::optional<std::int64_t>& best = round_.turns[standings().front().player].result;
    const std::optional<int> next = round_.next_player();
    if (!next) return best ? describe_result(kind_, *best) : "";
    if (!best) return tr("Hand over to {name}, who sets the mark.", {{"name", name_at(*next)}});
    return tr("Hand over to {name}, who has {result} to beat.",
              {{"name", name_at(*next)}, {"result", describe_result(kind_, *best)}});
  }

  Widget banner(const Kit& kit) const {
    const auto centred = [](Widget words) { return std::move(words).aligned(Align::center); };
    const bool is_low = app().shape().safe.height < 500;
    const bool is_won = !round_.next_player() && standings().front().place == 1;
    Widget all = column_of(4, is_won && !is_low ? Kit::star(true, 22) : Widget{},
                           centred(kit.heading(headline(), is_low ? 22 : 30).coloured(kLantern)),
                           centred(kit.text(subline(), 17)),
                           centred(kit.note(dotted({as_words(setup_.mode),
                                                    isolated(describe_title(setup_.content.title)),
                                                    describe_turn_length(kind_, round_.levels)}))
                                       .cut_after(3)));
    all.padding.y = is_low ? 0 : 12;
    return all;
  }

  std::string remarks_on(const Standing& standing) const {
    const Turn& turn = round_.turns[standing.player];
    if (!turn.is_played) {
      if (turn.is_skipped) return tr("Skipped");
      return round_.next_player() == standing.player ? tr("Up now") : tr("Still to play");
    }
    // A player can choose more lives or a slower speed than the others did.
    const bool differs = std::any_of(
        round_.turns.begin(), round_.turns.end(),
        [&](const Turn& other) { return other.is_played && other.variant != turn.variant; });
    return dotted({turn.result ? "" : tr("No result"), standing.is_tied ? tr("Tied") : "",
                   tr(kind_.level_words.numbered, {{"number", turn.level}}),
                   differs ? describe_variant(kind_, turn.variant) : ""});
  }

  Widget button_for(const Kit& kit, int player) {
    const Turn& turn = round_.turns[player];
    const std::string id = fmt::format("turn {}", player);
    const std::string path = recording_path(turn);
    Widget button;
    if (turn.is_played && !path.empty()) {
      button = kit.button(
          tr("Watch"), [this, path] { app().replay(open_recording(app(), path)); }, id);
    } else if (turn.is_skipped && !turn.is_played) {
      button = kit.button(
          tr("Play"), [this, player] { play(player); }, id);
    }
    button.target.value = name_of(turn.player);
    return button;
  }

  Widget row_for(const Kit& kit, const Standing& standing) {
    const Turn& turn = round_.turns[standing.player];
    Widget place = kit.strong(standing.place == 0 ? "–" : tr_number(standing.place), 22)
                       .aligned(Align::center)
                       .coloured(standing.place == 1 ? kLantern : kit.quiet());
    place.width = kit.room(22);
    Widget result = kit.strong(turn.result ? describe_result(kind_, *turn.result) : "");
    Widget words = column_of(0,
                             row_of(8, kit.strong(name_at(standing.player)).growing(),
                                    std::move(result).coloured(kLantern)),
                             kit.note(remarks_on(standing)));
    Widget placed = row_of(10, std::move(place), std::move(words).growing(1));
    return kit.card(row_of(10, std::move(placed).growing(kit.room(160)),
                           column_of(0, button_for(kit, standing.player)))
                        .aligned(Align::right));
  }

  Widget footer(const Kit& kit) {
    const std::optional<int> next = round_.next_player();
    if (!next) {
      return row_of(8, share_button(kit),
                    kit.chief_button(tr("Play again"), [this] { play_again(); }).growing());
    }
    const bool has_begun = !recording_path(round_.turns[*next]).empty();
    return row_of(
        8, kit.button(tr("Skip"), [this, next] { skip(*next); }),
        kit.chief_button(
               has_begun ? tr("Continue") : tr("Start"), [this, next] { play(*next); }, kStartId)
            .growing());
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget body = column_of(8, banner(kit));
    for (const Standing& standing : standings()) body.add(row_for(kit, standing));
    screen.add_page({header(kit), std::move(body), footer(kit)});
  }

  static constexpr const char* kStartId = "start";

  const GameKind& kind_;
  Round round_;
  Setup setup_;
  std::optional<Recording> winning_game_;
  std::optional<Match> to_share_;
};

}  // namespace

void show_round(App& app, const GameKind& kind, Round round) {
  auto screen = std::make_unique<RoundTable>(app, kind, std::move(round));
  app.go_to_launcher();
  app.push(std::move(screen));
}

}  // namespace broadside::shell
