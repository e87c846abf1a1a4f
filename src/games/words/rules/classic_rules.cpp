// Word Breaker's classic rules: a random serve, and bounces that only flip signs.
#include "court/rules/autoplayer.h"
#include "court/rules/classic.h"
#include "games/words/look/parts.h"
#include "games/words/rules/word_breaker.h"

namespace broadside::words {
namespace {

// Flipping signs alone can orbit for ever, so a ball that breaks nothing for this long comes back.
constexpr int kMaxIdleTicks = ticks_in(30);

class ClassicWords final : public WordBreaker {
 public:
  explicit ClassicWords(const Setup& setup)
      : WordBreaker(setup), classic_(empty_court(setup), kBallRadius) {
    turn_to(setup.level);
  }

 private:
  court::Court& court() override { return classic_; }
  const court::Court& court() const override { return classic_; }

  void lay(std::vector<court::Brick> bricks) override {
    classic_.wall = court::Wall(std::move(bricks));
    return_to_middle();
  }

  void return_to_middle() {
    classic_.paddle.reset_to_center();
    classic_.ball.reset_to_paddle(classic_.paddle);
    classic_.idle_ticks = classic_.run = 0;
  }

  bool serves_at_any_click() const override { return false; }
  void serve(Events& events) override {
    classic_.ball.set_random_direction_speed(classic_.random);
    events.push_back({Event::Kind::serve, classic_.ball.circle().bounds()});
  }

  court::Outcome play(const Input& input, Events& events) override {
    const court::Outcome outcome = classic_.step(input, events);
    const bool is_idle = outcome == court::Outcome::rally && classic_.idle_ticks >= kMaxIdleTicks;
    if (is_idle) wait_for_serve(Notice::ball_idle);
    if (is_idle || outcome != court::Outcome::rally) return_to_middle();
    return outcome;
  }

  void play_fields(Fields& state) override { classic_.fields(state); }
  Observation observe_play() const override { return classic_.observe(); }
  Input autoplay_rally() const override { return court::autoplay(classic_, seed()); }

  void draw_play(DisplayList& list, const View& view) const override {
    draw_wall(list, view, classic_.wall);
    list.begin_foreground();
    draw_paddle(list, classic_.paddle.box_at(view.blend));
    draw_ball(list, view, classic_.ball, classic_.ball.circle_at(view.blend));
  }

  court::Classic classic_;
};

}  // namespace

std::unique_ptr<Game> start_classic(const Setup& setup) {
  return std::make_unique<ClassicWords>(setup);
}

}  // namespace broadside::words
