#include "games/words/rules/classic_rules.h"

#include "court/rules/autoplayer.h"

namespace broadside::words {
namespace {

// Flipping signs alone can orbit for ever, so a ball that breaks nothing for this long comes back.
constexpr int kMaxIdleTicks = ticks_in(30);

}  // namespace

ClassicWords::ClassicWords(const Setup& setup)
    : WordBreaker(setup), classic_(empty_court(), first_paddle(), kBallRadius) {
  begin_level(setup.level);
}

void ClassicWords::lay(std::vector<court::Brick> bricks) {
  classic_.wall = court::Wall(std::move(bricks));
  return_to_middle();
}

void ClassicWords::return_to_middle() {
  classic_.paddle.reset_to_center();
  classic_.ball.reset_to_paddle(classic_.paddle);
  classic_.idle_ticks = classic_.streak = 0;
}

void ClassicWords::serve(Events& events) {
  classic_.ball.set_random_direction_speed(classic_.random);
  events.add(court::EventType::serve, classic_.ball.circle().bounds());
}

court::Outcome ClassicWords::play_rally(const Input& input, Events& events) {
  ++record_.ticks;
  const court::Outcome outcome = classic_.step(input, events);
  if (outcome == court::Outcome::rally && classic_.idle_ticks < kMaxIdleTicks) return outcome;
  return_to_middle();
  return outcome == court::Outcome::rally ? court::Outcome::stalled : outcome;
}

void ClassicWords::court_fields(Fields& state) {
  classic_.fields(state);
  // With short words, classic rules never show it.
  if (has_every_word()) record_.fields(state);
}

Input ClassicWords::autoplay_rally() const {
  return court::autoplay(classic_, seed());
}

}  // namespace broadside::words
