#include "run/rules/motes.h"

#include "run/rules/context.h"

namespace broadside::run {
namespace {

constexpr int kMostMotes = 96;
constexpr int kStunTicks = ticks_in(0.5);
constexpr int kLastCodePoint = 0x10ffff;

// Each of these returns whether the mote flies on.

bool fly_shot(Run& run, Mote& shot, Events& events) {
  const court::Wall& wall = run.arcade.wall;
  if (wall.has_standing_in(shot.box())) {
    for (const int index : wall.cells_in(shot.box())) {
      if (!wall[index].stands()) continue;
      court::hit_brick(run.arcade, index, events);
      if (--shot.hits == 0 || wall[index].stands()) return false;
    }
  }
  return !(run.boss && shoot_boss(run, shot.box(), events));
}

bool fly_prize(Run& run, const Mote& prize, Events& events) {
  const bool is_caught = run.arcade.player_touching(prize.box()) >= 0;
  if (!is_caught && prize.box().bottom() < run.arcade.walls.bottom()) return true;
  if (is_caught) events.add(EventType::prize_caught, prize.box());
  Context it(run, prize.perk, prize.box(), events);
  if (it.held.perk->on_prize != nullptr) it.held.perk->on_prize(it, is_caught);
  return false;
}

bool fly_threat(Run& run, const Mote& threat, Events& events) {
  if (run.arcade.player_touching(threat.box().grown(-3)) < 0) return true;
  events.add(EventType::paddle_struck, threat.box());
  run.arcade.rally.effects.start(court::Bonus::freeze, kStunTicks);
  run.cut_combo(25, threat.box(), events);
  return false;
}

bool fly_mote(Run& run, Mote& mote, Events& events) {
  mote.center += mote.velocity;
  if (!run.arcade.walls.contains(mote.center)) return false;
  if (mote.kind == Mote::Kind::shot) return fly_shot(run, mote, events);
  return mote.kind == Mote::Kind::prize ? fly_prize(run, mote, events)
                                        : fly_threat(run, mote, events);
}

}  // namespace

void add_mote(Run& run, const Mote& mote) {
  if (std::ssize(run.motes) < kMostMotes) run.motes.push_back(mote);
}

// By index, since a caught prize may add motes.
void step_motes(Run& run, Events& events) {
  for (int index = 0; index < std::ssize(run.motes);) {
    Mote mote = run.motes[index];
    if (fly_mote(run, mote, events)) {
      run.motes[index++] = mote;
    } else {
      run.motes.erase(run.motes.begin() + index);
    }
  }
}

void mote_fields(Run& run, Fields& state) {
  state.list("motes", run.motes, kMostMotes, [&](Mote& mote) {
    state.group("", [&] {
      state.choice("kind", mote.kind, Mote::Kind::threat);
      state.point("at", mote.center, kField);
      state.point("velocity", mote.velocity, Rect::around({}, 20, 20));
      state.integer("perk", mote.perk, 0, kMostPerks - 1);
      state.integer("hits", mote.hits, 1);
      state.integer("letter", mote.letter, 0, kLastCodePoint);
      state.require(mote.kind == Mote::Kind::threat || mote.perk < std::ssize(run.build),
                    "a shot or a prize must come from a perk of the build");
    });
  });
}

}  // namespace broadside::run
