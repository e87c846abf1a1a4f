#include "games/pirates/rules/battle.h"

#include <fmt/core.h>

namespace broadside::pirates {
namespace {

std::string cheer(int heads) {
  if (heads == 2) return "Double!";
  return heads == 3 ? "Triple!" : fmt::format("{} at once!", heads);
}

}  // namespace

Battle::Battle(std::shared_ptr<const Night> night)
    : night_(std::move(night)), ships_(night_->fleet.begin(), night_->fleet.end()) {}

void Battle::step(std::optional<Spot> click, Events& events) {
  // With the last ship on its way down there is nothing left to aim at, and a click is free.
  if (click && afloat() > 0) take_click(click->point(), events);
  now_ = std::min(now_ + 1, kLastTick);
  for (Ship& ship : ships_) ship.sail_to(now_);
}

void Battle::take_click(Vec point, Events& events) {
  clicks_ = std::min(clicks_ + 1, kMaxClicks);
  last_click_ = now_;
  const int run = std::min(run_ + 1, kMaxShapes);
  int hits = 0;
  for (Ship& ship : ships_) {
    const std::vector<Circle> struck = ship.take_click(point, now_);
    for (const Circle& head : struck) {
      events.push_back(
          {.kind = Event::Kind::hit, .area = head.bounds(), .colour = kHitGreen, .run = run});
    }
    if (!struck.empty() && !ship.is_afloat()) {
      events.push_back({.kind = Event::Kind::sink, .area = ship.extent().moved(ship.offset())});
    }
    hits += static_cast<int>(struck.size());
  }
  run_ = hits > 0 ? run : 0;

  const Rect area = Rect::around(point, 20, 20);
  if (hits == 0) events.push_back({.kind = Event::Kind::miss, .area = area, .colour = kMist});
  if (hits > 1) events.push_back({Event::Kind::combo, area, kLantern, cheer(hits), 0, run});
}

int Battle::afloat() const {
  return static_cast<int>(std::count_if(ships_.begin(), ships_.end(),
                                        [](const Ship& ship) { return ship.is_afloat(); }));
}

int Battle::heads_left() const {
  int heads = 0;
  for (const Ship& ship : ships_) heads += ship.heads_left();
  return heads;
}

std::optional<Tick> Battle::ticks_since_end() const {
  Tick end = 0;
  for (const Ship& ship : ships_) {
    if (ship.is_afloat()) return std::nullopt;
    end = std::max(end, *ship.sunk_at() + kSinkingTicks);
  }
  return now_ >= end ? std::optional(now_ - end) : std::nullopt;
}

void Battle::fields(Fields& state) {
  if (state.is_loading()) *this = Battle(night_);
  state.total("now", now_, 0, kLastTick);
  state.total("clicks", clicks_, 0, kMaxClicks);
  state.total("last_click", last_click_, 0, now_);
  state.integer("run", run_, 0, kMaxShapes);
  const std::size_t count = ships_.size();
  const auto ship_fields = [&](Ship& ship) { state.group("", [&] { ship.fields(state, now_); }); };
  state.list("ships", ships_, count, ship_fields, ships_.front());
  state.require(ships_.size() == count, "\"ships\" must list every ship of the night");
}

}  // namespace broadside::pirates
