#include "court/rules/arcade/drops.h"

#include "court/rules/arcade/arcade.h"

namespace broadside::court {
namespace {

constexpr int kMaxDrops = 512;

// The joker and the random bonus have empty rows in the table, so they do nothing here.
void apply(Arcade& arcade, int player, Bonus bonus) {
  const BonusKind& kind = kind_of(bonus);
  const ArcadeRules& rules = arcade.rules;
  BonusTimers& effects = arcade.rally.effects;
  ArcadePaddle& paddle = arcade.paddle_of(player);
  arcade.score += rules.scaled(kind.points);
  arcade.lives = std::min(arcade.lives + kind.lives, rules.difficulty.max_lives);
  if (kind.segments != 0) paddle.resize(paddle.segments + kind.segments, rules.difficulty);
  for (int added = 0; added < kind.balls; ++added) add_ball(arcade, player);
  const int stretch = rules.difficulty.time_factor();
  if (kind.seconds > 0) effects.start(bonus, ticks_in(kind.seconds) * stretch);
  effects.extend_all(ticks_in(kind.added_seconds) *
                     (rules.has_gentle_neutral_bonuses ? stretch : 1));
  if (kind.ends_effects) effects = {};
}

void use_joker(Arcade& arcade, int player) {
  for (const Drop& drop : arcade.rally.drops) {
    if (kind_of(drop.bonus).nature != Nature::good && drop.bonus != Bonus::extra_time) continue;
    apply(arcade, player, drop.bonus);
    apply(arcade, player, drop.bonus);
  }
  arcade.rally.drops.clear();
}

// What the random bonus turns out to be.
Bonus random_bonus(Arcade& arcade) {
  for (;;) {
    const auto bonus = static_cast<Bonus>(arcade.random.below(kBonusCount - 1));
    if (!arcade.rules.has_gentle_neutral_bonuses || !kind_of(bonus).is_harmful()) return bonus;
  }
}

void attract(Arcade& arcade, Nature nature) {
  for (Drop& drop : arcade.rally.drops) {
    if (kind_of(drop.bonus).nature != nature) continue;
    const Paddle& paddle = arcade.paddle_of(arcade.player_nearest(drop.center.x));
    const double away = paddle.surface_center().x - drop.center.x;
    drop.center.x += std::clamp(away, -Drop::kSpeed, Drop::kSpeed);
  }
}

bool is_missed(const Arcade& arcade, const Drop& drop) {
  return drop.box().top > arcade.walls.bottom();
}

// All are taken off the field before any acts, since a bonus can change the paddle or the drops.
void collect_drops(Arcade& arcade, Events& events) {
  std::vector<std::pair<int, Bonus>>& caught = arcade.scratch.caught;
  caught.clear();
  std::erase_if(arcade.rally.drops, [&](const Drop& drop) {
    const int player = arcade.player_touching(drop.box());
    if (player >= 0) caught.emplace_back(player, drop.bonus);
    return player >= 0 || is_missed(arcade, drop);
  });
  for (const auto& [player, bonus] : caught) catch_bonus(arcade, player, bonus, events);
}

}  // namespace

void release_bonus(Arcade& arcade, int index) {
  std::optional<Bonus> bonus = arcade.wall[index].bonus;
  arcade.wall.alter(index, [](Brick& brick) { brick.bonus.reset(); });
  if (!bonus && arcade.is_running(Bonus::gold_shower)) bonus = Bonus::points_1000;
  if (!bonus || std::ssize(arcade.rally.drops) == kMaxDrops) return;
  if (kind_of(*bonus).is_harmful() && arcade.rules.difficulty.is_gentle) return;
  arcade.rally.drops.push_back({*bonus, arcade.wall[index].box.center()});
}

void step_drops(Arcade& arcade, Events& events) {
  std::vector<Drop>& drops = arcade.rally.drops;
  if (arcade.is_running(Bonus::bonus_magnet)) attract(arcade, Nature::good);
  if (arcade.is_running(Bonus::penalty_magnet)) attract(arcade, Nature::bad);
  bool is_any_gone = false;
  for (Drop& drop : drops) {
    drop.center.y += Drop::kSpeed;
    if (drop.box().bottom() <= arcade.paddle.box().top) continue;
    is_any_gone = is_any_gone || arcade.player_touching(drop.box()) >= 0 || is_missed(arcade, drop);
  }
  if (is_any_gone) collect_drops(arcade, events);
}

void catch_bonus(Arcade& arcade, int player, Bonus bonus, Events& events) {
  if (bonus == Bonus::joker) use_joker(arcade, player);
  if (bonus == Bonus::random) bonus = random_bonus(arcade);
  apply(arcade, player, bonus);

  Event& event = events.add(EventType::bonus_caught, arcade.paddle_of(player).box());
  event.index = player;
  event.subject = static_cast<int>(bonus);
  event.points = arcade.rules.scaled(kind_of(bonus).points);
}

void drop_fields(Arcade& arcade, Fields& state) {
  state.list("drops", arcade.rally.drops, kMaxDrops, [&](Drop& drop) {
    state.group("", [&] {
      state.choice("bonus", drop.bonus, Bonus::random);
      state.point("at", drop.center, kField.grown(50));
    });
  });
}

}  // namespace broadside::court
