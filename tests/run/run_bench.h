// A run on a board of a test's own, with the perks that it names.
#pragma once

#include "court/arcade_bench.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/rules/run/brick_run.h"
#include "games/words/rules/run/word_run.h"
#include "support/matches.h"

namespace broadside::run {

struct RunBench : Run {
  static constexpr double kSpeed = 3;

  // On Brick Out's grid, with `bricks` as court::ArcadeBench takes them. A plain one is worth 100.
  RunBench(std::initializer_list<const char*> perk_names, std::string_view bricks, int number = 1)
      : Run(arena_of(brickout::kWalls), {.seed = 1}) {
    auto laid = std::make_shared<Board>();
    laid->bricks = court::ArcadeBench(bricks).wall.bricks();
    begin(brickout::run_perks(), perk_names, laid, number);
  }

  // On the first page of `text`.
  static RunBench on_text(std::initializer_list<const char*> perk_names, const std::string& text) {
    return {perk_names, match_of("words", "run", 1, text)};
  }

  void throw_ball(Vec from, Vec velocity) {
    arcade.rally.is_served = true;
    court::ArcadeBall& live = arcade.rally.balls.front();
    live.is_held = false;
    live.ball.place(from);
    live.ball.set_velocity(velocity);
  }
  // The ball then waits on the paddle, and its flight goes on with the next throw.
  void park() {
    arcade.rally.is_served = arcade.rally.balls.front().is_held = true;
    arcade.rally.balls.front().hold_ticks = ticks_in(3600);
  }
  court::Outcome pass(int ticks) {
    court::Outcome outcome = court::Outcome::rally;
    while (ticks-- > 0 && outcome == court::Outcome::rally) outcome = step({}, events);
    return outcome;
  }
  void touch(Vec from, Vec velocity) {
    throw_ball(from, velocity);
    pass(1);
    park();
  }
  // From beneath, or from above.
  void hit(int index, bool from_above = false) {
    const Rect box = arcade.wall[index].box;
    const double way = from_above ? 1 : -1;
    touch(box.center() - Vec{0, way * (box.height / 2 + arena.ball_radius + 0.1)}, {0, way});
  }
  void hit_cell(int column, int row = 0) { hit(court::ArcadeBench::index(column, row)); }
  void hit_word(std::string_view text) { hit(index_of(text)); }
  // `offset` is from -1 to 1. The ball has hit something, unless `is_empty`.
  void catch_at(double offset, bool is_empty = false) {
    arcade.rally.balls.front().hits = is_empty ? 0 : 1;
    const Rect paddle = arcade.paddle.box();
    touch({paddle.center().x + offset * paddle.width / 2, paddle.top - arena.ball_radius - 1},
          {0, 1});
  }
  void touch_left_wall() { touch({arena.walls.left + arena.ball_radius + 1, 400}, {-1, -0.5}); }
  void touch_top(double x = 400) { touch({x, arena.walls.top + arena.ball_radius + 1}, {0, -1}); }

  // The first that stands.
  int index_of(std::string_view text) const {
    for (int index = 0; index < arcade.wall.size(); ++index) {
      if (arcade.wall[index].stands() && arcade.wall[index].text == text) return index;
    }
    throw Error("no word \"{}\" stands", text);
  }
  std::string fallen_words() const {
    std::string words;
    for (const court::Brick& brick : arcade.wall.bricks()) {
      words += brick.stands() ? "" : brick.text + " ";
    }
    return words;
  }
  // The first perk's number. Tests take it from the perk, as its sentence does.
  int perk_number() const { return build.front().number(); }
  int broken() const { return laid_ - arcade.wall.remaining(); }
  int balls() const { return static_cast<int>(arcade.rally.balls.size()); }
  Signs signs() const {
    Signs shown;
    build.front().perk->show(*this, build.front(), shown);
    return shown;
  }

  Events events;

 private:
  // With a tiny, slow ball, which fits between two lines of type.
  RunBench(std::initializer_list<const char*> perk_names, const Match& match)
      : Run(arena_of(kField, 1, 14, 1), {.seed = 1}) {
    begin(words::run_perks(), perk_names, dynamic_cast<const RunGame&>(match.game()).run().board,
          1);
  }

  static Arena arena_of(const Rect& walls, double radius = brickout::kBallRadius, double gap = 1,
                        double speed = kSpeed) {
    Arena arena{walls, {walls, 550, 90, 10}, radius, gap};
    arena.speeds.fill(speed);
    arena.segments.fill(4);
    return arena;
  }

  // The bonuses are taken out, since they would get in the way of any test but Salvage's.
  void begin(const Perks& perks, std::initializer_list<const char*> names,
             std::shared_ptr<const Board> laid, int number) {
    lay(number, std::move(laid));
    for (const char* name : names) take(*find_perk(perks, name), events);
    open_board(events);
    const bool keeps_bonuses = !build.empty() && build.front().perk->name == "salvage";
    for (int index = 0; !keeps_bonuses && index < arcade.wall.size(); ++index) {
      arcade.wall.alter(index, [](court::Brick& brick) { brick.bonus.reset(); });
    }
    laid_ = arcade.wall.remaining();
  }

  int laid_ = 0;
};

inline constexpr std::string_view kFullRows = "dddddddddddddd/dddddddddddddd/dddddddddddddd";
inline constexpr std::string_view kOneRow = "dddddddddddddd";

}  // namespace broadside::run
