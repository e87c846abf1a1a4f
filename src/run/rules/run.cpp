#include "run/rules/run.h"

#include "run/rules/context.h"

namespace broadside::run {
namespace {

constexpr int kBonusesOnABoard = 3;
constexpr int kLeastSegments = 2;
constexpr int kMostSegments = 11;
// A long rally ends this much faster than it began.
constexpr double kRallyGain = 1.2;
// The limit on the stored counts of a perk or a ball. No board lasts long enough to reach it.
constexpr int kMostCounted = Fields::kMaxCount / 1000;

court::ArcadeRules arcade_rules_for(const Arena& arena, const Setup& setup) {
  return {.difficulty = {.lives = Run::kBalls,
                         .max_lives = court::Court::kMaxLives,
                         .min_segments = kLeastSegments,
                         .segments = arena.segments.front(),
                         .max_segments = kMostSegments},
          .ball_radius = arena.ball_radius,
          .neighbour_gap = arena.neighbour_gap,
          .players = court::players_in(setup)};
}

Bounce::Side side_met(const Rect& ball, const Rect& walls) {
  constexpr double kTouching = 0.01;
  if (ball.top < walls.top + kTouching) return Bounce::Side::top;
  if (ball.left < walls.left + kTouching) return Bounce::Side::left;
  return ball.right() > walls.right() - kTouching ? Bounce::Side::right : Bounce::Side::floor;
}

}  // namespace

Run::Run(const Arena& game_arena, const Setup& setup)
    : arena(game_arena),
      arcade({arena.walls, Random(setup.seed)}, arena.paddle, arcade_rules_for(arena, setup)) {}

template <class Hook, class... What>
void Run::tell_perks(Hook Perk::*hook, const Rect& where, Events& events, What&&... what) {
  for (int place = 0; place < std::ssize(build); ++place) {
    if (build[place].perk->*hook == nullptr) continue;
    Context it(*this, place, where, events);
    (build[place].perk->*hook)(it, what...);
  }
}

void Run::lay(int number, std::shared_ptr<const Board> next) {
  board = std::move(next);
  results.resize(number);
  combo.reset();
  motes.clear();
  if (has_boss(number)) {
    boss.emplace(number < kBoards ? Boss::Kind::ship : Boss::Kind::kraken, arena.walls,
                 board->reserve.size());
  } else {
    boss.reset();
  }
  for (Held& held : build) held = {held.perk, held.level};
  arcade.begin_level(court::Wall(board->bricks));
}

void Run::open_board(Events& events) {
  tune();
  hide_bonuses(arcade.wall, kBonusesOnABoard, arcade.random);
  tell_perks(&Perk::on_board, arcade.paddle.box(), events);
}

int Run::level_of(const Perk& perk) const {
  for (const Held& held : build) {
    if (held.perk == &perk) return held.level;
  }
  return 0;
}

void Run::take(const Perk& perk, Events& events) {
  auto held =
      std::find_if(build.begin(), build.end(), [&](const Held& own) { return own.perk == &perk; });
  if (held == build.end()) held = build.insert(held, {.perk = &perk, .level = 0});
  ++held->level;
  events.add(EventType::perk_taken, arcade.paddle.box());
  Context it(*this, static_cast<int>(held - build.begin()), arcade.paddle.box(), events);
  if (perk.on_take != nullptr) perk.on_take(it);
  note_feats(*this);
}

void Run::tune() {
  Tuning tuning;
  for (const Held& held : build) {
    if (held.perk->tune != nullptr) held.perk->tune(*this, held, tuning);
  }
  combo.set_limits(tuning.least_combo, tuning.spared_percent);
  arcade.rules.helps = !boss;
  court::Difficulty& difficulty = arcade.rules.difficulty;
  difficulty.slowest = arena.speeds[board_number() - 1] * tuning.speed_percent / 100;
  difficulty.fastest = difficulty.slowest * kRallyGain;
  // By the change alone, so that a paddle keeps what a bonus has given it.
  const int segments = std::clamp(arena.segments[board_number() - 1] + tuning.segments,
                                  kLeastSegments, kMostSegments);
  const int gained = segments - std::exchange(difficulty.segments, segments);
  for (int player = 0; gained != 0 && player < arcade.players(); ++player) {
    arcade.paddle_of(player).resize(arcade.paddle_of(player).segments + gained, difficulty);
  }
}

court::Outcome Run::step(const Input& input, Events& events) {
  tune();
  const std::size_t first = events.size();
  const bool was_served = arcade.rally.is_served;
  arcade.move(input, events);
  if (arcade.rally.is_served) {
    for (Held& held : build) held.quiet_ticks = std::min(held.quiet_ticks + 1, Held::kLongQuiet);
    if (!was_served) tell_perks(&Perk::on_serve, arcade.paddle.box(), events);
    tell_perks(&Perk::on_tick, arcade.paddle.box(), events);
    step_motes(*this, events);
    if (boss) step_boss(*this, events);
  }
  // An answer may add events, which are answered in their turn.
  for (std::size_t at = first; at < events.size(); ++at) answer(at, events);
  if (is_clear()) tell_perks(&Perk::on_clear, arcade.paddle.box(), events);
  best_combo = std::max(best_combo, combo.value());
  if (events.size() > first) note_feats(*this);

  arcade.rules.ends_when_bare = is_clear();
  const court::Outcome outcome = arcade.settle(first, events);
  if (outcome == court::Outcome::life_lost) {
    ++results.back().lost;
    combo.reset();
    motes.clear();
  }
  return outcome;
}

void Run::answer(std::size_t at, Events& events) {
  const int ball = events[at].agent;
  const Rect where = events[at].area;
  switch (events[at].as<court::EventType>()) {
    case court::EventType::brick_broken:
      return answer_break(at, events);
    case court::EventType::brick_dented:
      if (ball >= 0) ++arcade.rally.balls[ball].hits;
      return;
    case court::EventType::paddle_bounce:
      return answer_catch(ball, events);
    case court::EventType::wall_bounce:
      return answer_bounce(ball, where, events);
    case court::EventType::bonus_caught:
      return tell_perks(&Perk::on_bonus, where, events);
    default:
      return;
  }
}

void Run::answer_break(std::size_t at, Events& events) {
  Break brick{events[at].index, events[at].area};
  if (events[at].agent >= 0) {
    court::ArcadeBall& live = arcade.rally.balls[events[at].agent];
    brick.is_by_ball = true;
    brick.player = live.player;
    brick.hits = ++live.hits;
    brick.is_banked = std::exchange(live.is_banked, false);
    brick.is_from_above = live.ball.center().y < brick.box.top;
  }
  combo.note_brick();
  tell_perks(&Perk::on_break, brick.box, events, brick);
  // The court has scored the brick at its plain worth.
  const int plain = events[at].points;
  arcade.score -= plain;
  events[at].points = score(std::int64_t{plain} * brick.percent / 100);
}

void Run::answer_catch(int ball, Events& events) {
  court::ArcadeBall& live = arcade.rally.balls[ball];
  // One that glances off the paddle's side is on its way out.
  if (live.ball.velocity().y > 0) return;
  const Rect where = live.ball.circle().bounds();
  const Rect& paddle = arcade.paddle_of(live.player).box();
  const Catch caught{ball, live.player,
                     (where.center().x - paddle.center().x) / (paddle.width / 2)};
  const bool has_missed = live.hits == 0 && arcade.rally.balls.size() == 1;
  live.hits = live.pierces = 0;
  live.is_banked = false;
  if (has_missed) cut_combo(50, where, events);
  tell_perks(&Perk::on_catch, where, events, caught);
}

void Run::answer_bounce(int ball, const Rect& where, Events& events) {
  const Bounce bounce{side_met(where, arena.walls), where.center()};
  arcade.rally.balls[ball].is_banked =
      bounce.side == Bounce::Side::left || bounce.side == Bounce::Side::right;
  tell_perks(&Perk::on_bounce, where, events, bounce);
}

int Run::add_points(std::int64_t points) {
  const auto won = static_cast<int>(std::min<std::int64_t>(points, Fields::kMaxCount));
  arcade.score += won;
  results.back().points += won;
  return won;
}

void Run::lower_combo(int by, const Rect& where, Events& events) {
  tell_perks(&Perk::on_fall, where, events);
  const int fall = combo.lower(by);
  if (fall > 0) events.add(EventType::combo_fell, where).subject = fall;
}

void Run::cut_combo(int percent, const Rect& where, Events& events) {
  lower_combo((combo.value() * percent + 99) / 100, where, events);
}

bool Run::raise_brick(int index, Events& events) {
  const Rect box = arcade.wall[index].box;
  const auto is_in_the_way = [&](const court::ArcadeBall& live) {
    return live.ball.check_hit(box.grown(2));
  };
  const std::vector<court::ArcadeBall>& balls = arcade.rally.balls;
  if (arcade.wall.has_standing_in(box) || std::any_of(balls.begin(), balls.end(), is_in_the_way)) {
    return false;
  }
  arcade.wall.alter(index, [](court::Brick& brick) { brick.hits = 1; });
  events.add(EventType::brick_raised, box);
  return true;
}

void Run::held_fields(Fields& state, const Perks& perks, Held& held) const {
  const int last_brick = arcade.wall.size() - 1;
  perk_field(state, perks, held.perk);
  state.integer("level", held.level, 1, kTopLevel);
  state.integer("count", held.count, 0, kMostCounted);
  state.integer("ticks", held.ticks, 0, kMostCounted);
  state.integer("brick", held.brick, -1, last_brick);
  state.list("bricks", held.bricks, last_brick + 1,
             [&](int& index) { state.integer("", index, 0, last_brick); });
}

void Run::fields(Fields& state, const Perks& perks) {
  state.integer("usual_segments", arcade.rules.difficulty.segments, kLeastSegments, kMostSegments);
  arcade.fields(state);
  const std::size_t balls = arcade.rally.balls.size();
  state.list(
      "flights", arcade.rally.balls, balls,
      [&](court::ArcadeBall& live) {
        state.group("", [&] {
          state.integer("pierces", live.pierces, 0, kMostCounted);
          state.integer("hits", live.hits, 0, kMostCounted);
          state.flag("banked", live.is_banked);
        });
      },
      arcade.rally.balls.front());
  state.require(arcade.rally.balls.size() == balls, "each ball must have its flight");
  state.list("perks", build, kMostPerks,
             [&](Held& held) { state.group("", [&] { held_fields(state, perks, held); }); });
  combo.fields(state);
  mote_fields(*this, state);
  if (boss) boss->fields(state);

  const std::size_t boards = results.size();
  state.list("results", results, boards, [&](BoardResult& result) {
    state.group("", [&] {
      state.total("points", result.points, 0, Fields::kMaxTotal / 1000);
      state.integer("lost", result.lost, 0, court::Court::kMaxLives);
    });
  });
  state.require(results.size() == boards, "each board so far must have its result");
  state.integer("best_combo", best_combo, 1, Combo::kMost);
  auto feat_bits = static_cast<int>(feats.to_ulong());
  state.integer("feats", feat_bits, 0, (1 << kFeatCount) - 1);
  feats = Feats(feat_bits);
}

}  // namespace broadside::run
