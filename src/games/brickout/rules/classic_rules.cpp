// The 1981 game: eight rows, three balls from the left side, and a paddle of six sections.
#include <fmt/core.h>

#include "core/error.h"
#include "court/rules/autoplayer.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/look/parts.h"
#include "games/brickout/rules/rules.h"

namespace broadside::brickout {
namespace {

constexpr std::string_view kRowSymbols = "dehfgijk";  // top to bottom
constexpr int kEmptyRows = 3;
constexpr int kBalls = 3;
constexpr double kServeHeight = 190;  // above the paddle
constexpr Vec kServe{2, 2};
constexpr std::array<Vec, 6> kSections{
    {{-2.8, -1.2}, {-2, -2}, {-1, -2.7}, {1, -2.7}, {2, -2}, {2.8, -1.2}}};

struct Speed {
  std::string_view label;
  double pace;
};
constexpr std::array<Speed, 3> kSpeeds{{{"SLOW", 0.7}, {"NORMAL", 1}, {"FAST", 1.5}}};

Button speed_button(int index) {
  return {std::string(kSpeeds[index].label), {229 + index * 118.0, 428, 106, 40}};
}

court::Wall full_wall() {
  std::vector<court::Brick> bricks;
  for (int row = 0; row < std::ssize(kRowSymbols); ++row) {
    for (int column = 0; column < kColumns; ++column) {
      const Rect box = cell_box(column, kEmptyRows + row);
      bricks.push_back(court::Brick::of_kind(*court::brick_kind(kRowSymbols[row]), box));
      bricks.back().score = 1;
    }
  }
  return court::Wall(std::move(bricks));
}

class ClassicBrickOut final : public Game {
 public:
  explicit ClassicBrickOut(const Setup& setup)
      : classic_(empty_court(setup.seed), kBallRadius, section_return), seed_(setup.seed) {
    if (setup.level > 1) throw Error("classic rules have one level; --rules arcade has more");
    classic_.wall = full_wall();
    classic_.lives = kBalls;
    wait_at_left();
  }

  void step(const Input& input, Events& events) override {
    if (status_ == Status::ready) return await_serve(presses_.fresh(input), events);

    presses_.note(input);
    const court::Outcome outcome = classic_.step(input, events);
    if (outcome == court::Outcome::rally) return;
    wait_at_left();
    if (outcome == court::Outcome::cleared) {
      status_ = Status::won;
      events.push_back({.kind = Event::Kind::level, .level = 1});
      events.push_back({Event::Kind::won});
    } else if (classic_.lives == 0) {
      status_ = Status::lost;
      events.push_back({Event::Kind::lost});
    }
  }

  void fields(Fields& state) override {
    state.choice("status", status_, Status::lost);
    state.integer("speed", speed_, 0, kSpeeds.size() - 1);
    state.integer("waited", waited_ticks_, 0, court::kServeWait);
    presses_.fields(state);
    classic_.fields(state);
  }

  Status status() const override { return status_; }
  double pace() const override { return kSpeeds[speed_].pace; }
  Summary summary() const override { return classic_.summary(1, 1); }

  Observation observe() const override {
    Observation seen = classic_.observe();
    seen.buttons = speed_buttons();
    seen.message = message();
    return seen;
  }

  void draw(DisplayList& list, const View& view) const override {
    draw_background(list, view);
    draw_frame_text(list, classic_, "Level 1");
    draw_wall(list, classic_.wall);
    list.begin_foreground();
    if (is_over(status_)) {
      return draw_notice(list, status_ == Status::won ? "Brick Out!" : "Game over", message());
    }
    draw_sectioned_paddle(list, classic_.paddle.box_at(view.blend));
    if (status_ == Status::ready) {
      const std::string heading = fmt::format("Ball {} of {}", kBalls - classic_.lives + 1, kBalls);
      draw_notice(list, heading, message(), is_choosing_speed());
    }
    for (const Button& button : speed_buttons()) {
      button.draw(list, view, button.label == kSpeeds[speed_].label);
    }
    draw_ball(list, view, classic_.ball, classic_.ball.circle_at(view.blend));
  }

  Input autoplay() const override {
    if (status_ != Status::ready) return court::autoplay(classic_, seed_);
    return {.action = waited_ticks_ == court::kServeWait && !presses_.is_action_held()};
  }

 private:
  void wait_at_left() {
    status_ = Status::ready;
    waited_ticks_ = 0;
    classic_.paddle.steer({});
    classic_.ball.place({kWalls.left + kBallRadius, classic_.paddle.box().top - kServeHeight});
    classic_.ball.set_velocity({});
  }

  void await_serve(Input pressed, Events& events) {
    waited_ticks_ = std::min(waited_ticks_ + 1, court::kServeWait);
    if (is_choosing_speed()) choose_speed(pressed);
    // The pointer may line the paddle up, as it will be there once the ball is off.
    classic_.paddle.steer({.aim = pressed.aim});
    if (pressed.move == 0 && !pressed.action && !pressed.click) return;
    status_ = Status::playing;
    classic_.ball.set_velocity(kServe);
    events.push_back({Event::Kind::serve, classic_.ball.circle().bounds()});
  }

  // A click on a speed's button is used up, and serves no ball.
  void choose_speed(Input& pressed) {
    speed_ = std::clamp<int>(speed_ - pressed.lift, 0, kSpeeds.size() - 1);
    for (int index = 0; index < std::ssize(kSpeeds); ++index) {
      if (!speed_button(index).is_clicked(pressed)) continue;
      speed_ = index;
      pressed.click.reset();
    }
  }

  bool is_choosing_speed() const { return status_ == Status::ready && classic_.lives == kBalls; }

  std::vector<Button> speed_buttons() const {
    if (!is_choosing_speed()) return {};
    return {speed_button(0), speed_button(1), speed_button(2)};
  }

  std::string message() const {
    if (status_ == Status::playing) return "";
    if (status_ == Status::ready) return "Press Left or Right, or click, to release it.";
    return fmt::format("You knocked out {} of {} bricks.", classic_.score, classic_.wall.size());
  }

  court::Classic classic_;
  std::uint64_t seed_;
  Presses presses_;
  Status status_ = Status::ready;
  int speed_ = 1;
  int waited_ticks_ = 0;  // for this serve; only the autoplayer cares
};

}  // namespace

Vec section_return(const court::Paddle& paddle, double x) {
  const double sections = (x - paddle.box().left) * kSections.size() / paddle.box().width;
  return kSections[std::clamp<int>(static_cast<int>(sections), 0, kSections.size() - 1)];
}

std::unique_ptr<Game> start_classic(const Setup& setup) {
  return std::make_unique<ClassicBrickOut>(setup);
}

}  // namespace broadside::brickout
