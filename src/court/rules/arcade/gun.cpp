#include "court/rules/arcade/gun.h"

#include "court/rules/arcade/arcade.h"

namespace broadside::court {
namespace {

constexpr int kReloadTicks = ticks_in(0.15);

void fire(Arcade& arcade, ArcadePaddle& paddle, Events& events) {
  if (paddle.reload_ticks > 0 || !paddle.is_solid(arcade.rally.effects)) return;
  paddle.reload_ticks = kReloadTicks;
  arcade.rally.shots.push_back({paddle.surface_center() - Vec{0, 15}});
  events.add(EventType::shot_fired, arcade.rally.shots.back().box());
}

void strike(Arcade& arcade, const Rect& shot, Events& events) {
  std::vector<int>& struck = arcade.scratch.struck;
  arcade.wall.find_cells_in(shot, struck);
  std::erase_if(struck, [&](int index) { return !arcade.wall[index].stands(); });
  for (const int index : struck) hit_brick(arcade, index, events);
}

}  // namespace

void step_gun(Arcade& arcade, ArcadePaddle& paddle, bool fires, Events& events) {
  paddle.reload_ticks = std::max(0, paddle.reload_ticks - 1);
  if (arcade.is_running(Bonus::gun) && fires) fire(arcade, paddle, events);
}

void step_shots(Arcade& arcade, Events& events) {
  std::vector<Shot>& shots = arcade.rally.shots;
  for (auto shot = shots.begin(); shot != shots.end();) {
    shot->center.y -= Shot::kSpeed;
    const bool strikes = !shot->open_space.is_free(shot->center, Shot::kLength / 2,
                                                   {0, -Shot::kSpeed}, arcade.wall) &&
                         arcade.wall.has_standing_in(shot->box());
    if (strikes) strike(arcade, shot->box(), events);
    shot = !strikes && shot->box().top > arcade.walls.top ? shot + 1 : shots.erase(shot);
  }
}

}  // namespace broadside::court
