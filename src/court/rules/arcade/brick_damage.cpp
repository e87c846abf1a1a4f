// What hits do to arcade bricks: dents, explosions, growth, healing and lightning.
#include "court/rules/arcade/arcade.h"

namespace broadside::court {
namespace {

constexpr int kFuseTicks = ticks_in(0.15);
constexpr int kHealTicks = ticks_in(4);
constexpr double kWeakMissChance = 0.4;

void grow(Brick& cell, char symbol) {
  const std::optional<Bonus> unreleased = cell.bonus;
  cell = Brick::of_kind(*brick_kind(symbol), cell.box);
  cell.bonus = unreleased;
}

}  // namespace

void Arcade::hit_with_ball(int index, Events& events) {
  const Brick& brick = wall[index];
  if (is_running(Bonus::energy_ball) && brick.kind->armour != Armour::steel) {
    destroy(index, brick.kind->ability, events);
    help.note_break();
  } else if (is_running(Bonus::explosive_ball) && brick.remains()) {
    destroy(index, Ability::explodes, events);
    help.note_break();
  } else if (is_running(Bonus::weak_ball) && random.chance(kWeakMissChance)) {
    events.push_back({Event::Kind::clang, brick.box, brick.colour});
  } else {
    hit(index, events);
  }
}

// One ordinary hit, from a ball or a shot.
void Arcade::hit(int index, Events& events) {
  const Brick& brick = wall[index];
  if (!brick.remains()) {
    events.push_back({Event::Kind::clang, brick.box, brick.colour});
  } else if (brick.hits == 1) {
    destroy(index, brick.kind->ability, events);
    help.note_break();
  } else {
    wall.alter(index, [&](Brick& dented) {
      --dented.hits;
      dented.heals_in = healing_wait();
    });
    events.push_back({Event::Kind::dent, brick.box, brick.colour});
  }
}

void Arcade::destroy(int index, Ability acting_as, Events& events) {
  const Brick& brick = wall[index];
  const int points = brick.kind->ability == Ability::grown ? brick.score : scaled(brick.score);
  break_brick(index, points * multiplier(), events);
  release_bonus(index);
  if (acting_as == Ability::explodes) fuses.push_back({index, kFuseTicks});
  if (acting_as == Ability::grows) grow_around(index);
}

void Arcade::grow_around(int index) {
  for (const int cell : neighbours(index)) {
    const bool has_ball = std::any_of(balls.begin(), balls.end(), [&](const ArcadeBall& live) {
      return live.ball.check_hit(wall[cell].box);
    });
    if (wall[cell].stands() || has_ball) continue;
    const char symbol = kGrownSymbols[random.below(kGrownSymbols.size())];
    wall.alter(cell, [&](Brick& empty) { grow(empty, symbol); });
  }
}

void Arcade::burn_fuses(Events& events) {
  std::vector<int> bursting;
  for (Fuse& fuse : fuses) {
    if (--fuse.ticks == 0) bursting.push_back(fuse.brick);
  }
  std::erase_if(fuses, [](const Fuse& fuse) { return fuse.ticks == 0; });
  for (const int index : bursting) {
    events.push_back({Event::Kind::blast, wall[index].box, rgb(0xff8a3d)});
    // Chosen first, so that what grows from this blast is not caught in it.
    std::vector<int> caught = neighbours(index);
    std::erase_if(caught, [&](int other) { return !wall[other].remains(); });
    for (const int other : caught) destroy(other, wall[other].kind->ability, events);
  }
}

void Arcade::heal_bricks() {
  for (const int index : healers_) {
    wall.alter(index, [](Brick& brick) {
      if (!brick.stands() || brick.hits == brick.kind->most_hits() || --brick.heals_in > 0) return;
      ++brick.hits;
      brick.heals_in = kHealTicks;
    });
  }
}

void Arcade::step_help(Events& events) {
  const auto struck = help.step(wall, balls.front().ball, level_ticks, events);
  if (!struck) return;
  events.push_back({Event::Kind::lightning, wall[*struck].box, kWhite});
  destroy(*struck, wall[*struck].kind->ability, events);
}

std::vector<int> Arcade::neighbours(int index) const {
  std::vector<int> cells = wall.cells_in(wall[index].box.grown(rules.neighbour_gap));
  std::erase(cells, index);
  return cells;
}

// From a hit, or the start of the level, until a brick first heals.
int Arcade::healing_wait() const {
  return kHealTicks * rules.difficulty.patience();
}

// What the wall's own digits leave out, a character for each cell.
void Arcade::brick_fields(Fields& state) {
  std::string grown;
  std::string bonuses;
  for (const Brick& brick : wall.bricks()) {
    grown += brick.kind->ability == Ability::grown ? brick.kind->symbol : '.';
    bonuses += brick.bonus ? kind_of(*brick.bonus).symbol : '.';
  }
  std::vector<int> timers;
  for (const int index : healers_) timers.push_back(wall[index].heals_in);

  state.text("grown", grown);
  state.text("bonuses", bonuses);
  state.list("healing", timers, healers_.size(), [&](int& ticks) { state.integer("", ticks); });
  state.list("fuses", fuses, 4 * wall.bricks().size(), [&](Fuse& fuse) {
    state.group("", [&] {
      state.integer("brick", fuse.brick, 0, wall.size() - 1);
      state.integer("ticks", fuse.ticks, 1, kFuseTicks);
    });
  });
  if (!state.is_loading()) return;

  state.require(std::ssize(grown) == wall.size() && std::ssize(bonuses) == wall.size() &&
                    timers.size() == healers_.size(),
                "the bricks' state does not fit the level");
  for (int index = 0; index < wall.size(); ++index) {
    wall.alter(index, [&](Brick& brick) {
      if (kGrownSymbols.find(grown[index]) != std::string_view::npos) grow(brick, grown[index]);
      brick.bonus = bonus_for(bonuses[index]);
    });
  }
  for (std::size_t at = 0; at < timers.size(); ++at) {
    wall.alter(healers_[at], [&](Brick& brick) { brick.heals_in = timers[at]; });
  }
}

}  // namespace broadside::court
