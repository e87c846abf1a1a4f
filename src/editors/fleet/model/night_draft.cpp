#include "editors/fleet/model/night_draft.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "editors/fleet/model/placement.h"

namespace broadside::editors {
namespace {

using pirates::Course;
using pirates::SceneShip;

// New ships take turns at these, so that any two of them pass or overtake.
constexpr std::array kLaunchKnots{9, 7, 11, 6, 13, 8};

constexpr Rect kWellInside = kField.grown(-130, 0);
constexpr Rect kBerths{150, 390, 500, 150};
constexpr Vec kFirstBerth{200, 470};

}  // namespace

void NightDraft::load(pirates::SceneNight night) {
  night_ = std::move(night);
  rebuild();
}

void NightDraft::rebuild() {
  fleet_ = night_.fleet();
  ++revision_;
  ship_ = std::clamp(ship_, 0, std::max(0, ship_count() - 1));
  choose_ghost(ghost_);
}

void NightDraft::seek(pirates::Tick tick) {
  now_ = std::clamp<pirates::Tick>(tick, 0, kLastMoment);
}

void NightDraft::seek_ship() {
  if (!has_ship()) return;
  const Course course(fleet_[ship_]);
  for (pirates::Tick away = 0; away <= kLastMoment; ++away) {
    for (const pirates::Tick tick : {now_ - away, now_ + away}) {
      if (tick < 0 || tick > kLastMoment) continue;
      if (kWellInside.contains({course.x_at(tick), 0})) return seek(tick);
    }
  }
}

Vec NightDraft::place_of(int ship) const {
  return {Course(fleet_[ship]).x_at(now_), fleet_[ship].start.y};
}

std::vector<Circle> NightDraft::heads_of(int ship) const {
  const Vec place = place_of(ship);
  std::vector<Circle> heads = fleet_[ship].heads();
  for (Circle& head : heads) head.center += place;
  return heads;
}

void NightDraft::choose_ship(int index) {
  if (!has_ship() || index == ship_) return;
  ship_ = std::clamp(index, 0, ship_count() - 1);
  ghost_ = 0;
  heading_ = 1;
}

void NightDraft::choose_ghost(int index) {
  ghost_ = has_ghost() ? std::clamp(index, 0, static_cast<int>(ship().crew.size()) - 1) : 0;
}

int NightDraft::knots() const {
  if (!has_ship() || ship().speed == 0) return 0;
  const int pace = std::max(1, static_cast<int>(std::round(std::abs(ship().speed) / kKnot)));
  return ship().speed < 0 ? -pace : pace;
}

void NightDraft::set_fog(int banks) {
  night_.fog = std::clamp(banks, 0, pirates::kMaxFog);
}

bool NightDraft::can_launch() const {
  return ship_count() < pirates::kMaxRiggedShips;
}

void NightDraft::launch(pirates::Rig rig) {
  const int knots = kLaunchKnots[fleet_.size() % kLaunchKnots.size()];
  const int heading = open_water().x > kField.center().x ? -1 : 1;
  add(pirates::rigged_ship({rig, {}, heading * knots * kKnot}));
}

void NightDraft::copy_ship() {
  if (has_ship()) add(ship());
}

Vec NightDraft::open_water() const {
  std::vector<Vec> taken;
  taken.reserve(fleet_.size());
  for (int other = 0; other < ship_count(); ++other) taken.push_back(place_of(other));
  return taken.empty() ? kFirstBerth : roomiest(kBerths, taken);
}

void NightDraft::add(SceneShip ship) {
  if (!can_launch()) return;
  const Vec place = open_water();
  // A ship of its own shapes may have its origin anywhere.
  const Rect extent = ship.design().extent();
  ship.start = ship.rig ? place : whole_units(place - Vec{extent.center().x, extent.bottom()});
  ship_ = static_cast<int>(night_.add(ship));
  ghost_ = 0;
  heading_ = 1;
  replace(ship, ship.start.x);
}

void NightDraft::remove_ship() {
  if (!has_ship()) return;
  night_.ships.erase(night_.ships.begin() + ship_);
  rebuild();
}

void NightDraft::replace(SceneShip ship, double x) {
  const Course course(ship.design());
  if (std::abs(course.x_at(now_) - x) > 0.5) {
    ship.start.x = std::clamp(std::round(course.start_for(x, now_)), -pirates::kMaxDistance,
                              pirates::kMaxDistance);
  }
  night_.ships[ship_] = std::move(ship);
  rebuild();
}

std::optional<Vec> NightDraft::pull_on(const std::vector<Circle>& heads, double pull) const {
  std::optional<Vec> least;
  for (int other = 0; other < ship_count(); ++other) {
    if (other == ship_) continue;
    for (const Circle& theirs : heads_of(other)) {
      for (const Circle& head : heads) {
        const Vec apart = theirs.center - head.center;
        if (length(apart) < (least ? length(*least) : pull)) least = apart;
      }
    }
  }
  return least;
}

bool NightDraft::move_ship(Vec to, double pull) {
  if (!has_ship()) return false;
  const Rect waters = waters_of(ship(), fleet_[ship_].extent());
  to = waters.nearest(to);
  std::vector<Circle> heads = fleet_[ship_].heads();
  for (Circle& head : heads) head.center += to;
  const std::optional<Vec> pulled = pull_on(heads, pull);
  to = whole_units(waters.nearest(to + pulled.value_or(Vec{})));

  // It changes places with those whose lanes it crosses. A file's own order stays otherwise.
  SceneShip moved = ship();
  const int way = to.y > moved.start.y ? 1 : -1;
  for (; ship_ + way >= 0 && ship_ + way < ship_count(); ship_ += way) {
    const double lane = night_.ships[ship_ + way].start.y;
    if (way * (lane - moved.start.y) < 0 || way * (to.y - lane) <= 0) break;
    std::swap(night_.ships[ship_], night_.ships[ship_ + way]);
  }
  moved.start.y = to.y;
  replace(std::move(moved), to.x);
  return pulled.has_value();
}

void NightDraft::set_speed(double speed) {
  if (!has_ship() || speed == ship().speed) return;
  SceneShip changed = ship();
  if (changed.speed != 0) heading_ = changed.speed < 0 ? -1 : 1;
  if (!changed.rig && (speed < 0) != (changed.speed < 0)) {
    Hierarchy parts = *changed.parts;
    pirates::mirror(parts);
    changed.parts = std::make_shared<const Hierarchy>(std::move(parts));
  }
  changed.speed = speed;
  const Vec place = place_of(ship_);
  // It must not drop anchor where it can never be seen again.
  const Vec in_sight = waters_of(changed, fleet_[ship_].extent()).nearest(place);
  replace(std::move(changed), speed == 0 ? in_sight.x : place.x);
}

void NightDraft::set_knots(int knots) {
  set_speed(pirates::on_grain(kKnot * std::clamp(knots, -kMostKnots, kMostKnots)));
}

void NightDraft::speed_up(int by_knots) {
  const int pace = std::abs(knots());
  if (by_knots > 0 && pace >= kMostKnots) return;
  set_knots((pace == 0 ? heading_ : knots() / pace) * std::max(0, pace + by_knots));
}

void NightDraft::turn_about() {
  if (has_ship()) set_speed(-ship().speed);
}

void NightDraft::set_crew(pirates::Crew crew) {
  SceneShip changed = ship();
  changed.crew = std::move(crew);
  replace(std::move(changed), place_of(ship_).x);
}

Vec NightDraft::aboard(Vec point) const {
  Vec post = point - place_of(ship_);
  if (ship().is_mirrored()) post.x = -post.x;
  return whole_units(posts_of(ship().rig.value_or(pirates::Rig{})).nearest(post));
}

bool NightDraft::can_add_ghost() const {
  return has_rig() && std::ssize(ship().crew) < pirates::kMaxCrew;
}

void NightDraft::add_ghost(std::optional<Vec> at) {
  if (!can_add_ghost()) return;
  const pirates::Rig rig = ship().rig.value_or(pirates::Rig{});
  pirates::Crew crew = ship().crew;
  std::vector<Vec> taken;
  for (const pirates::Ghost& ghost : crew) taken.push_back(ghost.head);
  const Rect posts = posts_of(rig);
  const Rect deck = Rect::around({0, -70}, 0.6 * posts.width, 30);
  crew.push_back(
      {at ? aboard(*at) : roomiest(deck, taken), pirates::usual_costume(rig, crew.size())});
  ghost_ = static_cast<int>(taken.size());
  set_crew(std::move(crew));
}

void NightDraft::remove_ghost() {
  if (!has_ghost()) return;
  pirates::Crew crew = ship().crew;
  crew.erase(crew.begin() + ghost_);
  set_crew(std::move(crew));
}

bool NightDraft::move_ghost(Vec to, double pull) {
  if (!has_ghost()) return false;
  const std::optional<Vec> pulled = pull_on({Circle{to}}, pull);
  pirates::Crew crew = ship().crew;
  crew[ghost_].head = aboard(to + pulled.value_or(Vec{}));
  set_crew(std::move(crew));
  return pulled.has_value();
}

void NightDraft::dress_ghost(int by_costumes) {
  if (!has_ghost()) return;
  pirates::Crew crew = ship().crew;
  int& costume = crew[ghost_].costume;
  costume = (costume + by_costumes + pirates::kCostumes) % pirates::kCostumes;
  set_crew(std::move(crew));
}

}  // namespace broadside::editors
