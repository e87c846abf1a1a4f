// What makes a game in play one player's turn of a round: when it ends, and what is said of it.
#pragma once

#include <optional>
#include <string>

#include "draw/hud.h"
#include "profile/results/round.h"
#include "shell/app.h"
#include "shell/screens/parts/screen_layout.h"

namespace broadside::shell {

class TurnInPlay {
 public:
  // Nothing unless `session` is a turn of `round`, or else of its game's stored round. So a turn is
  // known however it is resumed. `session` must outlive it.
  static std::optional<TurnInPlay> of(App& app, const Session& session, std::optional<Round> round);

  // For a best score: empty if the player gave none.
  std::string given_name() const { return player().number ? "" : player().name; }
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
  // Counts levels within the turn, and keeps the card of an ended turn from inviting play.
  void amend_hud(Hud& hud) const;
  // The player's name and the mark to beat have a line of their own across the top, since a game's
  // figures may fill their bar. This is the room that it leaves to the game.
  Rect room_for_game() const;
  void add_line(ScreenLayout& screen) const;

 private:
  TurnInPlay(App& app, const Session& session, Round round, int player);

  const Match& match() const { return session_->match(); }
  const Player& player() const { return round_.turns[player_].player; }
  Standing leader() const { return round_.standings(match().kind().fewest_wins).front(); }
  std::optional<std::int64_t> best_result() const { return round_.turns[leader().player].result; }
  // Below 0 if the result so far is the worse.
  std::int64_t lead_over(std::int64_t mark) const;
  Figure mark_figure(std::int64_t mark) const;
  Figure progress_figure() const;
  Widget line(const Kit& kit) const;

  App* app_;
  const Session* session_;
  Round round_;
  int player_;
  int last_level_;
  std::optional<std::int64_t> mark_;  // the best result before this turn
  bool has_ended_ = false;
};

}  // namespace broadside::shell
