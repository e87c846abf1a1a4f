#include "pupil.h"

namespace broadside::survey {
namespace {

using GestureKind = shell::Gesture::Kind;

// Standard deviations along each axis, in units. On a phone a finger's is about 2 mm.
constexpr double kFingerScatter = 11;
constexpr double kMouseScatter = 6;
constexpr double kSecondPressChance = 0.2;
constexpr Framing kOnAPhone{.smallest_type = 14, .fingertip = 22};

}  // namespace

Pupil::Pupil(const Match& match, Means means, bool knows, std::uint64_t seed)
    : match_(match),
      game_(dynamic_cast<const words::StudyWords&>(match.game())),
      means_(means),
      knows_(knows),
      random_(seed, 7) {}

Input Pupil::play() {
  if (++now_ > busy_until_) plan();
  for (; !planned_.empty() && planned_.begin()->first <= now_; planned_.erase(planned_.begin())) {
    controls_.take(planned_.begin()->second, settings_, match_);
  }
  return match_.look().interpret(controls_.next_input(),
                                 means_ == Means::finger ? kOnAPhone : Framing{});
}

void Pupil::plan() {
  using Phase = words::StudyWords::Phase;
  if (game_.phase() == Phase::asking) return plan_answer();
  if (game_.phase() != Phase::bursting && game_.phase() != Phase::correcting) return;
  // It presses anywhere, and what it has decided on happens even if the burst ends first.
  const int at = now_ + ticks_between(0.15, 0.4);
  if (means_ == Means::digits || means_ == Means::arrows) {
    busy_until_ = press_key(at, std::array{"Space", "Left", "Right"}[random_.below(3)]);
    return;
  }
  const Rect walls = game_.field().walls;
  const double x = random_.uniform(walls.left, walls.right());
  const double y = random_.uniform(walls.top, walls.bottom());
  const bool rests = game_.phase() == Phase::bursting && random_.chance(0.3);
  busy_until_ = press_at(at, {x, y}, rests ? ticks_between(0.5, 2) : ticks_between(0.05, 0.12));
}

void Pupil::plan_answer() {
  const int turn = static_cast<int>(game_.attempts().size());
  retries_ += std::exchange(tried_turn_, turn) == turn ? 1 : 0;
  const int wanted =
      knows_ ? game_.turn().right : random_.below(static_cast<int>(game_.slugs().size()));
  int at = now_ + ticks_between(0.4, 2.5);
  if (means_ == Means::arrows) {
    // It looks where the aim is, and steps from there.
    const int steps = wanted - game_.aimed().value_or(-1);
    for (int step = 0; step < std::abs(steps); ++step) {
      at = press_key(at, steps > 0 ? "Right" : "Left");
      at += ticks_between(0.05, 0.15);
    }
  }
  const Vec place = game_.slugs()[wanted].box.center() +
                    scatter(means_ == Means::finger ? kFingerScatter : kMouseScatter);
  for (int presses = random_.chance(kSecondPressChance) ? 2 : 1; presses > 0; --presses) {
    if (means_ == Means::arrows) {
      at = press_key(at, "Space");
    } else if (means_ == Means::digits) {
      at = hold_digit(at, static_cast<char>('1' + wanted));
    } else {
      at = press_at(at, place, ticks_between(0.05, 0.12));
    }
    at += ticks_between(0.08, 0.3);
  }
  busy_until_ = at;
}

int Pupil::press_key(int at, const std::string& key) {
  const int up = at + ticks_between(0.05, 0.12);
  planned_.insert({at, {GestureKind::key_down, key}});
  planned_.insert({up, {GestureKind::key_up, key}});
  return up;
}

int Pupil::press_at(int at, Vec place, int ticks) {
  const bool is_touch = means_ == Means::finger;
  const Vec slid = place + scatter(1.5);
  if (!is_touch) planned_.insert({at - 1, {GestureKind::point, "", place}});
  planned_.insert({at, {GestureKind::press, "", place, is_touch}});
  planned_.insert({at + ticks / 2, {GestureKind::point, "", slid, is_touch}});
  planned_.insert({at + ticks, {GestureKind::release, "", slid, is_touch}});
  return at + ticks;
}

// Now and then the key stays down, and repeats.
int Pupil::hold_digit(int at, char digit) {
  const int up = at + (random_.chance(0.05) ? ticks_between(1, 5) : ticks_between(0.05, 0.12));
  planned_.insert({at, {GestureKind::type, {digit}}});
  for (int again = at + ticks_in(0.5); again < up; again += 4) {
    planned_.insert({again, {GestureKind::type, {digit}}});
  }
  return up;
}

int Pupil::ticks_between(double least_seconds, double most_seconds) {
  return ticks_in(random_.uniform(least_seconds, most_seconds));
}

// Twelve uniform draws add up to a nearly normal one.
Vec Pupil::scatter(double deviation) {
  Vec sum;
  for (int draw = 0; draw < 12; ++draw) {
    sum.x += random_.uniform(-0.5, 0.5);
    sum.y += random_.uniform(-0.5, 0.5);
  }
  return sum * deviation;
}

}  // namespace broadside::survey
