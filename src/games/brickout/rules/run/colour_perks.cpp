#include "games/brickout/rules/run/colour_perks.h"

#include "games/brickout/content/grid.h"
#include "run/perks/marking.h"
#include "run/rules/context.h"

namespace broadside::brickout {
namespace {

using run::Break, run::Context, run::Feat, run::Held, run::Perk, run::Run, run::Sign, run::Signs;

// Tough bricks look alike whatever their hits, and so count as one colour.
bool is_like(const Run& run, int one, int other) {
  return other >= 0 && run.arcade.wall[one].kind->name == run.arcade.wall[other].kind->name;
}

void show_like_bricks(const Run& run, const Held& held, Signs& signs) {
  run::mark_bricks(run, Sign::Kind::underline, signs,
                   [&](int index) { return is_like(run, index, held.brick); });
}

// `held.brick` is any brick of the flagged colour.
void hoist_flag(Context& it) {
  it.held.brick =
      run::nearest_brick(it.arcade.wall, it.arcade.paddle.surface_center(),
                         [&](int index) { return !is_like(it.run, index, it.held.brick); });
}

Perk signal_flags() {
  return {.name = "signal-flags",
          .title = tr_later("Signal flags"),
          .help = CountedSentence(
              "Bricks of the flagged colour are worth {count}% more, and the flag changes every "
              "10 seconds."),
          .icon = "M-7 9 -7 -9 8 -4 -7 2",
          .family = PerkFamily::points,
          .numbers = {200, 400, 600},
          .feat = Feat::two_boards,
          .worth = 6,
          .on_board = hoist_flag,
          .on_tick =
              [](Context& it) {
                if (it.every_seconds(10)) hoist_flag(it);
              },
          .on_break =
              [](Context& it, Break& brick) {
                if (is_like(it.run, brick.index, it.held.brick)) it.add_worth(brick, it.number());
              },
          .show = show_like_bricks};
}

// `held.brick` is the last one broken.
Perk rainbow() {
  return {
      .name = "rainbow",
      .title = tr_later("Rainbow"),
      .help = CountedSentence("A brick of another colour than the last adds {count} to the combo."),
      .icon = "M-9 6 -8 -1 -4 -6 4 -6 8 -1 9 6 M-4 6 -3 1 0 -1 3 1 4 6",
      .numbers = {2, 4, 5},
      .feat = Feat::combo_300,
      .worth = 8,
      .on_break = [](Context& it, Break& brick) {
        const int last = std::exchange(it.held.brick, brick.index);
        if (!is_like(it.run, brick.index, last)) it.raise_combo(it.number());
      }};
}

Perk flood() {
  return {
      .name = "flood",
      .title = tr_later("Flood"),
      .help = CountedSentence(
          "The first brick after each catch knocks up to {count} touching bricks of its colour."),
      .icon = "M0 -9 6 2 5 7 0 9 -5 7 -6 2 0 -9",
      .family = PerkFamily::attack,
      .numbers = {2, 4, 8},
      .worth = 4,
      .on_break = [](Context& it, Break& brick) {
        if (!brick.is_first_of_flight()) return;
        const court::Wall& wall = it.arcade.wall;
        std::vector<int> wet{brick.index};
        for (std::size_t at = 0; at < wet.size(); ++at) {
          for (const int next : wall.cells_in(wall[wet[at]].box.grown(1))) {
            const bool is_dry = std::count(wet.begin(), wet.end(), next) == 0;
            if (!is_dry || !wall[next].remains() || !is_like(it.run, next, brick.index)) continue;
            if (std::ssize(wet) > it.number()) return;
            it.strike(wet[at], next);
            wet.push_back(next);
          }
        }
      }};
}

Perk looking_glass() {
  return {.name = "looking-glass",
          .title = tr_later("Looking glass"),
          .help = CountedSentence(
              "Each brick that the ball breaks also knocks its twin across the field.",
              "One in {count} bricks that the ball breaks also knocks its twin across the field."),
          .icon = "M0 -9 0 9 M-4 -4 -9 0 -4 4 -4 -4 M4 -4 9 0 4 4 4 -4",
          .family = PerkFamily::attack,
          .numbers = {3, 2, 1},
          .feat = Feat::flawless,
          .worth = 4,
          .on_break = [](Context& it, Break& brick) {
            const int twin = mirrored_cell(brick.index);
            if (!brick.is_by_ball || !it.arcade.wall[twin].remains()) return;
            if (it.every(it.number())) it.strike(brick.index, twin);
          }};
}

int left_in_column(const court::Wall& wall, int member) {
  int left = 0;
  for (int index = member % kColumns; index < wall.size(); index += kColumns) {
    if (wall[index].remains()) ++left;
  }
  return left;
}

// `held.bricks` are the top cells of the columns that have paid.
Perk open_channel() {
  return {.name = "open-channel",
          .title = tr_later("Open channel"),
          .help = CountedSentence("Clearing a whole column adds {count} to the combo."),
          .icon = "M-7 -9 -7 9 M7 -9 7 9 M0 8 0 -7 M-3 -3 0 -7 3 -3",
          .numbers = {10, 20, 30},
          .feat = Feat::high_score,
          .worth = 8,
          .on_break =
              [](Context& it, Break& brick) {
                const int column = brick.index % kColumns;
                if (left_in_column(it.arcade.wall, column) > 0 || it.held.has_brick(column)) return;
                it.held.bricks.push_back(column);
                it.raise_combo(it.number());
              },
          .show =
              [](const Run& run, const Held& held, Signs& signs) {
                run::mark_bricks(run, Sign::Kind::badge, signs, [&](int index) {
                  return left_in_column(run.arcade.wall, index) == 1 &&
                         !held.has_brick(index % kColumns);
                });
              }};
}

}  // namespace

run::Perks colour_perks() {
  return {signal_flags(), rainbow(), flood(), looking_glass(), open_channel()};
}

}  // namespace broadside::brickout
