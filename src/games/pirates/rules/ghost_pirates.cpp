#include "games/pirates/rules/ghost_pirates.h"

#include "games/pirates/rules/autoplayer.h"

namespace broadside::pirates {

GhostPirates::GhostPirates(const Setup& setup)
    : gives_stars_(setup.mode == "arcade"),
      voyage_(std::make_shared<const Voyage>(*setup.content.text, setup.seed)),
      first_night_(setup.level),
      last_night_(voyage_->last_night(setup.level)),
      night_(setup.level),
      battle_(begin_night()) {}

Battle GhostPirates::begin_night() const {
  return Battle(std::make_shared<const Night>(voyage_->night(night_)));
}

const std::shared_ptr<const Night>& GhostPirates::next_night() const {
  if (!next_night_) next_night_ = std::make_shared<const Night>(voyage_->night(night_ + 1));
  return next_night_;
}

void GhostPirates::step(const Input& input, Events& events) {
  const Status before = status();
  if (is_over(before)) return;
  std::optional<Spot> click = input.click;
  const bool is_action = presses_.fresh(input).action;
  if (is_action && !click) click = crosshair_.spot();
  if (is_action && before == Status::playing) crosshair_.show();
  crosshair_.take(input);

  if (before == Status::ready && click) {
    earlier_ = totals();
    battle_ = Battle(next_night());
    next_night_.reset();
    ++night_;
    return;
  }
  battle_.step(click, events);
  if (before == Status::playing && status() != Status::playing) {
    events.note_cleared({night_, gives_stars_ ? battle_.stars() : 0});
  }
}

void GhostPirates::fields(Fields& state) {
  const int night_before = night_;
  state.integer("night", night_, first_night_, last_night_);
  if (night_ != night_before) {
    battle_ = begin_night();
    next_night_.reset();
  }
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
          .variant = is_made_by_seed(night_) ? "seed " + std::to_string(voyage_->seed()) : ""};
}

void GhostPirates::observe(JsonWriter& out) const {
  out.open_list("heads");
  const std::vector<Ship>& ships = battle_.ships();
  for (int number = 0; number < std::ssize(ships); ++number) {
    if (!ships[number].is_afloat()) continue;
    const Vec velocity = ships[number].velocity_at(battle_.now());
    ships[number].for_each_head([&](const Shape& head) {
      out.open_object("");
      out.whole("ship", number);
      out.circle(head.circle());
      out.number("vx", velocity.x);
      out.number("vy", velocity.y);
      out.flag("hit", head.is_hit);
      out.close();
    });
  }
  out.close();
}

Input GhostPirates::autoplay() const {
  return choose_input(*this);
}

}  // namespace broadside::pirates
