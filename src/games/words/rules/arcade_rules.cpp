// Word Breaker's arcade rules: aiming, a multiplier, bonuses in long words, and help at the end.
#include "court/look/arcade_look.h"
#include "court/rules/autoplayer.h"
#include "draw/sprite.h"
#include "games/words/look/parts.h"
#include "games/words/rules/word_breaker.h"

namespace broadside::words {
namespace {

using court::Bonus;

constexpr int kLongWord = 6;

// What long words hold, in proportion. Big point bonuses would dwarf the words' own scores.
constexpr std::array kWordBonuses{
    Bonus::extra_ball, Bonus::extra_ball,    Bonus::extra_ball,     Bonus::extra_ball,
    Bonus::expand,     Bonus::expand,        Bonus::energy_ball,    Bonus::energy_ball,
    Bonus::gun,        Bonus::gun,           Bonus::explosive_ball, Bonus::explosive_ball,
    Bonus::floor,      Bonus::sticky_paddle, Bonus::slow,           Bonus::bonus_magnet,
    Bonus::points_200, Bonus::points_500,    Bonus::life,           Bonus::extra_time,
    Bonus::shrink,     Bonus::fast,          Bonus::weak_ball};

// A page of long words would otherwise rain bonuses.
constexpr double kBonusesPerWord = 1.0 / 7;

court::ArcadeRules rules_for(const Setup& setup) {
  return {.difficulty = {.max_lives = court::Court::kMaxLives,
                         .min_segments = 3,
                         .segments = 5,
                         .max_segments = 9,
                         .slowest = 2.6,
                         .fastest = 4.2},
          .ball_radius = kBallRadius,
          .neighbour_gap = 14,
          .max_multiplier = 8,
          .helps = court::wants_help(setup)};
}

void hide_bonuses(std::vector<court::Brick>& bricks, Random random) {
  const auto is_long = [](const court::Brick& brick) {
    return brick.box.width >= kLongWord * kUnitsPerLetter;
  };
  const auto long_words = static_cast<double>(std::count_if(bricks.begin(), bricks.end(), is_long));
  for (court::Brick& brick : bricks) {
    if (!is_long(brick)) continue;
    if (!random.chance(static_cast<double>(bricks.size()) * kBonusesPerWord / long_words)) continue;
    brick.bonus = kWordBonuses[random.below(kWordBonuses.size())];
  }
}

class ArcadeWords final : public WordBreaker {
 public:
  explicit ArcadeWords(const Setup& setup)
      : WordBreaker(setup), arcade_(empty_court(setup), rules_for(setup)) {
    turn_to(setup.level);
  }

 private:
  court::Court& court() override { return arcade_; }
  const court::Court& court() const override { return arcade_; }

  void lay(std::vector<court::Brick> bricks) override {
    hide_bonuses(bricks, Random(seed(), page()));
    arcade_.begin_level(court::Wall(std::move(bricks)));
  }

  bool serves_at_any_click() const override { return true; }
  void serve(Events& events) override {
    if (arcade_.level_ticks == 0) record_ = {};
    arcade_.step({.action = true}, events);
  }

  court::Outcome play(const Input& input, Events& events) override {
    const std::size_t first = events.size();
    const court::Outcome outcome = arcade_.step(input, events);
    record_.ticks = arcade_.level_ticks;
    for (std::size_t at = first; at < events.size(); ++at) {
      const Event& event = events[at];
      if (event.kind != Event::Kind::brick) continue;
      record_.best_run = std::max(record_.best_run, event.run);
      if (event.points <= record_.best_points && !record_.best_word.empty()) continue;
      record_.best_word = event.text;
      record_.best_points = event.points;
    }
    return outcome;
  }

  void play_fields(Fields& state) override {
    arcade_.fields(state);
    state.group("record", [&] {
      state.integer("ticks", record_.ticks);
      state.text("word", record_.best_word);
      state.require(record_.best_word.size() <= kMaxWordBytes, "the best word is too long");
      state.integer("points", record_.best_points);
      state.integer("run", record_.best_run);
    });
  }

  Observation observe_play() const override { return arcade_.observe(); }
  Input autoplay_rally() const override { return court::autoplay(arcade_, seed()); }

  void draw_play(DisplayList& list, const View& view) const override {
    draw_wall(list, view, arcade_.wall);
    if (has_just_cleared_page()) draw_page_record(list, record_);
    if (status() == Status::playing) {
      draw_multiplier(list, arcade_.multiplier());
      court::draw_help(list, view, arcade_);
      court::draw_bonuses(list, view, arcade_);
      court::draw_effects(list, arcade_, {10, 530, 780, 20});
    }
    list.begin_foreground();
    draw_paddle(list, arcade_.paddle.box_at(view.blend));
    if (is_over(status())) return;
    const court::BallLook look = court::ball_look(arcade_);
    for (const court::ArcadeBall& live : arcade_.balls) {
      const Circle circle = court::ball_circle(view, arcade_, live);
      draw_ball(list, view, live.ball, circle, look.colour);
      if (look.image != "ball") Sprite(look.image, circle.bounds().grown(1)).draw(list);
    }
  }

  court::Arcade arcade_;
  PageRecord record_;  // of the page in play, and of a cleared one until the next serve
};

}  // namespace

std::unique_ptr<Game> start_arcade(const Setup& setup) {
  return std::make_unique<ArcadeWords>(setup);
}

}  // namespace broadside::words
