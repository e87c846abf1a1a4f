#include "games/pirates/rules/autoplayer.h"

namespace broadside::pirates {
namespace {

constexpr int kCardTicks = ticks_in(2.5);  // for a watcher to read it
constexpr int kAimingTicks = ticks_in(0.75);

struct Aim {
  Spot spot;
  bool is_due = false;
};

// The next click of the plan that still has a head to hit.
std::optional<Aim> planned_aim(const Battle& battle) {
  const std::vector<bool> is_hit = battle.hit_flags();
  for (const PlannedClick& click : battle.night().plan) {
    if (click.tick < battle.now() || !click.is_needed(is_hit)) continue;
    return Aim{click.spot, click.tick == battle.now()};
  }
  return std::nullopt;
}

// The nearest head in reach, for when a player has let the planned clicks go by.
std::optional<Aim> nearest_aim(const Battle& battle, Vec from) {
  std::optional<Spot> nearest;
  for (const Ship& ship : battle.ships()) {
    ship.for_each_head([&](const Shape& head) {
      const Spot spot = Spot::nearest(head.circle().center);
      if (head.is_hit || !is_circle_containing(head, spot.point())) return;
      if (!nearest || length(spot.point() - from) < length(nearest->point() - from)) nearest = spot;
    });
  }
  if (!nearest) return std::nullopt;
  return Aim{*nearest, battle.now() - battle.last_click() >= kAimingTicks};
}

}  // namespace

Input choose_input(const GhostPirates& game) {
  const Battle& battle = game.battle();
  if (const auto waited = battle.ticks_since_end()) {
    return {.action = *waited >= kCardTicks && !game.is_action_held()};
  }
  const Crosshair& crosshair = game.crosshair();
  std::optional<Aim> aim = planned_aim(battle);
  if (!aim) aim = nearest_aim(battle, crosshair.at());
  if (!aim) return {};

  // The crosshair shows a watcher what is coming. If it is late, the mouse clicks instead.
  if (!aim->is_due) return crosshair.keys_toward(aim->spot);
  if (crosshair.spot() == aim->spot && !game.is_action_held()) return {.action = true};
  return {.click = aim->spot};
}

}  // namespace broadside::pirates
