#include "playtest/trial.h"

#include "court/rules/brick_game.h"
#include "games/brickout/content/grid.h"

namespace broadside::playtest {

// One level, in which every lost life is given back.
class RunningTrial::EndlessLives final : public court::BrickGame {
 public:
  EndlessLives(brickout::Level level, const court::Difficulty& difficulty, std::uint64_t seed)
      : BrickGame(1, 1, 0),
        level_(std::move(level)),
        arcade_(brickout::empty_court(seed), brickout::classic_paddle(),
                {.difficulty = difficulty,
                 .ball_radius = brickout::kBallRadius,
                 .has_gentle_neutral_bonuses = difficulty.is_gentle}) {
    begin_level(1);
  }

  const court::Arcade& court() const override { return arcade_; }
  const court::Paddle& paddle(int player) const override { return arcade_.paddle_of(player); }
  void fields(Fields& state) override { arcade_.fields(state); }
  void observe(JsonWriter& out) const override { arcade_.observe(out); }
  Input autoplay() const override { return press_to_serve(); }
  const brickout::Level& cells() const { return level_; }
  int lives_lost() const { return lives_lost_; }

 private:
  void lay_level(int /*level*/) override { arcade_.begin_level(brickout::wall_of(level_)); }

  court::Outcome await_serve(const Input& input, const Input& /*pressed*/,
                             Events& events) override {
    return play(input, events);
  }

  court::Outcome play(const Input& input, Events& events) override {
    const court::Outcome outcome = arcade_.step(input, events);
    if (outcome == court::Outcome::life_lost) {
      ++lives_lost_;
      ++arcade_.lives;
    }
    return outcome;
  }

  brickout::Level level_;
  court::Arcade arcade_;
  int lives_lost_ = 0;
};

RunningTrial::RunningTrial(const brickout::Level& level, const court::Difficulty& difficulty,
                           std::uint64_t seed)
    : game_(std::make_unique<EndlessLives>(level, difficulty, seed)), player_(seed) {}

RunningTrial::~RunningTrial() = default;

int RunningTrial::play(int ticks) {
  int used = 0;
  for (Events events; used < ticks && !is_over(); ++used, events.clear()) {
    game_->step(player_.play(*game_), events);
  }
  return used;
}

bool RunningTrial::is_over() const {
  return game_->court().wall.remaining() == 0;
}

Trial RunningTrial::result(int number) const {
  const court::Arcade& arcade = game_->court();
  const brickout::Aims aims(game_->cells(), number, arcade.rules);
  Trial trial{seconds_in(arcade.level_ticks), game_->lives_lost(), aims.third()};
  if (trial.lives_lost < arcade.rules.difficulty.lives) trial.aims_met = aims.standing(arcade);
  return trial;
}

Trial try_level(const brickout::Level& level, int number, const court::Difficulty& difficulty,
                std::uint64_t seed) {
  RunningTrial trial(level, difficulty, seed);
  trial.play(Fields::kMaxCount);
  return trial.result(number);
}

}  // namespace broadside::playtest
