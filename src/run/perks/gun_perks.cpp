// Perks that break bricks which the ball has not touched. Only a ball sets them off, so that they
// do not feed each other until the board clears itself.
#include "run/perks/common_perks.h"
#include "run/perks/marking.h"
#include "run/rules/context.h"

namespace broadside::run {
namespace {

constexpr Vec kUp{0, -1};

// At a boss if there is one, or else at the nearest brick.
void fire_at_something(Context& it, Vec from, int hits) {
  const int brick = nearest_brick(it.arcade.wall, from);
  if (it.run.boss) return it.fire(from, it.run.boss->center() - from, hits);
  if (brick >= 0) it.fire(from, it.arcade.wall[brick].box.center() - from, hits);
}

Perk powder_kegs() {
  return {.name = "powder-kegs",
          .title = tr_later("Powder kegs"),
          .help = CountedSentence(
              "{count} bricks on each board are kegs, which blow up their neighbours."),
          .icon = "M-5 -9 5 -9 8 0 5 9 -5 9 -8 0 -5 -9 M-7 -4 7 -4 M-7 4 7 4",
          .family = PerkFamily::attack,
          .numbers = {7, 14, 21},
          .worth = 4,
          .on_board =
              [](Context& it) {
                it.held.bricks = pick_bricks(it.arcade.wall, it.number(), it.arcade.random);
              },
          .on_break =
              [](Context& it, Break& brick) {
                if (std::erase(it.held.bricks, brick.index) > 0) it.explode(brick.index);
              },
          .show = show_bricks};
}

Perk broadside_guns() {
  return {.name = "broadside",
          .title = tr_later("Broadside"),
          .help = CountedSentence("Each catch fires {count} shots straight up from the paddle."),
          .icon = "M-9 8 9 8 M-6 3 -6 -4 M0 3 0 -9 M6 3 6 -4",
          .family = PerkFamily::attack,
          .numbers = {2, 3, 4},
          .worth = 4,
          .on_catch = [](Context& it, const Catch& caught) {
            const Rect& paddle = it.arcade.paddle_of(caught.player).box();
            for (int gun = 0; gun < it.number(); ++gun) {
              it.fire({paddle.left + paddle.width * gun / (it.number() - 1), paddle.top}, kUp);
            }
          }};
}

// `held.count` is the player whose paddle fired last.
Perk swivel_gun() {
  return {.name = "swivel-gun",
          .title = tr_later("Swivel gun"),
          .help = CountedSentence(
              "Every second, the paddle takes a shot at the nearest brick or the boss.",
              "Every {count} seconds, the paddle takes a shot at the nearest brick or the boss."),
          .icon = "M-7 9 5 9 M-1 9 -1 3 M-7 3 -4 6 6 -3 3 -6 -7 3 D8 -8 1",
          .family = PerkFamily::attack,
          .numbers = {3, 2, 1},
          .feat = Feat::ghost_ship,
          .worth = 4,
          .on_tick = [](Context& it) {
            if (!it.every_seconds(it.number())) return;
            it.held.count = (it.held.count + 1) % it.arcade.players();
            fire_at_something(it, it.arcade.paddle_of(it.held.count).surface_center(), 1);
          }};
}

Perk shrapnel() {
  return {
      .name = "shrapnel",
      .title = tr_later("Shrapnel"),
      .help = CountedSentence("Every third brick that the ball breaks bursts into {count} shots."),
      .icon = "D0 0 2 M0 -5 0 -9 M0 5 0 9 M-5 -3 -8 -5 M5 -3 8 -5 M-5 3 -8 5 M5 3 8 5",
      .family = PerkFamily::attack,
      .numbers = {4, 7, 10},
      .feat = Feat::four_balls,
      .worth = 4,
      .on_break = [](Context& it, Break& brick) {
        if (brick.is_by_ball && it.every(3)) it.burst(brick.box.center(), it.number());
      }};
}

Perk st_elmos_fire() {
  return {.name = "st-elmos-fire",
          .title = tr_later("St Elmo's fire"),
          .help = CountedSentence(
              "From every fifth brick that the ball breaks, a spark leaps through {count} more."),
          .icon = "M3 -9 -6 2 0 2 -3 9 6 -2 0 -2 3 -9",
          .family = PerkFamily::attack,
          .numbers = {3, 6, 9},
          .feat = Feat::combo_300,
          .worth = 4,
          .on_break = [](Context& it, Break& brick) {
            if (!brick.is_by_ball || !it.every(5)) return;
            for (int leap = 0, from = brick.index; leap < it.number(); ++leap) {
              const int next = nearest_brick(it.arcade.wall, it.arcade.wall[from].box.center(),
                                             [from](int index) { return index != from; });
              if (next < 0) return;
              it.strike(std::exchange(from, next), next);
            }
          }};
}

Perk raking_fire() {
  return {.name = "raking-fire",
          .title = tr_later("Raking fire"),
          .help = CountedSentence(
              "Every fourth brick that the ball breaks fires along its row, through {count} "
              "bricks each way."),
          .icon = "M-9 0 9 0 M-5 -5 -9 0 -5 5 M5 -5 9 0 5 5 D0 0 2",
          .family = PerkFamily::attack,
          .numbers = {3, 5, 9},
          .feat = Feat::high_score,
          .worth = 4,
          .on_break = [](Context& it, Break& brick) {
            if (!brick.is_by_ball || !it.every(4)) return;
            for (const double side : {-1.0, 1.0}) {
              it.fire(brick.box.center(), {side, 0}, it.number());
            }
          }};
}

// Behind the front of the wall, where the ball does not reach.
void aim_mortar(Context& it) {
  const Rect& walls = it.arcade.walls;
  const double x = it.arcade.random.uniform(walls.left, walls.right());
  it.held.brick = nearest_brick(it.arcade.wall, {x, walls.top + 130});
}

Perk mortar() {
  return {.name = "mortar",
          .title = tr_later("Mortar"),
          .help = CountedSentence(
              "After every {count} catches, a shell blows up the marked brick and its neighbours."),
          .icon = "M-9 8 -7 -1 -2 -7 4 -6 7 -1 D7 5 3",
          .family = PerkFamily::attack,
          .numbers = {7, 5, 3},
          .feat = Feat::kraken,
          .worth = 4,
          .on_board = aim_mortar,
          .on_break =
              [](Context& it, Break& brick) {
                if (brick.index == it.held.brick) aim_mortar(it);
              },
          .on_catch =
              [](Context& it, const Catch& /*caught*/) {
                if (it.held.brick < 0) aim_mortar(it);
                if (!it.every(it.number()) || it.held.brick < 0) return;
                if (it.arcade.wall[it.held.brick].remains()) it.smash(it.held.brick);
                it.explode(it.held.brick);
              },
          .show = show_brick};
}

Perk ricochet() {
  return {.name = "ricochet",
          .title = tr_later("Ricochet"),
          .help = CountedSentence(
              "Where the ball touches a wall, a shot flies at the nearest brick, and on through up "
              "to {count}."),
          .icon = "M-8 -9 -8 9 M3 9 -5 2 1 -8 M-5 2 9 -1 M5 -4 9 -1 6 3",
          .family = PerkFamily::attack,
          .numbers = {3, 5, 8},
          .feat = Feat::long_flight,
          .worth = 4,
          .on_bounce = [](Context& it, const Bounce& bounce) {
            fire_at_something(it, bounce.at, it.number());
          }};
}

void light_a_neighbour(Context& it, const Rect& box) {
  const court::Wall& wall = it.arcade.wall;
  const Rect reach = box.grown(it.arcade.rules.neighbour_gap);
  it.held.brick = nearest_brick(wall, box.center(),
                                [&](int index) { return wall[index].box.intersects(reach); });
}

// `held.brick` is the one that burns, and `held.count` how many more will.
Perk wildfire() {
  return {.name = "wildfire",
          .title = tr_later("Wildfire"),
          .help = CountedSentence(
              "A brick that the ball breaks starts a fire, one at a time, which creeps through "
              "{count} bricks."),
          .icon = "M-9 8 -7 -1 -4 3 0 -9 4 2 7 -2 9 8 -9 8",
          .family = PerkFamily::attack,
          .numbers = {2, 4, 8},
          .feat = Feat::quick_board,
          .worth = 4,
          .on_tick =
              [](Context& it) {
                if (it.held.brick < 0 || !it.every_seconds(2.0 / it.held.level)) return;
                const int burnt = std::exchange(it.held.brick, -1);
                if (it.arcade.wall[burnt].remains()) it.smash(burnt);
                it.held.count = std::max(0, it.held.count - 1);
                if (it.held.count > 0) light_a_neighbour(it, it.arcade.wall[burnt].box);
              },
          .on_break =
              [](Context& it, Break& brick) {
                if (!brick.is_by_ball || it.held.brick >= 0) return;
                it.held.count = it.number();
                light_a_neighbour(it, brick.box);
              },
          .show = show_brick};
}

}  // namespace

Perks gun_perks() {
  return {powder_kegs(), broadside_guns(), swivel_gun(), shrapnel(), st_elmos_fire(),
          raking_fire(), mortar(),         ricochet(),   wildfire()};
}

}  // namespace broadside::run
