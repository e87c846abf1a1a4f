#include "games/words/rules/word_breaker.h"

#include "core/error.h"
#include "core/strings.h"
#include "game/ticks.h"
#include "games/words/look/parts.h"

namespace broadside::words {

WordBreaker::WordBreaker(const Setup& setup)
    : book_(setup.content.text),
      title_(setup.content.title),
      seed_(setup.seed),
      hud_(setup.options.at("lives")) {
  if (setup.level > book_.pages()) {
    throw Error("there is no page {}; the text has {}", setup.level,
                counted(book_.pages(), "page", "pages"));
  }
}

court::Court WordBreaker::empty_court(const Setup& setup) {
  return {kField, court::Paddle(kField, 500, 100, 10), Random(setup.seed)};
}

void WordBreaker::turn_to(int page) {
  page_ = page;
  lay(book_.lay_page(page));
  if (!hud_.has_fixed_lives()) court().lives = hud_.typed_lives().value_or(0);
}

void WordBreaker::wait_for_serve(Notice notice) {
  status_ = Status::ready;
  notice_ = notice;
  waited_ticks_ = 0;
}

void WordBreaker::step(const Input& input, Events& events) {
  if (status_ == Status::ready) return await_start(input, presses_.fresh(input), events);

  presses_.note(input);
  const std::size_t events_before = events.size();
  const court::Outcome outcome = play(input, events);
  if (events.size() != events_before) update_hud();
  if (outcome == court::Outcome::cleared) finish_page(events);
  if (outcome != court::Outcome::life_lost) return;
  wait_for_serve(Notice::life_lost);
  if (court().lives > 0) return;
  status_ = Status::lost;
  events.push_back({Event::Kind::lost});
}

void WordBreaker::await_start(const Input& input, const Input& pressed, Events& events) {
  waited_ticks_ = std::min(waited_ticks_ + 1, court::kServeWait);
  const bool is_clicked = hud_.start_button().is_clicked(input) ||
                          (input.click && hud_.has_fixed_lives() && serves_at_any_click());
  if (!hud_.has_fixed_lives()) {
    hud_.type_lives(pressed);
    court().lives = hud_.typed_lives().value_or(0);
    if ((pressed.action || is_clicked) && !hud_.fix_lives()) {
      notice_ = Notice::bad_lives;
      events.push_back({Event::Kind::refuse});
    }
  }
  if (!hud_.has_fixed_lives() || !(input.action || is_clicked)) return;
  status_ = Status::playing;
  notice_ = Notice::none;
  update_hud();
  serve(events);
}

void WordBreaker::finish_page(Events& events) {
  events.push_back({.kind = Event::Kind::level, .level = page_});
  if (page_ == book_.pages()) {
    status_ = Status::won;
    events.push_back({Event::Kind::won});
    return;
  }
  turn_to(page_ + 1);
  wait_for_serve(Notice::page_cleared);
}

void WordBreaker::update_hud() {
  hud_.update_lives(court().lives);
  hud_.update_score(court().score);
}

std::string WordBreaker::message() const {
  if (status_ == Status::won) return "You win! Every word is down.";
  if (status_ == Status::lost) return "Game over: no lives left.";
  switch (notice_) {
    case Notice::bad_lives:
      return "Lives must be a whole number from 1 to 99.";
    case Notice::life_lost:
      return fmt::format("Ball lost! {} left.", counted(court().lives, "life", "lives"));
    case Notice::ball_idle:
      return "Nothing broke for 30 seconds, so here is a free serve.";
    case Notice::page_cleared:
      return fmt::format("Page {} is clear. On to page {}.", page_ - 1, page_);
    case Notice::none:
      break;
  }
  return "";
}

Summary WordBreaker::summary() const {
  Summary summary = court().summary(page_, book_.pages());
  summary.variant = counted(hud_.typed_lives().value_or(0), "life", "lives");
  if (const auto lives = hud_.typed_lives()) summary.chosen["lives"] = std::to_string(*lives);
  return summary;
}

Observation WordBreaker::observe() const {
  Observation seen = observe_play();
  if (status_ == Status::ready) seen.buttons.push_back(hud_.start_button());
  seen.message = message();
  return seen;
}

void WordBreaker::draw(DisplayList& list, const View& view) const {
  list.add(Box{kField, kBlack});
  draw_running_head(list, title_, page_, book_.pages());
  hud_.draw(list, view, status_, message());
  draw_play(list, view);
  if (!hud_.has_fixed_lives()) draw_first_hint(list);
  if (is_over(status_)) draw_final_score(list, status_ == Status::won, court().score);
}

Input WordBreaker::autoplay() const {
  if (status_ != Status::ready) return autoplay_rally();
  if (!hud_.typed_lives()) return {.lift = -1};
  return {.action = waited_ticks_ == court::kServeWait && !presses_.is_action_held()};
}

void WordBreaker::fields(Fields& state) {
  state.integer("page", page_, 1, book_.pages());
  if (state.is_loading()) turn_to(page_);
  state.choice("status", status_, Status::lost);
  state.choice("notice", notice_, Notice::page_cleared);
  state.integer("waited", waited_ticks_, 0, court::kServeWait);
  presses_.fields(state);
  hud_.fields(state);
  play_fields(state);
  if (state.is_loading()) update_hud();
}

}  // namespace broadside::words
