#include "games/words/rules/study/study_rules.h"

#include "core/error.h"
#include "core/text/strings.h"
#include "court/rules/autoplayer.h"

namespace broadside::words {
namespace {

// A phase's ticks stop counting here, since no rule waits for longer.
constexpr int kLongestPhase = ticks_in(10);
// Presses closer together than this are drumming, or a key that repeats, and answer nothing.
constexpr int kDrumming = ticks_in(0.4);
// By now a question has been seen, and any press is meant for it.
constexpr int kSeenTicks = ticks_in(2);
// The right pair shows for at least this long.
constexpr int kCorrectionTicks = ticks_in(0.75);
// A wall that is cleared with this long to spare is followed by another.
constexpr int kLeastTicksForWall = ticks_in(0.75);
constexpr double kGlideSpeed = 14;  // units a tick
constexpr int kAnswerPoints = 100;
constexpr int kClearPoints = 250;

}  // namespace

void deal_if_deck(Setup& setup) {
  if (!study::is_deck(*setup.content.text)) return;
  const study::Deck deck = study::read_deck(*setup.content.text);
  const int count = parse_whole<int>(setup.options.find(kCardsOption)->second).value_or(1);
  setup.content.text = std::make_shared<const std::string>(study::write_sitting(
      study::deal(deck, study::pick_at_random(deck, count, setup.seed), setup.seed)));
}

StudyWords::StudyWords(const Setup& setup)
    : field_(&field_for(setup)),
      title_(setup.content.title),
      seed_(setup.seed),
      is_burst_short_(setup.options.find(kBurstOption)->second == "short"),
      drill_(study::read_sitting(*setup.content.text), setup.seed),
      arcade_(arcade_for_study(*field_, setup.seed)),
      ticks_since_press_(kDrumming),
      ticks_since_digit_(kDrumming) {
  if (setup.level != 1) throw Error("a sitting has no page {}", setup.level);
  ask();
  // No rally came before the first question, so it need not wait.
  enter(Phase::asking);
}

void StudyWords::enter(Phase phase) {
  phase_ = phase;
  ticks_ = 0;
}

void StudyWords::ask() {
  enter(Phase::setting);
  aimed_ = -1;
  glides_ = false;
  walls_cleared_ = 0;
  lay_board();
  carry_ball();
}

// The paddle stays where it is.
void StudyWords::lay_board() {
  slugs_ = lay_answers(*field_, turn().answers);
  const std::size_t earlier = attempts().size() - (is_unanswered() ? 0 : 1);
  const bool is_won = is_answered_rightly();
  std::vector<court::Brick> bricks = lay_study_wall(
      *field_, turn(), shown_streak_ + (is_won ? 0 : 1), Random(~seed_ + walls_cleared_, earlier));
  if (is_won) write_on_wall(bricks, card());
  const court::ArcadePaddle paddle = arcade_.paddle;
  arcade_.begin_level(court::Wall(std::move(bricks)));
  arcade_.paddle = paddle;
}

// The balls fly on, and no brick is laid where one of them is.
void StudyWords::lay_another_wall() {
  walls_cleared_ = std::min(walls_cleared_ + 1, kLongestPhase);
  court::Rally rally = std::move(arcade_.rally);
  lay_board();
  for (const court::ArcadeBall& live : rally.balls) {
    for (const int index : arcade_.wall.cells_in(live.ball.circle().bounds().grown(1))) {
      arcade_.wall.remove(index);
    }
  }
  arcade_.rally = std::move(rally);
}

void StudyWords::carry_ball() {
  arcade_.rally.balls.front().ball.reset_to_paddle(arcade_.paddle);
}

void StudyWords::step(const Input& input, Events& events) {
  const Input pressed = presses_.fresh(input);
  holds_trigger_ = holds_trigger_ && input.action;
  ticks_ = std::min(ticks_ + 1, kLongestPhase);
  switch (phase_) {
    case Phase::setting:
      arcade_.paddle.steer({.aim = input.aim});
      carry_ball();
      if (ticks_ >= kSettingTicks) enter(Phase::asking);
      break;
    case Phase::asking:
      await_choice(input, pressed, events);
      break;
    case Phase::flying:
      arcade_.paddle.steer(input);
      fly(events);
      break;
    case Phase::bursting:
      play_burst(input, events);
      break;
    case Phase::correcting:
      arcade_.paddle.steer({.aim = input.aim});
      if (can_go_on() && (input.click || (input.action && !holds_trigger_))) ask();
      break;
    case Phase::done:
      break;
  }
  const bool is_pressed = pressed.action || input.click;
  ticks_since_press_ = is_pressed ? 0 : std::min(ticks_since_press_ + 1, kDrumming);
  ticks_since_digit_ = input.typed != 0 ? 0 : std::min(ticks_since_digit_ + 1, kDrumming);
}

bool StudyWords::can_go_on() const {
  return phase_ == Phase::correcting && ticks_ >= kCorrectionTicks;
}

// Keys step from answer to answer, so that no skill is needed to stop at one.
void StudyWords::steer(const Input& input, const Input& pressed, Events& events) {
  const int before = aimed_;
  court::Paddle& paddle = arcade_.paddle;
  if (pressed.move != 0 || pressed.lift != 0) {
    const int last = static_cast<int>(slugs_.size()) - 1;
    aimed_ = aimed_ < 0
                 ? 0
                 : slug_toward(slugs_, std::clamp(aimed_ + pressed.move, 0, last), pressed.lift);
    glides_ = true;
  } else if (input.aim) {
    aimed_ = slug_over(slugs_, *input.aim);
    glides_ = false;
  }
  if (glides_) {
    const double way = std::clamp(slugs_[aimed_].mark.x - steered_x(0), -kGlideSpeed, kGlideSpeed);
    paddle.steer({.aim = Spot::nearest({steered_x(0) + way, 0}).x});
  } else {
    paddle.steer({.aim = input.aim});
  }
  if (aimed_ != before && glides_) events.add(StudyEvent::aimed, slugs_[aimed_].box);
}

std::optional<int> StudyWords::choice_in(const Input& input, const Input& pressed,
                                         Events& events) const {
  const int digit = input.typed - '1';
  if (digit >= 0 && digit < std::ssize(slugs_) && ticks_since_digit_ == kDrumming) return digit;
  if (ticks_since_press_ < kDrumming && ticks_ < kSeenTicks) return std::nullopt;
  for (int index = 0; index < std::ssize(slugs_); ++index) {
    if (input.clicks(slugs_[index].box)) return index;
  }
  if (!pressed.action && !(input.click && input.click->y > kBoardBottom)) return std::nullopt;
  if (aimed_ < 0) events.add(StudyEvent::not_aimed, arcade_.paddle.box());
  return aimed();
}

void StudyWords::await_choice(const Input& input, const Input& pressed, Events& events) {
  steer(input, pressed, events);
  carry_ball();
  const std::optional<int> choice = choice_in(input, pressed, events);
  if (!choice) return;
  drill_.answer(*choice);
  aimed_ = *choice;
  holds_trigger_ = pressed.action && input.typed == 0;
  enter(Phase::flying);
  court::ArcadeBall& live = arcade_.rally.balls.front();
  live.is_held = false;
  live.ball.set_velocity((slugs_[aimed_].mark - live.ball.center()) * (1.0 / kFlightTicks));
  events.add(court::EventType::serve, live.ball.circle().bounds());
}

void StudyWords::fly(Events& events) {
  court::Ball& ball = arcade_.rally.balls.front().ball;
  const AnswerSlug slug = slugs_[turn().chosen];
  ball.begin_tick();
  ball.set_velocity((slug.mark - ball.center()) * (1.0 / std::max(1, kFlightTicks - ticks_ + 1)));
  if (ticks_ < kFlightTicks) return ball.move();

  shown_streak_ = drill_.streak();
  if (turn().chosen != turn().right) {
    ball.place(slug.mark);
    enter(Phase::correcting);
    events.add(StudyEvent::wrong, slug.box);
    return;
  }
  enter(Phase::bursting);
  lay_board();
  Event& event = events.add(StudyEvent::right, slug.box);
  event.points = kAnswerPoints * std::min(shown_streak_, kTopStreak);
  event.streak = shown_streak_;
  event.text = card().answer;
  arcade_.score += event.points;
  begin_burst(arcade_, slug.mark, shown_streak_, events);
}

void StudyWords::play_burst(const Input& input, Events& events) {
  const bool has_bricks = step_burst(arcade_, input, events);
  const int ticks_left = burst_length() - ticks_;
  if (has_bricks && ticks_left > 0) return;
  if (!has_bricks) {
    arcade_.score += kClearPoints;
    events.add(StudyEvent::wall_cleared, wall_box(*field_)).points = kClearPoints;
    if (ticks_left >= kLeastTicksForWall) return lay_another_wall();
  }
  for (const court::ArcadeBall& live : arcade_.rally.balls) {
    events.add(StudyEvent::ball_spent, live.ball.circle().bounds());
  }
  if (drill_.remaining() == 0) return enter(Phase::done);
  ask();
}

Status StudyWords::status() const {
  if (phase_ == Phase::done) return Status::won;
  return phase_ == Phase::flying || phase_ == Phase::bursting ? Status::playing : Status::ready;
}

Summary StudyWords::summary() const {
  const std::int64_t cards = std::ssize(sitting().questions);
  return {.tallies = {{"score", arcade_.score},
                      {"asked", std::ssize(attempts())},
                      {"right", cards - drill_.remaining()}},
          .remaining = drill_.remaining(),
          .variant = counted(cards, "card", "cards")};
}

Offer StudyWords::offer() const {
  Offer offer{.prompt = phase_ == Phase::done ? "" : card().prompt};
  if (phase_ != Phase::asking) return offer;
  for (int index = 0; index < std::ssize(slugs_); ++index) {
    offer.choices.push_back({turn().answers[index], "", {.typed = static_cast<char>('1' + index)}});
  }
  return offer;
}

void StudyWords::observe(JsonWriter& out) const {
  arcade_.observe(out);
  out.whole("streak", drill_.streak());
}

// It takes a moment over each question, so that a watcher can read it.
Input StudyWords::autoplay() const {
  if (phase_ == Phase::bursting) return {.aim = court::autoplay(arcade_, seed_).aim};
  if (phase_ == Phase::correcting) return {.action = can_go_on() && !presses_.is_action_held()};
  if (phase_ != Phase::asking || ticks_ < ticks_in(0.75)) return {};
  const double way = slugs_[turn().right].mark.x - steered_x(0);
  if (std::abs(way) > 1 || aimed_ != turn().right) {
    return {.aim = Spot::nearest({steered_x(0) + std::clamp(way, -5.0, 5.0), 0}).x};
  }
  return {.action = ticks_ >= ticks_in(1.5) && !presses_.is_action_held()};
}

void StudyWords::fields(Fields& state) {
  drill_.fields(state);
  state.choice("phase", phase_, Phase::done);
  state.integer("phase_ticks", ticks_, 0, kLongestPhase);
  const bool is_right = !attempts().empty() && attempts().back().is_right;
  state.require(is_unanswered() ? drill_.remaining() > 0 : !attempts().empty(),
                "the phase has no question");
  state.require(
      is_unanswered() || phase_ == Phase::flying || is_right == (phase_ != Phase::correcting),
      "the phase does not follow from the last answer");
  state.require(phase_ != Phase::done || drill_.remaining() == 0, "cards remain");
  state.integer("streak", shown_streak_, 0, drill_.best_streak());
  state.integer("walls", walls_cleared_, 0, kLongestPhase);
  if (state.is_loading()) lay_board();
  state.integer("aimed", aimed_, -1, static_cast<int>(slugs_.size()) - 1);
  state.flag("glides", glides_);
  state.require(!glides_ || aimed_ >= 0, "the paddle glides to no answer");
  presses_.fields(state);
  state.flag("trigger", holds_trigger_);
  state.integer("since_press", ticks_since_press_, 0, kDrumming);
  state.integer("since_digit", ticks_since_digit_, 0, kDrumming);
  arcade_.fields(state);
}

}  // namespace broadside::words
