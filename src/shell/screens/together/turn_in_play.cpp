#include "shell/screens/together/turn_in_play.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/together/turns.h"

namespace broadside::shell {

std::optional<TurnInPlay> TurnInPlay::of(App& app, const Session& session,
                                         std::optional<Round> round) {
  if (!round && session.has_begun()) round = load_round(session.match().kind(), app.profile());
  const std::optional<int> player =
      round ? round->player_recorded_at(session.path()) : std::nullopt;
  if (!player) return std::nullopt;
  return TurnInPlay(app, session, std::move(*round), *player);
}

TurnInPlay::TurnInPlay(App& app, const Session& session, Round round, int player)
    : app_(&app),
      session_(&session),
      round_(std::move(round)),
      player_(player),
      last_level_(round_.levels == Round::kWholeGame ? Fields::kMaxCount
                                                     : match().setup().level + round_.levels - 1),
      mark_(best_result()) {}

bool TurnInPlay::is_complete() const {
  const std::optional<ClearedLevel>& cleared = match().events().cleared();
  return match().is_over() || (cleared && cleared->level >= last_level_) ||
         match().game().summary().level > last_level_;
}

void TurnInPlay::end() {
  has_ended_ = true;
  const Score score = Score::of(*session_, app_->profile().host.now());
  const bool counts = !session_->assists().is_assisted && (is_complete() || !score.fewest_wins);
  change_round(*app_, match().kind(), round_, [&] {
    Turn& turn = round_.turns[player_];
    if (turn.is_played) return;  // in another running copy, which was first
    turn = {.player = turn.player,
            .recording = std::string(file_name(session_->path())),
            .is_played = true,
            .result = counts ? std::optional(score.result) : std::nullopt,
            .level = std::min(match().game().summary().level, last_level_),
            .variant = score.variant};
    round_.is_closed = false;
  });
  note_ended_turn(*session_, player(), app_->profile());
}

void TurnInPlay::hand_over() const {
  show_round(*app_, match().kind(), round_);
}

std::string TurnInPlay::hand_over_label() const {
  return round_.next_player() ? tr("Next player") : tr("See the table");
}

std::string TurnInPlay::news() const {
  const GameKind& kind = match().kind();
  const std::string name = isolated(name_of(player()));
  const std::optional<std::int64_t> best = best_result();
  if (!has_ended_) {
    if (!best) return describe_turn(player());
    if (lead_over(*best) > 0 && !kind.fewest_wins)
      return tr("{name} is in the lead", {{"name", name}});
    return tr("{name}'s turn, with {result} to beat",
              {{"name", name}, {"result", describe_result(kind, *best)}});
  }
  const std::optional<std::int64_t>& result = round_.turns[player_].result;
  if (!result) return tr("{name} has no result", {{"name", name}});
  const std::initializer_list<NamedValue> values{{"name", name},
                                                 {"result", describe_result(kind, *result)}};
  if (result != best) return tr("{name} ends with {result}", values);
  if (!round_.next_player()) {
    return leader().is_tied ? tr("{name} shares the win with {result}", values)
                            : tr("{name} wins with {result}", values);
  }
  return leader().is_tied ? tr("{name} draws level with {result}", values)
                          : tr("{name} leads with {result}", values);
}

std::int64_t TurnInPlay::lead_over(std::int64_t mark) const {
  const std::int64_t tally = match().game().summary().tallies.front().value;
  return match().kind().fewest_wins ? mark - tally : tally - mark;
}

// Points only rise, and so do clicks: once the mark is passed, it stays passed.
Figure TurnInPlay::mark_figure(std::int64_t mark) const {
  const std::int64_t lead = lead_over(mark);
  if (match().kind().fewest_wins && lead < 0) return {tr("Behind by"), tr_number(-lead)};
  if (!match().kind().fewest_wins && lead > 0) return {tr("Ahead by"), tr_number(lead)};
  return {tr("To beat"), tr_number(mark)};
}

Figure TurnInPlay::progress_figure() const {
  const int number =
      std::min(match().game().summary().level, last_level_) - match().setup().level + 1;
  return {tr("This turn"),
          tr("{number} of {count}", {{"number", number}, {"count", round_.levels}})};
}

void TurnInPlay::amend_hud(Hud& hud) const {
  for (Figure& figure : hud.figures) {
    if (figure.counts_levels && round_.levels != Round::kWholeGame) {
      figure = progress_figure();
    }
  }
  if (!has_ended_ || match().is_over()) return;
  if (!hud.card || !is_complete()) hud.card = Card{.heading = tr("The turn is over")};
  hud.card->hint.clear();
  hud.card->buttons.clear();
  hud.tip.reset();
  hud.effects.clear();
}

// The mark asks for the same width whatever it says, so that the field stays where it is.
Widget TurnInPlay::line(const Kit& kit) const {
  Widget row = row_of(4, kit.strong(describe_turn(player()), 14));
  row.padding = {10, 3};
  if (!mark_) return row;
  const Figure figure = mark_figure(*mark_);
  const std::string words =
      tr("{option}: {value}", {{"option", figure.label}, {"value", figure.value}});
  row.add(kit.strong(words, 14).coloured(kLantern).aligned(Align::right).growing(kit.room(170)));
  return row;
}

Rect TurnInPlay::room_for_game() const {
  const Rect& safe = app_->shape().safe;
  const ScreenLayout layout(app_->ruler(), app_->kit(), app_->shape(), 0);
  Widget measured = line(layout.kit());
  const double height = std::ceil(layout.height_of(measured, safe.width));
  return Rect::spanning({safe.left, safe.top + height}, safe.bottom_right());
}

void TurnInPlay::add_line(ScreenLayout& screen) const {
  const Rect& whole = screen.shape().whole;
  const Rect& safe = screen.shape().safe;
  const double bottom = room_for_game().top;
  screen.add({.paint =
                  [](DisplayList& list, const Rect& box) {
                    list.add(Box{box, kInk});
                  }},
             Rect::spanning(whole.top_left(), {whole.right(), bottom}));
  screen.add(line(screen.kit()), Rect::spanning(safe.top_left(), {safe.right(), bottom}));
}

}  // namespace broadside::shell
