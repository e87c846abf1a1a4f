#include "games/pirates/rules/battle.h"

namespace broadside::pirates {

Battle::Battle(std::shared_ptr<const Night> night)
    : night_(std::move(night)),
      ships_(night_->fleet.begin(), night_->fleet.end()),
      afloat_(static_cast<int>(ships_.size())) {}

void Battle::step(std::optional<Spot> click, Events& events) {
  // With the last ship on its way down there is nothing left to aim at, and a click is free.
  if (click && afloat() > 0) take_click(click->point(), events);
  now_ = std::min(now_ + 1, kLastTick);
}

const std::vector<Ship>& Battle::ships() const {
  sail_to_now();
  return ships_;
}

void Battle::sail_to_now() const {
  if (sailed_to_ == now_) return;
  for (Ship& ship : ships_) ship.sail_to(now_);
  sailed_to_ = now_;
}

void Battle::take_click(Vec point, Events& events) {
  sail_to_now();
  clicks_ = std::min(clicks_ + 1, kMaxClicks);
  last_click_ = now_;
  const int streak = std::min(streak_ + 1, kMaxShapes);
  int hits = 0;
  for (Ship& ship : ships_) {
    const std::vector<Circle> struck = ship.take_click(point, now_);
    for (const Circle& head : struck) {
      events.add(EventType::head_hit, head.bounds()).streak = streak;
    }
    if (!struck.empty() && !ship.is_afloat()) {
      events.add(EventType::ship_sunk, ship.extent().moved(ship.offset()));
    }
    hits += static_cast<int>(struck.size());
  }
  count_ships();
  streak_ = hits > 0 ? streak : 0;

  const Rect area = Rect::around(point, 20, 20);
  if (hits == 0) events.add(EventType::miss, area);
  if (hits > 1) {
    Event& combo = events.add(EventType::combo, area);
    combo.subject = hits;
    combo.streak = streak;
  }
}

void Battle::count_ships() {
  afloat_ = 0;
  for (const Ship& ship : ships_) {
    afloat_ += ship.is_afloat() ? 1 : 0;
    if (ship.sunk_at()) end_ = std::max(end_, *ship.sunk_at() + kSinkingTicks);
  }
}

int Battle::heads_left() const {
  int heads = 0;
  for (const Ship& ship : ships_) heads += ship.heads_left();
  return heads;
}

std::vector<bool> Battle::hit_flags() const {
  std::vector<bool> is_hit;
  for (const Ship& ship : ships_) {
    ship.for_each_head([&](const Shape& head) { is_hit.push_back(head.is_hit); });
  }
  return is_hit;
}

std::optional<Tick> Battle::ticks_since_end() const {
  return afloat_ == 0 && now_ >= end_ ? std::optional(now_ - end_) : std::nullopt;
}

void Battle::fields(Fields& state) {
  if (state.is_loading()) *this = Battle(night_);
  state.total("now", now_, 0, kLastTick);
  state.total("clicks", clicks_, 0, kMaxClicks);
  state.total("last_click", last_click_, 0, now_);
  state.integer("run", streak_, 0, kMaxShapes);
  const std::size_t count = ships_.size();
  const auto ship_fields = [&](Ship& ship) { state.group("", [&] { ship.fields(state, now_); }); };
  state.list("ships", ships_, count, ship_fields, ships_.front());
  state.require(ships_.size() == count, "\"ships\" must list every ship of the night");
  count_ships();
}

}  // namespace broadside::pirates
