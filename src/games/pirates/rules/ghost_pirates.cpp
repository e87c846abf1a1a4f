#include "games/pirates/rules/ghost_pirates.h"

#include "games/pirates/look/card.h"
#include "games/pirates/look/look.h"
#include "games/pirates/rules/autoplayer.h"

namespace broadside::pirates {

GhostPirates::GhostPirates(const Setup& setup)
    : rules_(setup.rules),
      voyage_(std::make_shared<const Voyage>(*setup.content.text, setup.seed)),
      first_night_(setup.level),
      last_night_(voyage_->last_night(setup.level)),
      night_(setup.level),
      battle_(begin_night()) {}

Battle GhostPirates::begin_night() const {
  return Battle(std::make_shared<const Night>(voyage_->night(night_)));
}

void GhostPirates::step(const Input& input, Events& events) {
  const Status before = status();
  if (is_over(before)) return;
  std::optional<Spot> click = input.click;
  const bool is_space = presses_.fresh(input).action;
  if (is_space && !click) click = crosshair_.spot();
  if (is_space && before == Status::playing) crosshair_.show();
  crosshair_.take(input);

  if (before == Status::ready && click) {
    earlier_ = totals();
    ++night_;
    battle_ = begin_night();
    return;
  }
  battle_.step(click, events);
  if (before == Status::playing && status() != Status::playing) {
    const int stars = rules_ == Rules::arcade ? battle_.stars() : 0;
    events.push_back({.kind = Event::Kind::level, .level = night_, .stars = stars});
    if (status() == Status::won) events.push_back({.kind = Event::Kind::won});
  }
}

void GhostPirates::fields(Fields& state) {
  const int night_before = night_;
  state.integer("night", night_, first_night_, last_night_);
  if (night_ != night_before) battle_ = begin_night();
  battle_.fields(state);
  state.group("earlier", [&] {
    const std::int64_t nights = night_ - first_night_;
    state.total("clicks", earlier_.clicks, 0, nights * kMaxClicks);
    state.total("par", earlier_.par, 0, nights * kMaxShapes);
    state.total("stars", earlier_.stars, 0, nights * kMaxStars);
  });
  crosshair_.fields(state);
  presses_.fields(state);
}

Status GhostPirates::status() const {
  if (!battle_.ticks_since_end()) return Status::playing;
  return night_ == last_night_ ? Status::won : Status::ready;
}

GhostPirates::Totals GhostPirates::totals() const {
  return {earlier_.clicks + battle_.clicks(), earlier_.par + battle_.night().par(),
          earlier_.stars + battle_.stars()};
}

Summary GhostPirates::summary() const {
  const Totals so_far = totals();
  return {.tallies = {{"clicks", so_far.clicks}, {"par", so_far.par}, {"afloat", battle_.afloat()}},
          .level = night_,
          .levels = last_night_,
          .remaining = battle_.heads_left(),
          .variant = voyage_->variant(night_)};
}

Observation GhostPirates::observe() const {
  Observation seen;
  for (int number = 0; number < std::ssize(battle_.ships()); ++number) {
    const Ship& ship = battle_.ships()[number];
    if (!ship.is_afloat()) continue;
    ship.for_each_head([&](const Shape& head) {
      seen.heads.push_back({number, head.circle(), head.is_hit});
    });
  }
  if (status() == Status::ready) seen.buttons.push_back(sail_on_button());
  if (status() != Status::playing) seen.message = card_for(*this).spoken();
  return seen;
}

void GhostPirates::draw(DisplayList& list, const View& view) const {
  draw_game(*this, list, view);
}

Input GhostPirates::autoplay() const {
  return choose_input(*this);
}

}  // namespace broadside::pirates
