#include "court/rules/arcade/brick_damage.h"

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

void find_neighbours(const Arcade& arcade, int index, std::vector<int>& cells) {
  arcade.wall.find_cells_in(arcade.wall[index].box.grown(arcade.rules.neighbour_gap), cells);
  std::erase(cells, index);
}

// From a hit, or the start of the level, until a brick first heals.
int healing_wait(const Arcade& arcade) {
  return kHealTicks * arcade.rules.difficulty.time_factor();
}

void grow_around(Arcade& arcade, int index) {
  const std::vector<ArcadeBall>& balls = arcade.rally.balls;
  find_neighbours(arcade, index, arcade.scratch.growing);
  for (const int cell : arcade.scratch.growing) {
    const bool has_ball = std::any_of(balls.begin(), balls.end(), [&](const ArcadeBall& live) {
      return live.ball.check_hit(arcade.wall[cell].box);
    });
    if (arcade.wall[cell].stands() || has_ball) continue;
    const char symbol = kGrownSymbols[arcade.random.below(kGrownSymbols.size())];
    arcade.wall.alter(cell, [&](Brick& empty) { grow(empty, symbol); });
  }
}

void destroy_as(Ability ability, Arcade& arcade, int index, Events& events) {
  const Brick& brick = arcade.wall[index];
  const int points =
      brick.kind->ability == Ability::grown ? brick.score : arcade.rules.scaled(brick.score);
  arcade.break_brick(index, points * arcade.multiplier(), events);
  release_bonus(arcade, index);
  if (ability == Ability::explodes) arcade.brick_timers.fuses.push_back({index, kFuseTicks});
  if (ability == Ability::grows) grow_around(arcade, index);
}

void burn_fuses(Arcade& arcade, Events& events) {
  std::vector<Fuse>& fuses = arcade.brick_timers.fuses;
  std::vector<int>& bursting = arcade.scratch.bursting;
  bursting.clear();
  for (Fuse& fuse : fuses) {
    if (--fuse.ticks == 0) bursting.push_back(fuse.brick);
  }
  std::erase_if(fuses, [](const Fuse& fuse) { return fuse.ticks == 0; });
  for (const int index : bursting) {
    events.add(EventType::explosion, arcade.wall[index].box);
    // Chosen first, so that what grows from this blast is not caught in it.
    std::vector<int>& caught = arcade.scratch.blasted;
    find_neighbours(arcade, index, caught);
    std::erase_if(caught, [&](int other) { return !arcade.wall[other].remains(); });
    for (const int other : caught) destroy_brick(arcade, other, events);
  }
}

bool is_wounded(const Brick& brick) {
  return brick.stands() && brick.hits != brick.kind->most_hits();
}

void heal(Brick& brick) {
  if (--brick.heals_in > 0) return;
  ++brick.hits;
  brick.heals_in = kHealTicks;
}

}  // namespace

void start_brick_timers(Arcade& arcade) {
  arcade.brick_timers.fuses.clear();
  arcade.brick_timers.healers.clear();
  for (int index = 0; index < arcade.wall.size(); ++index) {
    if (arcade.wall[index].kind->ability != Ability::heals) continue;
    arcade.brick_timers.healers.push_back(index);
    arcade.wall.alter(index, [&](Brick& brick) { brick.heals_in = healing_wait(arcade); });
  }
}

void step_brick_timers(Arcade& arcade, Events& events) {
  if (!arcade.brick_timers.fuses.empty()) burn_fuses(arcade, events);
  for (const int index : arcade.brick_timers.healers) {
    if (is_wounded(arcade.wall[index])) arcade.wall.alter(index, heal);
  }
}

void hit_with_ball(Arcade& arcade, int index, Events& events) {
  const Brick& brick = arcade.wall[index];
  if (arcade.is_running(Bonus::energy_ball) && brick.kind->armour != Armour::steel) {
    destroy_brick(arcade, index, events);
    arcade.help.note_break();
  } else if (arcade.is_running(Bonus::explosive_ball) && brick.remains()) {
    destroy_as(Ability::explodes, arcade, index, events);
    arcade.help.note_break();
  } else if (arcade.is_running(Bonus::weak_ball) && arcade.random.chance(kWeakMissChance)) {
    add_brick_event(events, EventType::brick_unharmed, arcade.wall, index);
  } else {
    hit_brick(arcade, index, events);
  }
}

void hit_brick(Arcade& arcade, int index, Events& events) {
  const Brick& brick = arcade.wall[index];
  if (!brick.remains()) {
    add_brick_event(events, EventType::brick_unharmed, arcade.wall, index);
  } else if (brick.hits == 1) {
    destroy_brick(arcade, index, events);
    arcade.help.note_break();
  } else {
    arcade.wall.alter(index, [&](Brick& dented) {
      --dented.hits;
      dented.heals_in = healing_wait(arcade);
    });
    add_brick_event(events, EventType::brick_dented, arcade.wall, index);
  }
}

void destroy_brick(Arcade& arcade, int index, Events& events) {
  destroy_as(arcade.wall[index].kind->ability, arcade, index, events);
}

void brick_fields(Arcade& arcade, Fields& state) {
  Wall& wall = arcade.wall;
  const std::vector<int>& healers = arcade.brick_timers.healers;
  // Both have a character for each cell.
  std::string grown;
  std::string bonuses;
  for (const Brick& brick : wall.bricks()) {
    grown += brick.kind->ability == Ability::grown ? brick.kind->symbol : '.';
    bonuses += brick.bonus ? kind_of(*brick.bonus).symbol : '.';
  }
  std::vector<int> timers;
  timers.reserve(healers.size());
  for (const int index : healers) timers.push_back(wall[index].heals_in);

  state.text("grown", grown);
  state.text("bonuses", bonuses);
  state.list("healing", timers, healers.size(), [&](int& ticks) { state.integer("", ticks); });
  state.list("fuses", arcade.brick_timers.fuses, 4 * wall.bricks().size(), [&](Fuse& fuse) {
    state.group("", [&] {
      state.integer("brick", fuse.brick, 0, wall.size() - 1);
      state.integer("ticks", fuse.ticks, 1, kFuseTicks);
    });
  });
  if (!state.is_loading()) return;

  state.require(std::ssize(grown) == wall.size() && std::ssize(bonuses) == wall.size() &&
                    timers.size() == healers.size(),
                "the bricks' state does not fit the level");
  for (int index = 0; index < wall.size(); ++index) {
    wall.alter(index, [&](Brick& brick) {
      if (kGrownSymbols.find(grown[index]) != std::string_view::npos) grow(brick, grown[index]);
      brick.bonus = bonus_for(bonuses[index]);
    });
  }
  for (std::size_t at = 0; at < timers.size(); ++at) {
    wall.alter(healers[at], [&](Brick& brick) { brick.heals_in = timers[at]; });
  }
}

}  // namespace broadside::court
