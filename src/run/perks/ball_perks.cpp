// Perks that change what the ball does.
#include "run/perks/common_perks.h"
#include "run/perks/marking.h"
#include "run/rules/context.h"

namespace broadside::run {
namespace {

void sharpen(Context& it, const Catch& caught, int bricks) {
  it.arcade.rally.balls[caught.ball].pierces += bricks;
  it.cue();
}

void show_sharp_balls(const Run& run, const Held& /*held*/, Signs& signs) {
  mark_balls(run, signs, [](const court::ArcadeBall& live) { return live.pierces > 0; });
}

Perk harpoon() {
  return {.name = "harpoon",
          .title = tr_later("Harpoon"),
          .help = CountedSentence(
              "After each catch, the ball smashes through the first brick that it meets.",
              "After each catch, the ball smashes through the first {count} bricks that it meets."),
          .icon = "M-8 8 8 -8 M0 -8 8 -8 8 0 M-8 3 -3 8",
          .family = PerkFamily::attack,
          .numbers = {1, 2, 3},
          .worth = 5,
          .on_catch = [](Context& it, const Catch& caught) { sharpen(it, caught, it.number()); },
          .show = show_sharp_balls};
}

Perk round_shot() {
  return {
      .name = "round-shot",
      .title = tr_later("Round shot"),
      .help = CountedSentence("After every {count} catches, the ball ploughs through 12 bricks."),
      .icon = "D3 0 6 M-9 -5 -5 -5 M-10 0 -6 0 M-9 5 -5 5",
      .family = PerkFamily::attack,
      .numbers = {7, 5, 3},
      .feat = Feat::ghost_ship,
      .worth = 4,
      .on_catch =
          [](Context& it, const Catch& caught) {
            if (it.every(it.number())) sharpen(it, caught, 12);
          },
      .show = show_sharp_balls};
}

Perk consort() {
  return {.name = "consort",
          .title = tr_later("Consort"),
          .help = CountedSentence(
              "After every {count} bricks another ball joins in, and while more than one is up, "
              "bricks are worth 100% more."),
          .icon = "O-4 3 5 O5 -5 4",
          .family = PerkFamily::attack,
          .numbers = {18, 12, 8},
          .worth = 5,
          .on_break = [](Context& it, Break& brick) {
            if (it.arcade.rally.balls.size() > 1) brick.percent += 100;
            if (it.every(it.number())) it.add_ball(brick.player);
          }};
}

// A falling ball flies straight, so the player can still tell where it will land.
void pull_toward_brick(Context& it) {
  const court::Wall& wall = it.arcade.wall;
  if (it.held.brick < 0 || !wall[it.held.brick].remains()) return;
  for (court::ArcadeBall& live : it.arcade.rally.balls) {
    const Vec velocity = live.ball.velocity();
    const Vec toward = wall[it.held.brick].box.center() - live.ball.center();
    if (velocity.y >= 0 || toward.y > -1) continue;
    live.ball.set_velocity(velocity + with_length(toward, length(velocity) * 0.04));
  }
}

Perk lodestone() {
  return {.name = "lodestone",
          .title = tr_later("Lodestone"),
          .help = CountedSentence(
              "After each catch, the ball bends toward the brick that it is aimed nearest, "
              "which adds {count} to the combo."),
          .icon = "M-7 -8 -7 3 -4 8 4 8 7 3 7 -8 3 -8 3 2 0 4 -3 2 -3 -8 -7 -8",
          .family = PerkFamily::attack,
          .numbers = {1, 3, 4},
          .feat = Feat::skip,
          .worth = 6,
          .on_tick = pull_toward_brick,
          .on_break =
              [](Context& it, Break& brick) {
                if (brick.index == it.held.brick) it.raise_combo(it.number());
              },
          .on_catch =
              [](Context& it, const Catch& caught) {
                const court::Ball& ball = it.arcade.rally.balls[caught.ball].ball;
                it.held.brick = nearest_brick(it.arcade.wall, ball.center() + ball.velocity() * 40);
              },
          .show = show_brick};
}

}  // namespace

Perks ball_perks() {
  return {harpoon(), round_shot(), consort(), lodestone()};
}

}  // namespace broadside::run
