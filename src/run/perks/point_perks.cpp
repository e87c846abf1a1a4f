// Perks that make bricks worth more. Their percentages add up; they do not multiply.
#include "court/rules/autoplayer.h"
#include "run/perks/common_perks.h"
#include "run/perks/marking.h"
#include "run/rules/context.h"

namespace broadside::run {
namespace {

constexpr int kSandTicks = ticks_in(35);

void add_worth_to_any(Context& it, Break& brick) {
  brick.percent += it.number();
  if (brick.is_first_of_flight()) it.cue();
}

Perk full_sail() {
  return {
      .name = "full-sail",
      .title = tr_later("Full sail"),
      .help = CountedSentence("The ball flies a tenth faster, and bricks are worth {count}% more."),
      .icon = "M-2 -9 -2 9 M-2 -9 4 -4 8 5 -2 5 M-9 -3 -6 -3 M-9 2 -6 2",
      .family = PerkFamily::points,
      .numbers = {75, 150, 225},
      .worth = 6,
      .tune = [](const Run& /*run*/, const Held& /*held*/,
                 Tuning& tuning) { tuning.speed_percent += 10; },
      .on_break = add_worth_to_any};
}

Perk plank() {
  return {
      .name = "plank",
      .title = tr_later("Walk the plank"),
      .help =
          CountedSentence("The paddle is one size narrower, and bricks are worth {count}% more."),
      .icon = "M-9 -1 6 -1 M-9 -1 -9 9 D5 -6 2 M-2 8 1 6 4 8 7 6 9 8",
      .family = PerkFamily::points,
      .numbers = {160, 320, 480},
      .feat = Feat::high_score,
      .worth = 4,
      .tune = [](const Run& /*run*/, const Held& /*held*/, Tuning& tuning) { --tuning.segments; },
      .on_break = add_worth_to_any};
}

Perk crows_nest() {
  return {
      .name = "crows-nest",
      .title = tr_later("Crow's nest"),
      .help = CountedSentence("A brick that the ball breaks from above is worth {count}% more."),
      .icon = "M0 -9 0 0 M-4 -4 0 0 4 -4 M-8 4 8 4 8 9 -8 9 -8 4",
      .family = PerkFamily::points,
      .numbers = {400, 800, 1200},
      .feat = Feat::long_flight,
      .worth = 6,
      .on_break = [](Context& it, Break& brick) {
        if (brick.is_from_above) it.add_worth(brick, it.number());
      }};
}

// It keeps to the bricks near the paddle, which can be reached.
void mark_treasure(Context& it) {
  const Rect& walls = it.arcade.walls;
  const double x = it.arcade.random.uniform(walls.left, walls.right());
  it.held.brick = nearest_brick(it.arcade.wall, {x, walls.bottom()});
}

Perk treasure_map() {
  return {.name = "treasure-map",
          .title = tr_later("Treasure map"),
          .help = CountedSentence(
              "An X marks one brick after another, and each is worth {count}% more."),
          .icon = "M-7 -7 7 7 M7 -7 -7 7",
          .family = PerkFamily::points,
          .numbers = {700, 1400, 2100},
          .worth = 6,
          .on_board = mark_treasure,
          .on_break =
              [](Context& it, Break& brick) {
                if (brick.index == it.held.brick) it.add_worth(brick, it.number());
                if (brick.index == it.held.brick || it.held.brick < 0) mark_treasure(it);
              },
          .show = show_brick};
}

Perk sand_glass() {
  return {.name = "sand-glass",
          .title = tr_later("Sand glass"),
          .help = CountedSentence(
              "For the first 35 seconds of a board, bricks are worth {count}% more."),
          .icon = "M-6 -9 6 -9 -6 9 6 9 -6 -9",
          .family = PerkFamily::points,
          .numbers = {190, 380, 570},
          .feat = Feat::quick_board,
          .worth = 6,
          .on_tick =
              [](Context& it) {
                it.held.charge = std::max(0.0, 1 - 1.0 * it.arcade.level_ticks / kSandTicks);
              },
          .on_break =
              [](Context& it, Break& brick) {
                if (it.arcade.level_ticks <= kSandTicks) add_worth_to_any(it, brick);
              },
          .show =
              [](const Run& run, const Held& /*held*/, Signs& signs) {
                const int left = kSandTicks - run.arcade.level_ticks;
                if (left > 0) mark_paddles(run, -1, 2.0 * left / kSandTicks - 1, signs);
              }};
}

// It moves on every 6 seconds, and stands still between, so that it can be aimed at.
Rect beam_of(const Run& run) {
  constexpr std::array kStops{1, 0, 1, 2};
  const Rect& walls = run.arcade.walls;
  const int stop = kStops[run.arcade.level_ticks / ticks_in(6) % kStops.size()];
  return {walls.left + stop * walls.width / 3, walls.top, walls.width / 3,
          run.arcade.paddle.box().top - walls.top - 80};
}

Perk lighthouse() {
  return {
      .name = "lighthouse",
      .title = tr_later("Lighthouse"),
      .help = CountedSentence(
          "A beam lights a third of the field at a time, and bricks in it are worth "
          "{count}% more."),
      .icon = "M-4 9 -2 -3 2 -3 4 9 -4 9 D0 -6 2 M-9 -9 -5 -7 M9 -9 5 -7 M-9 -3 -5 -5 M9 -3 5 -5",
      .family = PerkFamily::points,
      .numbers = {200, 400, 600},
      .feat = Feat::combo_100,
      .worth = 6,
      // Only to fill the badge as the next move nears.
      .on_tick = [](Context& it) { it.every_seconds(6); },
      .on_break =
          [](Context& it, Break& brick) {
            if (beam_of(it.run).contains(brick.box.center())) it.add_worth(brick, it.number());
          },
      .show =
          [](const Run& run, const Held& /*held*/, Signs& signs) {
            signs.push_back({Sign::Kind::zone, beam_of(run)});
          }};
}

// The way that a falling ball will take to the paddle's height, if no brick is in it.
std::vector<Vec> way_down(const Run& run, court::Ball ball) {
  constexpr double kDotGap = 16;
  const Rect& paddle = run.arcade.paddle.box();
  const court::Landing landing = court::forecast(run.arcade.walls, paddle, ball);
  const double rise = kDotGap * ball.velocity().y / length(ball.velocity());
  std::vector<Vec> dots{{landing.x, paddle.top - ball.radius()}};
  for (Rect above = paddle.moved({0, -rise}); dots.size() < 12; above.top -= rise) {
    if (above.top - ball.radius() < ball.center().y) break;
    dots.push_back({court::forecast(run.arcade.walls, above, ball).x, above.top - ball.radius()});
  }
  return dots;
}

Perk spyglass() {
  return {.name = "spyglass",
          .title = tr_later("Spyglass"),
          .help = CountedSentence(
              "You see where the ball will land, and its first brick after a catch is worth "
              "{count}% more."),
          .icon = "M-9 6 -6 9 9 -3 3 -9 -9 6 M-3 -1 1 3",
          .family = PerkFamily::points,
          .numbers = {160, 320, 480},
          .feat = Feat::top_level,
          .worth = 6,
          .on_break =
              [](Context& it, Break& brick) {
                if (brick.is_first_of_flight()) it.add_worth(brick, it.number());
              },
          .show =
              [](const Run& run, const Held& /*held*/, Signs& signs) {
                for (const court::ArcadeBall& live : run.arcade.rally.balls) {
                  if (live.ball.velocity().y <= 0) continue;
                  signs.push_back({.kind = Sign::Kind::dots, .points = way_down(run, live.ball)});
                }
              }};
}

// `held.bricks` are those that have fallen, the earliest first, and `held.count` how many regrew.
void grow_barnacle(Context& it) {
  if (it.held.count >= it.number() || !it.every_seconds(1) || it.run.is_clear()) return;
  std::vector<int>& fallen = it.held.bricks;
  const auto grown =
      std::find_if(fallen.begin(), fallen.end(), [&](int index) { return it.raise_brick(index); });
  if (grown == fallen.end()) return;
  fallen.erase(grown);
  ++it.held.count;
}

Perk barnacles() {
  return {.name = "barnacles",
          .title = tr_later("Barnacles"),
          .help = CountedSentence(
              "A broken brick grows back every second, to be scored again, up to {count} on "
              "a board."),
          .icon = "M-9 8 9 8 M-8 8 -6 1 -3 1 -1 8 M0 8 3 -3 6 -3 9 8 M-4 -3 -4 -9 M-7 -6 -1 -6",
          .family = PerkFamily::points,
          .numbers = {30, 60, 90},
          .feat = Feat::kraken,
          .worth = 3,
          .on_tick = grow_barnacle,
          .on_break = [](Context& it, Break& brick) {
            const court::BrickKind& kind = *it.arcade.wall[brick.index].kind;
            const bool is_plain =
                kind.armour == court::Armour::none && kind.ability == court::Ability::none;
            if (is_plain && !it.held.has_brick(brick.index)) it.held.bricks.push_back(brick.index);
          }};
}

Perk salvage() {
  return {
      .name = "salvage",
      .title = tr_later("Salvage"),
      .help = CountedSentence(
          "{count} more bricks on each board hold a bonus, and each that you catch scores 600 "
          "times the combo."),
      .icon = "M-8 -1 8 -1 8 8 -8 8 -8 -1 -6 -7 6 -7 8 -1 M0 -1 0 3",
      .family = PerkFamily::points,
      .numbers = {3, 6, 9},
      .feat = Feat::skip,
      .worth = 6,
      .on_board = [](Context& it) { hide_bonuses(it.arcade.wall, it.number(), it.arcade.random); },
      .on_bonus = [](Context& it) { it.score(600); }};
}

Perk prize_money() {
  return {
      .name = "prize-money",
      .title = tr_later("Prize money"),
      .help = CountedSentence("A board that costs you no ball pays {count}% of its score again."),
      .icon = "M-6 -8 6 -8 5 -1 0 3 -5 -1 -6 -8 M0 3 0 8 M-5 8 5 8",
      .family = PerkFamily::points,
      .numbers = {80, 160, 240},
      .feat = Feat::flawless,
      .worth = 6,
      .on_tick = [](Context& it) { it.held.charge = it.run.results.back().lost == 0 ? 1 : 0; },
      .on_clear =
          [](Context& it) {
            const BoardResult& board = it.run.results.back();
            if (board.lost == 0) it.score_outright(board.points * it.number() / 100);
          }};
}

}  // namespace

Perks point_perks() {
  return {full_sail(),  plank(),    crows_nest(), treasure_map(), sand_glass(),
          lighthouse(), spyglass(), barnacles(),  salvage(),      prize_money()};
}

}  // namespace broadside::run
