// Perks that raise the combo, most of them at a price.
#include "run/perks/common_perks.h"
#include "run/perks/marking.h"
#include "run/rules/context.h"

namespace broadside::run {
namespace {

constexpr double kHazardWidth = 6;

void raise_for_any_brick(Context& it, Break& /*brick*/) {
  it.raise_combo(it.number());
}

Perk hot_streak() {
  return {.name = "hot-streak",
          .title = tr_later("Hot streak"),
          .help = CountedSentence(
              "After its first hit, each brick that a ball breaks before it comes back adds "
              "{count} to the combo."),
          .icon = "M0 -9 5 -2 6 4 2 9 -3 9 -6 4 -5 -1 -2 2 0 -9",
          .numbers = {2, 5, 7},
          .worth = 8,
          .on_break =
              [](Context& it, Break& brick) {
                if (brick.hits > 1) it.raise_combo(it.number());
              },
          .show =
              [](const Run& run, const Held& /*held*/, Signs& signs) {
                mark_balls(run, signs, [](const court::ArcadeBall& live) { return live.hits > 0; });
              }};
}

Perk lee_shore() {
  return {
      .name = "lee-shore",
      .title = tr_later("Lee shore"),
      .help = CountedSentence(
          "Every brick adds {count} to the combo, but touching the left wall cuts it by 20%."),
      .icon = "M-8 -9 -8 9 M8 -6 -3 0 8 6",
      .numbers = {1, 2, 3},
      .worth = 7,
      .on_break = raise_for_any_brick,
      .on_bounce =
          [](Context& it, const Bounce& bounce) {
            if (bounce.side == Bounce::Side::left) it.cut_combo(20);
          },
      .show =
          [](const Run& run, const Held& /*held*/, Signs& signs) {
            const Rect& walls = run.arcade.walls;
            const double height = run.arcade.paddle.box().bottom() - walls.top;
            signs.push_back({Sign::Kind::hazard, {walls.left, walls.top, kHazardWidth, height}});
          }};
}

Perk low_ceiling() {
  return {.name = "low-ceiling",
          .title = tr_later("Low ceiling"),
          .help = CountedSentence(
              "Every brick adds {count} to the combo, but touching the top wall cuts it by 10%."),
          .icon = "M-9 -8 9 -8 M-6 8 0 -3 6 8",
          .numbers = {1, 2, 3},
          .feat = Feat::combo_100,
          .worth = 7,
          .on_break = raise_for_any_brick,
          .on_bounce =
              [](Context& it, const Bounce& bounce) {
                if (bounce.side == Bounce::Side::top) it.cut_combo(10);
              },
          .show =
              [](const Run& run, const Held& /*held*/, Signs& signs) {
                const Rect& walls = run.arcade.walls;
                signs.push_back(
                    {Sign::Kind::hazard, {walls.left, walls.top, walls.width, kHazardWidth}});
              }};
}

Perk short_fuse() {
  return {.name = "short-fuse",
          .title = tr_later("Short fuse"),
          .help = CountedSentence(
              "Every brick adds {count} to the combo, but a tenth of it burns away every "
              "5 seconds."),
          .icon = "O-2 3 6 M2 -2 5 -6 M8 -9 7 -8 M9 -5 8 -5 M4 -10 4 -9",
          .numbers = {1, 2, 3},
          .feat = Feat::quick_board,
          .worth = 7,
          .on_tick =
              [](Context& it) {
                if (it.every_seconds(5)) it.cut_combo(10);
              },
          .on_break = raise_for_any_brick};
}

Perk bullseye() {
  return {.name = "bullseye",
          .title = tr_later("Bullseye"),
          .help = CountedSentence(
              "A catch on the middle third of the paddle adds {count} to the combo, and any "
              "other takes 1 away."),
          .icon = "O0 0 9 O0 0 5 D0 0 2",
          .numbers = {4, 8, 13},
          .worth = 8,
          .on_catch =
              [](Context& it, const Catch& caught) {
                if (std::abs(caught.offset) > 1.0 / 3) return it.lower_combo(1);
                it.raise_combo(it.number());
              },
          .show = [](const Run& run, const Held& /*held*/,
                     Signs& signs) { mark_paddles(run, -1.0 / 3, 1.0 / 3, signs); }};
}

Perk daredevil() {
  return {.name = "daredevil",
          .title = tr_later("Daredevil"),
          .help = CountedSentence(
              "A catch on the last fifth of either end of the paddle adds {count} to the combo."),
          .icon = "M-9 6 9 6 D7 0 3 M3 -4 -1 -9",
          .numbers = {5, 10, 15},
          .feat = Feat::flawless,
          .worth = 8,
          .on_catch =
              [](Context& it, const Catch& caught) {
                if (std::abs(caught.offset) >= 0.6) it.raise_combo(it.number());
              },
          .show =
              [](const Run& run, const Held& /*held*/, Signs& signs) {
                mark_paddles(run, -1, -0.6, signs);
                mark_paddles(run, 0.6, 1, signs);
              }};
}

// `held.count` is 1 while the right half is lit.
Perk tacking() {
  return {.name = "tacking",
          .title = tr_later("Tacking"),
          .help = CountedSentence(
              "A catch on the lit half of the paddle adds {count} to the combo and lights the "
              "other, and a catch on the dark half takes 1 away."),
          .icon = "M-6 9 6 4 -6 -2 6 -8 M1 -9 6 -8 4 -3",
          .numbers = {3, 7, 10},
          .feat = Feat::two_boards,
          .worth = 8,
          .on_catch =
              [](Context& it, const Catch& caught) {
                if ((caught.offset > 0) != (it.held.count == 1)) return it.lower_combo(1);
                it.held.count = caught.offset > 0 ? 0 : 1;
                it.raise_combo(it.number());
              },
          .show =
              [](const Run& run, const Held& held, Signs& signs) {
                const double from = held.count == 1 ? 0 : -1;
                mark_paddles(run, from, from + 1, signs);
              }};
}

Perk bank_shot() {
  return {
      .name = "bank-shot",
      .title = tr_later("Bank shot"),
      .help = CountedSentence("A brick broken straight off a side wall adds {count} to the combo."),
      .icon = "M8 -9 8 9 M-5 9 5 1 -2 -5 M-9 -9 -3 -9 -3 -5 -9 -5 -9 -9",
      .numbers = {10, 20, 30},
      .feat = Feat::long_flight,
      .worth = 7,
      .on_break =
          [](Context& it, Break& brick) {
            if (brick.is_banked) it.raise_combo(it.number());
          },
      .show =
          [](const Run& run, const Held& /*held*/, Signs& signs) {
            mark_balls(run, signs, [](const court::ArcadeBall& live) { return live.is_banked; });
          }};
}

Perk juggler() {
  return {.name = "juggler",
          .title = tr_later("Juggler"),
          .help = CountedSentence(
              "You serve two balls, and while more than one is up each catch adds {count} to "
              "the combo."),
          .icon = "D-7 1 2 D0 -7 2 D7 1 2 M-7 6 -3 9 3 9 7 6",
          .numbers = {10, 20, 30},
          .feat = Feat::four_balls,
          .worth = 6,
          .on_serve = [](Context& it) { it.add_ball(it.arcade.players() - 1); },
          .on_catch =
              [](Context& it, const Catch& /*caught*/) {
                if (it.arcade.rally.balls.size() > 1) it.raise_combo(it.number());
              }};
}

Perk doubloons() {
  return {.name = "doubloons",
          .title = tr_later("Doubloons"),
          .help = CountedSentence(
              "Every third brick drops a coin, which adds {count} to the combo if you catch it."),
          .icon = "O0 0 9 M0 -5 0 5 M-5 0 5 0",
          .numbers = {6, 12, 18},
          .feat = Feat::two_boards,
          .worth = 6,
          .on_break =
              [](Context& it, Break& brick) {
                if (it.every(3)) it.drop_prize(brick.box.center(), 0);
              },
          .on_prize =
              [](Context& it, bool is_caught) {
                if (is_caught) it.raise_combo(it.number());
              }};
}

Perk head_start() {
  return {.name = "head-start",
          .title = tr_later("Head start"),
          .help = CountedSentence("The combo starts at {count}, and never falls below that."),
          .icon = "M-9 8 -3 8 -3 1 3 1 3 -6 9 -6",
          .numbers = {20, 40, 60},
          .feat = Feat::top_level,
          .worth = 7,
          .tune = [](const Run& /*run*/, const Held& held,
                     Tuning& tuning) { tuning.least_combo = held.number(); },
          .on_serve = [](Context& it) { it.cue(); }};
}

Perk anchor() {
  return {.name = "anchor",
          .title = tr_later("Anchor"),
          .help = CountedSentence(
              "Whatever lowers the combo takes {count}% less, but a lost ball still ends it."),
          .icon = "O0 -7 2 M0 -5 0 9 M-4 -2 4 -2 M-8 3 -5 7 0 9 5 7 8 3",
          .numbers = {50, 80, 100},
          .feat = Feat::combo_300,
          .worth = 3,
          .tune = [](const Run& /*run*/, const Held& held,
                     Tuning& tuning) { tuning.spared_percent = held.number(); },
          .on_fall = [](Context& it) { it.cue(); }};
}

}  // namespace

Perks combo_perks() {
  return {hot_streak(), lee_shore(), low_ceiling(), short_fuse(), bullseye(),   daredevil(),
          tacking(),    bank_shot(), juggler(),     doubloons(),  head_start(), anchor()};
}

}  // namespace broadside::run
