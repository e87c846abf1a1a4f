// What a perk is handed when it acts: the run, its own state, and the actions open to it.
// Most actions also give a cue, which shows the player that this perk did it.
#pragma once

#include "run/rules/run.h"

namespace broadside::run {

class Context {
 public:
  // `place` is the perk's index in the build, and `where` the area of what set it off.
  Context(Run& whole_run, int place, const Rect& where, Events& events)
      : run(whole_run),
        arcade(run.arcade),
        held(run.build[place]),
        place_(place),
        where_(where),
        events_(events) {}

  // The perk's number at its level.
  int number() const { return held.number(); }
  // Each counts its calls and is true once a period, while the perk's badge fills. `every` uses
  // `held.count`. `every_seconds` uses `held.ticks`, and is called on every tick.
  bool every(int times);
  bool every_seconds(double seconds);

  // For a perk that acts by none of the actions below.
  void cue() { cue_at(where_); }
  void cue_at(const Rect& where);

  void raise_combo(int by);
  void lower_combo(int by) { run.lower_combo(by, where_, events_); }
  void cut_combo(int percent) { run.cut_combo(percent, where_, events_); }
  // Adds `percent` of the brick's plain points to its worth.
  void add_worth(Break& brick, int percent);
  // The first multiplies by the combo, and the second does not.
  void score(std::int64_t points);
  void score_outright(std::int64_t points);

  // A shot that lands up to `hits` hits.
  void fire(Vec from, Vec direction, int hits = 1);
  // `count` shots, evenly all round.
  void burst(Vec from, int count);
  // An arc from one brick, standing or not, lands a hit on another.
  void strike(int from, int index);
  void smash(int index);
  // The neighbours of a brick that has just broken follow it.
  void explode(int index);
  bool raise_brick(int index);
  void add_ball(int player);
  // `letter` is 0 for a coin.
  void drop_prize(Vec from, char32_t letter);
  bool has_prize_falling() const;
  // Returns any falling ball that touches `raft`, as a paddle would.
  void bounce_off(const Rect& raft);

  Run& run;
  court::Arcade& arcade;
  Held& held;

 private:
  bool count_up(int& count, int goal);

  int place_;
  Rect where_;
  Events& events_;
};

}  // namespace broadside::run
