#include "run/rules/boss.h"

#include "core/sine.h"
#include "run/rules/run.h"

namespace broadside::run {
namespace {

constexpr int kCourseLength = 2 * ticks_in(16);  // there and back
constexpr std::int64_t kPointsForHarm = 100;
constexpr int kRaiseEvery = ticks_in(1.25);
// So that every fight ends, lightning joins in when one has gone on this long.
constexpr int kStormAfter = ticks_in(100);
constexpr int kStrikeEvery = ticks_in(3);

double turns_of(const Boss& boss) {
  return static_cast<double>(boss.course) / kCourseLength;
}

int reload_time(const Boss& boss) {
  return ticks_in(boss.is_angry() ? 4 : 5.5);
}

void harm_boss(Run& run, int harm, const Rect& where, Events& events) {
  Boss& boss = *run.boss;
  if (boss.health == 0) return;
  harm = std::min(harm, boss.health);
  boss.health -= harm;
  boss.hurt_ticks = Boss::kHurtTicks;
  run.combo.note_brick();
  events.add(EventType::boss_hit, where).points = run.score(kPointsForHarm * harm);
  if (boss.health > 0) return;
  events.add(EventType::boss_beaten, boss.parts().front().box);
  for (int index = 0; index < run.arcade.wall.size(); ++index) {
    if (run.arcade.wall[index].remains()) court::destroy_brick(run.arcade, index, events);
  }
}

void meet_balls(Run& run, Events& events) {
  const Boss::Parts parts = run.boss->parts();
  for (court::ArcadeBall& live : run.arcade.rally.balls) {
    for (int index = 0; index < std::ssize(parts); ++index) {
      const Boss::Part& part = parts[index];
      if (!part.is_there || !live.ball.check_hit(part.box)) continue;
      const Vec normal = outward_normal(part.box, live.ball.center());
      if (dot(live.ball.velocity(), normal) >= 0) continue;
      live.ball.bounce(normal);
      live.ball.mark_turn();
      ++live.hits;
      if (part.harm == 0) {
        events.add(court::EventType::brick_unharmed, live.ball.circle().bounds());
        break;
      }
      live.idle_ticks = 0;
      if (index > 0) run.boss->crew &= ~(1 << (index - 1));
      harm_boss(run, part.harm, live.ball.circle().bounds(), events);
      break;
    }
  }
}

// The ship aims one shot at a paddle. The Kraken spits a slower fan of three.
void open_fire(Run& run, Events& events) {
  Boss& boss = *run.boss;
  boss.reload_ticks = reload_time(boss);
  const Vec from = boss.center() + Vec{0, 20};
  const court::Arcade& arcade = run.arcade;
  const Vec way = arcade.paddle_of(arcade.player_nearest(from.x)).surface_center() - from;
  const bool is_ship = boss.kind == Boss::Kind::ship;
  for (const double aside : {0.0, -230.0, 230.0}) {
    if (is_ship && aside != 0) break;
    add_mote(run,
             {Mote::Kind::threat, from, with_length(way + Vec{aside, 0}, is_ship ? 2.0 : 1.7)});
  }
  events.add(EventType::boss_fired, Rect::around(from, 20, 20));
}

void raise_next_brick(Run& run, Events& events) {
  const std::vector<int>& reserve = run.board->reserve;
  for (std::size_t at = 0; at < reserve.size(); ++at) {
    if (run.boss->is_raised[at] != 0 || !run.raise_brick(reserve[at], events)) continue;
    run.boss->is_raised[at] = 1;
    return;
  }
}

}  // namespace

Boss::Boss(Kind boss_kind, const Rect& field_walls, std::size_t reserve)
    : kind(boss_kind), walls(field_walls), is_raised(reserve) {
  health = most_health();
  reload_ticks = reload_time(*this);
}

Vec Boss::center() const {
  const double across =
      (walls.width / 2 - (kind == Kind::ship ? 112 : 134)) * sine(turns_of(*this));
  const double bob = sine(4 * turns_of(*this));
  return {walls.center().x + across, kind == Kind::ship ? 142 + 3 * bob : 98 + 4 * bob};
}

bool Boss::heads_right() const {
  return sine(turns_of(*this) + 0.25) >= 0;
}

Boss::Parts Boss::parts() const {
  const Vec at = center();
  Parts parts;
  parts[0] = {kind == Kind::ship ? Rect::around(at, 170, 32) : Rect::around(at, 92, 88),
              kind == Kind::kraken && is_about_to_fire() ? 4 : 2};
  for (int index = 0; index < 4; ++index) {
    const double side = index - 1.5;
    if (kind == Kind::ship) {
      parts[index + 1] = {Rect::around(at + Vec{side * 38, -28}, 22, 24), 4,
                          (crew & (1 << index)) != 0};
    } else {
      const double wave = 5 * turns_of(*this) + index * 0.3;
      const Vec tip{side * 64 + (side < 0 ? -14 : 14) + 9 * sine(wave),
                    62 - 14 * side * side + 8 * sine(wave + 0.25)};
      parts[index + 1] = {Rect::around(at + tip, 24, 24), 0};
    }
  }
  return parts;
}

void Boss::fields(Fields& state) {
  state.group("boss", [&] {
    state.integer("health", health, 0, most_health());
    state.integer("course", course, 0, kCourseLength - 1);
    state.integer("crew", crew, 0, 0b1111);
    state.integer("reload", reload_ticks, 1);
    state.integer("hurt", hurt_ticks, 0, kHurtTicks);
    const std::size_t reserve = is_raised.size();
    state.list("raised", is_raised, reserve, [&](int& flag) { state.integer("", flag, 0, 1); });
    state.require(is_raised.size() == reserve, "\"raised\" does not fit the board");
  });
}

void step_boss(Run& run, Events& events) {
  Boss& boss = *run.boss;
  if (boss.health == 0) return;
  boss.course = (boss.course + (boss.is_angry() ? 3 : 2)) % kCourseLength;
  boss.hurt_ticks = std::max(0, boss.hurt_ticks - 1);
  if (--boss.reload_ticks == 0) open_fire(run, events);
  const int ticks = run.arcade.level_ticks;
  if (ticks % kRaiseEvery == 0) raise_next_brick(run, events);
  meet_balls(run, events);
  if (ticks < kStormAfter || ticks % kStrikeEvery != 0) return;
  events.add(court::EventType::lightning, boss.parts().front().box);
  harm_boss(run, 2, boss.parts().front().box, events);
}

bool shoot_boss(Run& run, const Rect& shot, Events& events) {
  if (!run.boss->parts().front().box.intersects(shot)) return false;
  if (run.boss->hurt_ticks == 0) harm_boss(run, 1, shot, events);
  return true;
}

}  // namespace broadside::run
