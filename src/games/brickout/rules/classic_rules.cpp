#include "games/brickout/rules/classic_rules.h"

#include "court/rules/autoplayer.h"
#include "games/brickout/content/grid.h"

namespace broadside::brickout {
namespace {

constexpr std::string_view kRowSymbols = "dehfgijk";  // top to bottom
constexpr int kEmptyRows = 3;
constexpr double kServeHeight = 190;  // above the paddle
constexpr Vec kServe{2, 2};
constexpr std::array<Vec, 6> kSections{
    {{-2.8, -1.2}, {-2, -2}, {-1, -2.7}, {1, -2.7}, {2, -2}, {2.8, -1.2}}};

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

}  // namespace

Vec section_return(const court::Paddle& paddle, double x) {
  const double sections = (x - paddle.box().left) * kSections.size() / paddle.box().width;
  return kSections[std::clamp<int>(static_cast<int>(sections), 0, kSections.size() - 1)];
}

ClassicBrickOut::ClassicBrickOut(const Setup& setup)
    : BrickGame(1, 1, 0),
      classic_(empty_court(setup.seed), classic_paddle(), kBallRadius, section_return),
      seed_(setup.seed) {
  while (kSpeeds.at(speed_).name != setup.options.find(kPaceOption)->second) ++speed_;
  classic_.lives = kBalls;
  begin_level(1);
}

void ClassicBrickOut::lay_level(int /*level*/) {
  classic_.wall = full_wall();
  wait_at_left();
}

void ClassicBrickOut::wait_at_left() {
  flow_.waited_ticks = 0;
  classic_.paddle.steer({});
  classic_.ball.place({kWalls.left + kBallRadius, classic_.paddle.box().top - kServeHeight});
  classic_.ball.set_velocity({});
}

court::Outcome ClassicBrickOut::await_serve(const Input& /*input*/, const Input& pressed,
                                            Events& events) {
  const bool is_click_used = is_choosing_speed() && choose_speed(pressed);
  // The pointer may already move the paddle; keys would serve.
  classic_.paddle.steer({.aim = pressed.aim});
  const bool serves = pressed.move != 0 || pressed.action || (pressed.click && !is_click_used);
  if (!serves) return court::Outcome::waiting;
  classic_.ball.set_velocity(kServe);
  events.add(court::EventType::serve, classic_.ball.circle().bounds());
  return court::Outcome::rally;
}

// Returns whether a speed's button was clicked.
bool ClassicBrickOut::choose_speed(const Input& pressed) {
  speed_ = std::clamp<int>(speed_ - pressed.lift, 0, kSpeeds.size() - 1);
  for (int index = 0; index < std::ssize(kSpeeds); ++index) {
    if (!pressed.clicks(kSpeeds[index].button)) continue;
    speed_ = index;
    return true;
  }
  return false;
}

court::Outcome ClassicBrickOut::play(const Input& input, Events& events) {
  const court::Outcome outcome = classic_.step(input, events);
  if (outcome != court::Outcome::rally) wait_at_left();
  return outcome;
}

void ClassicBrickOut::fields(Fields& state) {
  state.choice("status", flow_.status, Status::lost);
  state.integer("speed", speed_, 0, kSpeeds.size() - 1);
  state.integer("waited", flow_.waited_ticks, 0, court::kServeWait);
  flow_.presses.fields(state);
  classic_.fields(state);
}

Summary ClassicBrickOut::summary() const {
  Summary summary = BrickGame::summary();
  summary.chosen.emplace(kPaceOption, kSpeeds[speed_].name);
  return summary;
}

Input ClassicBrickOut::autoplay() const {
  return status() == Status::ready ? press_to_serve() : court::autoplay(classic_, seed_);
}

}  // namespace broadside::brickout
