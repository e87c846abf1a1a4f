// A run's play: arcade play, with a build of perks that answer what happens in it.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "court/rules/arcade/arcade.h"
#include "run/rules/boss.h"
#include "run/rules/combo.h"
#include "run/rules/event_type.h"
#include "run/rules/motes.h"
#include "run/rules/perk.h"

namespace broadside::run {

// What a game plays its runs on.
struct Arena {
  Rect walls;
  court::Paddle paddle;
  double ball_radius = 0;
  double neighbour_gap = 1;
  // On each board, before any perk: a served ball's units a tick, and the paddle's segments.
  std::array<double, kBoards> speeds{};
  std::array<int, kBoards> segments{};
};

struct BoardResult {
  std::int64_t points = 0;
  int lost = 0;  // balls
};

struct Run {
  static constexpr int kBalls = 3;

  Run(const Arena& game_arena, const Setup& setup);

  // Puts up board `number`, and resets each perk's own state.
  void lay(int number, std::shared_ptr<const Board> next);
  // Once the player has chosen a perk: hides the bonuses, and calls each perk's `on_board`.
  void open_board(Events& events);
  // Adds it to the build, or raises its level.
  void take(const Perk& perk, Events& events);
  court::Outcome step(const Input& input, Events& events);

  int board_number() const { return static_cast<int>(results.size()); }
  bool is_clear() const { return boss ? boss->health == 0 : arcade.wall.remaining() == 0; }
  // 0 for one that is not in the build.
  int level_of(const Perk& perk) const;

  // Both return what they have added.
  int add_points(std::int64_t points);
  int score(std::int64_t points) { return add_points(points * combo.value()); }
  void lower_combo(int by, const Rect& where, Events& events);
  void cut_combo(int percent, const Rect& where, Events& events);
  // Puts a fallen brick back with one hit, unless a brick or a ball is in the way.
  bool raise_brick(int index, Events& events);

  // Loading expects the same board to have been laid.
  void fields(Fields& state, const Perks& perks);

  Arena arena;
  court::Arcade arcade;
  std::shared_ptr<const Board> board;
  std::vector<Held> build;
  Combo combo;
  std::vector<Mote> motes;
  std::optional<Boss> boss;
  std::vector<BoardResult> results;  // of each board so far, this one last
  int best_combo = 1;
  Feats feats;

 private:
  void tune();
  // Calls `hook` of each perk that has it.
  template <class Hook, class... What>
  void tell_perks(Hook Perk::*hook, const Rect& where, Events& events, What&&... what);
  void answer(std::size_t at, Events& events);
  void answer_break(std::size_t at, Events& events);
  void answer_catch(int ball, Events& events);
  void answer_bounce(int ball, const Rect& where, Events& events);
  void held_fields(Fields& state, const Perks& perks, Held& held) const;
};

}  // namespace broadside::run
