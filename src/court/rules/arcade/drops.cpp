// How bonuses fall, what catching one does, and the gun.
#include "court/rules/arcade/arcade.h"

namespace broadside::court {
namespace {

constexpr int kReloadTicks = ticks_in(0.15);

}  // namespace

void Arcade::release_bonus(int index) {
  std::optional<Bonus> bonus = wall[index].bonus;
  wall.alter(index, [](Brick& brick) { brick.bonus.reset(); });
  if (!bonus && is_running(Bonus::gold_shower)) bonus = Bonus::points_1000;
  if (!bonus || std::ssize(drops) == kMaxDrops) return;
  const bool is_harmful = kind_of(*bonus).nature == Nature::bad || kind_of(*bonus).ends_effects;
  if (is_harmful && rules.difficulty.is_gentle) return;
  drops.push_back({*bonus, wall[index].box.center()});
}

void Arcade::step_drops(Events& events) {
  std::vector<Bonus> caught;
  for (Drop& drop : drops) {
    const Nature nature = kind_of(drop.bonus).nature;
    drop.center.y += Drop::kSpeed;
    if ((nature == Nature::good && is_running(Bonus::bonus_magnet)) ||
        (nature == Nature::bad && is_running(Bonus::penalty_magnet))) {
      const double away = paddle.surface_center().x - drop.center.x;
      drop.center.x += std::clamp(away, -Drop::kSpeed, Drop::kSpeed);
    }
  }
  const auto is_caught = [&](const Drop& drop) {
    return is_paddle_solid() && drop.box().intersects(paddle.box());
  };
  for (const Drop& drop : drops) {
    if (is_caught(drop)) caught.push_back(drop.bonus);
  }
  std::erase_if(
      drops, [&](const Drop& drop) { return is_caught(drop) || drop.box().top > walls.bottom(); });
  for (const Bonus bonus : caught) catch_bonus(bonus, events);
}

void Arcade::catch_bonus(Bonus bonus, Events& events) {
  if (bonus == Bonus::joker) {
    for (const Drop& drop : drops) {
      if (kind_of(drop.bonus).nature != Nature::good && drop.bonus != Bonus::extra_time) continue;
      apply(drop.bonus);
      apply(drop.bonus);
    }
    drops.clear();
  }
  if (bonus == Bonus::random) bonus = static_cast<Bonus>(random.below(kBonusCount - 1));
  apply(bonus);

  const BonusKind& kind = kind_of(bonus);
  const bool is_bad = kind.nature == Nature::bad;
  events.push_back({.kind = is_bad ? Event::Kind::penalty : Event::Kind::bonus,
                    .area = paddle.box(),
                    .colour = is_bad ? kSignalRed : kSeaGreen,
                    .text = kind.points > 0 ? "" : std::string(kind.name),
                    .points = scaled(kind.points)});
}

// The joker and the random bonus have empty rows in the table, so they do nothing here.
void Arcade::apply(Bonus bonus) {
  const BonusKind& kind = kind_of(bonus);
  score += scaled(kind.points);
  lives = std::min(lives + kind.lives, rules.difficulty.max_lives);
  if (kind.segments != 0) resize_paddle(segments + kind.segments);
  for (int added = 0; added < kind.balls; ++added) add_ball();
  if (kind.seconds > 0) effects.start(bonus, ticks_in(kind.seconds) * rules.difficulty.patience());
  effects.extend_all(ticks_in(kind.added_seconds));
  if (kind.ends_effects) effects = {};
}

void Arcade::step_gun(bool fires, Events& events) {
  reload_ticks = std::max(0, reload_ticks - 1);
  if (fires && reload_ticks == 0 && is_running(Bonus::gun) && is_paddle_solid()) {
    reload_ticks = kReloadTicks;
    shots.push_back({paddle.surface_center() - Vec{0, 15}});
    events.push_back({Event::Kind::shot, shots.back().box()});
  }
  for (auto shot = shots.begin(); shot != shots.end();) {
    shot->center.y -= Shot::kSpeed;
    std::vector<int> struck = wall.cells_in(shot->box());
    std::erase_if(struck, [&](int index) { return !wall[index].stands(); });
    for (const int index : struck) hit(index, events);
    shot = struck.empty() && shot->box().top > walls.top ? shot + 1 : shots.erase(shot);
  }
}

}  // namespace broadside::court
