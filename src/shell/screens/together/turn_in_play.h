// What makes a game in play one player's turn of a round: when it ends, and what is said of it.
#pragma once

#include <optional>
#include <string>

#include "draw/hud.h"
#include "profile/results/round.h"
#include "shell/app.h"

namespace broadside::shell {

class TurnInPlay {
 public:
  // Nothing unless `session` is a turn of `round`, or else of its game's stored round. So a turn is
  // known however it is resumed. `session` must outlive it.
  static std::optional<TurnInPlay> of(App& app, const Session& session, std::optional<Round> round);

  const std::string& name() const { return round_.turns[player_].name; }
  // Whether the game is over, or the last level of the turn is clear.
  bool is_complete() const;
  bool has_ended() const { return has_ended_; }

  // Stores its result. If fewer is better, only a turn that is complete has one.
  void end();
  // To the next player, or to the final table.
  void hand_over() const;
  std::string hand_over_label() const;

  // Whose turn it is and what there is to beat, or at its end how it stands.
  std::string news() const;
  // Adds the player's name and the mark to beat, counts levels within the turn, and keeps the card
  // of an ended turn from inviting play.
  void amend_hud(Hud& hud) const;

 private:
  TurnInPlay(App& app, const Session& session, Round round, int player);

  const Match& match() const { return session_->match(); }
  Standing leader() const { return round_.standings(match().kind().fewest_wins).front(); }
  std::optional<std::int64_t> best_result() const { return round_.turns[leader().player].result; }
  // Below 0 if the result so far is the worse.
  std::int64_t lead_over(std::int64_t mark) const;
  Figure mark_figure(std::int64_t mark) const;
  Figure progress_figure() const;

  App* app_;
  const Session* session_;
  Round round_;
  int player_;
  int last_level_;
  bool has_ended_ = false;
};

}  // namespace broadside::shell
