// Brick Out's arcade rules: a level set, played level after level at one difficulty.
#include "core/error.h"
#include "core/strings.h"
#include "court/look/arcade_look.h"
#include "court/rules/autoplayer.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/content/level_set.h"
#include "games/brickout/look/parts.h"
#include "games/brickout/rules/rules.h"

namespace broadside::brickout {
namespace {

// For which a cleared level, or one with nothing to break, stays on show.
constexpr int kInterludeTicks = ticks_in(1.75);

court::ArcadeRules rules_for(const Setup& setup) {
  const auto* difficulty = std::find_if(
      court::kDifficulties.begin(), court::kDifficulties.end(),
      [&](const court::Difficulty& each) { return each.name == setup.options.at("difficulty"); });
  return {.difficulty = *difficulty, .ball_radius = kBallRadius, .helps = court::wants_help(setup)};
}

class ArcadeBrickOut final : public Game {
 public:
  explicit ArcadeBrickOut(const Setup& setup)
      : levels_(std::make_shared<std::vector<Level>>(read_level_set(*setup.content.text).levels)),
        arcade_(empty_court(setup.seed), rules_for(setup)),
        seed_(setup.seed) {
    if (setup.level > level_count()) {
      throw Error("there is no level {}; the set has {}", setup.level, level_count());
    }
    begin_level(setup.level);
  }

  void step(const Input& input, Events& events) override {
    if (is_interlude()) return step_interlude(events);
    waited_ticks_ = arcade_.is_served ? 0 : std::min(waited_ticks_ + 1, court::kServeWait);
    // Fire that is still held from the last life does not throw the next ball away.
    Input meant = input;
    const bool is_fresh = presses_.fresh(input).action;
    if (!arcade_.is_served && waited_ticks_ < court::kServeWait) meant.action = is_fresh;

    const court::Outcome outcome = arcade_.step(meant, events);
    if (outcome == court::Outcome::cleared) {
      events.push_back({.kind = Event::Kind::level, .level = level_});
      if (level_ == level_count()) win(events);
    } else if (outcome == court::Outcome::life_lost && arcade_.lives == 0) {
      events.push_back({Event::Kind::lost});
    }
  }

  void fields(Fields& state) override {
    state.integer("level", level_, 1, level_count());
    if (state.is_loading()) begin_level(level_);
    state.flag("won", is_won_);
    state.integer("interlude", interlude_ticks_, 0, kInterludeTicks);
    state.integer("waited", waited_ticks_, 0, court::kServeWait);
    presses_.fields(state);
    arcade_.fields(state);
  }

  Status status() const override {
    if (is_won_) return Status::won;
    if (arcade_.lives == 0) return Status::lost;
    return arcade_.is_served || is_interlude() ? Status::playing : Status::ready;
  }

  Summary summary() const override { return arcade_.summary(level_, level_count()); }

  Observation observe() const override {
    Observation seen = arcade_.observe();
    const Notice shown = notice();
    if (!shown.heading.empty()) seen.message = shown.heading + ". " + shown.detail;
    return seen;
  }

  void draw(DisplayList& list, const View& view) const override {
    const bool is_live = !is_interlude() && !is_over(status());
    if (is_live && arcade_.is_running(court::Bonus::darkness)) {
      draw_darkness(list);
    } else {
      draw_background(list, view);
      draw_wall(list, arcade_.wall);
    }
    draw_frame_text(list, arcade_, fmt::format("Level {} of {}", level_, level_count()));
    if (const Notice shown = notice(); !shown.heading.empty()) {
      draw_notice(list, shown.heading, shown.detail, false, notice_top(arcade_.wall));
    }
    if (!is_live) return;

    court::draw_help(list, view, arcade_);
    court::draw_bonuses(list, view, arcade_);
    court::draw_effects(list, arcade_, {kWalls.left, 578, kWalls.width, 20});
    list.begin_foreground();
    draw_bat(list, arcade_.paddle.box_at(view.blend), court::paddle_opacity(arcade_));
    for (const court::ArcadeBall& live : arcade_.balls) {
      draw_ball(list, view, live.ball, court::ball_circle(view, arcade_, live),
                court::ball_look(arcade_));
    }
  }

  Input autoplay() const override {
    if (status() == Status::ready && waited_ticks_ < court::kServeWait) return {};
    return court::autoplay(arcade_, seed_);
  }

 private:
  struct Notice {
    std::string heading;
    std::string detail;
  };

  int level_count() const { return static_cast<int>(levels_->size()); }
  const Level& level() const { return (*levels_)[level_ - 1]; }
  bool is_interlude() const { return arcade_.wall.remaining() == 0; }

  void begin_level(int level) {
    level_ = level;
    interlude_ticks_ = waited_ticks_ = 0;
    arcade_.begin_level(lay_level(this->level()));
  }

  void step_interlude(Events& events) {
    if (++interlude_ticks_ < kInterludeTicks) return;
    const bool had_nothing_to_break = arcade_.level_ticks == 0;
    if (had_nothing_to_break) events.push_back({.kind = Event::Kind::level, .level = level_});
    if (level_ == level_count()) return win(events);
    begin_level(level_ + 1);
  }

  void win(Events& events) {
    is_won_ = true;
    events.push_back({Event::Kind::won});
  }

  Notice notice() const {
    const std::string points = counted(arcade_.score, "point", "points");
    const std::string title =
        level().title.empty() ? fmt::format("Level {}", level_) : level().title;
    if (is_won_) return {"Every level is clear", fmt::format("You scored {}.", points)};
    if (arcade_.lives == 0) {
      return {"Game over", fmt::format("You scored {} and reached level {}.", points, level_)};
    }
    if (is_interlude() && arcade_.level_ticks == 0) return {title, "There is nothing to break."};
    if (is_interlude()) {
      return {"Level clear", fmt::format("{} took {}.", title, clock_time(arcade_.level_ticks))};
    }
    if (arcade_.is_served) return {};
    const std::string how = "Press Space, or click, to serve.";
    if (arcade_.level_ticks > 0) return {counted(arcade_.lives, "ball left", "balls left"), how};
    return {title, level().author.empty() ? how : fmt::format("By {}. {}", level().author, how)};
  }

  std::shared_ptr<const std::vector<Level>> levels_;
  court::Arcade arcade_;
  std::uint64_t seed_;
  Presses presses_;
  int level_ = 1;
  bool is_won_ = false;
  int interlude_ticks_ = 0;
  int waited_ticks_ = 0;  // for this serve
};

}  // namespace

std::unique_ptr<Game> start_arcade(const Setup& setup) {
  return std::make_unique<ArcadeBrickOut>(setup);
}

}  // namespace broadside::brickout
