// What a perk is handed when it acts: the run, its own notes, and the things that perks do.
// Each of those also shows the player that this perk did it.
#pragma once

#include "run/rules/run.h"

namespace broadside::run {

class Context {
 public:
  // `place` is the perk's in the build, and `where` is where the moment happened.
  Context(Run& whole_run, int place, const Rect& where, Events& events)
      : run(whole_run),
        arcade(run.arcade),
        held(run.build[place]),
        place_(place),
        where_(where),
        events_(events) {}

  // The perk's number at its level.
  int number() const { return held.number(); }
  // Each counts a call, and is true on every so many. The perk's badge fills as they come.
  bool every(int times);
  bool every_seconds(double seconds);

  // Shows that the perk has acted, where nothing below does.
  void cue() { cue_at(where_); }
  void cue_at(const Rect& where);

  void raise_combo(int by);
  void lower_combo(int by) { run.lower_combo(by, where_, events_); }
  void cut_combo(int percent) { run.cut_combo(percent, where_, events_); }
  // Makes the brick worth so much more.
  void add_worth(Break& brick, int percent);
  // Times the combo.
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
