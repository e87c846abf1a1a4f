#include "games/words/rules/word_breaker.h"

#include "core/strings.h"

namespace broadside::words {

WordBreaker::WordBreaker(const Setup& setup, Book book)
    : BrickGame(book.pages(), 0),
      book_(std::move(book)),
      title_(setup.content.title),
      seed_(setup.seed),
      lives_box_(setup.options.at("lives")) {
  book_.require_page(setup.level);
}

void WordBreaker::lay_level(int level) {
  lay(book_.lay_page(level));
  if (!lives_box_.is_fixed()) set_lives(lives_box_.value().value_or(0));
}

court::Outcome WordBreaker::await_serve(const Input& input, const Input& pressed, Events& events) {
  const bool is_clicked =
      input.clicks(kStartButton) || (input.click && lives_box_.is_fixed() && serves_at_any_click());
  if (!lives_box_.is_fixed()) {
    lives_box_.take(pressed);
    set_lives(lives_box_.value().value_or(0));
    if ((pressed.action || is_clicked) && !lives_box_.fix()) {
      flow_.wait_reason = court::WaitReason::refused;
      events.add(court::EventType::serve_refused);
    }
  }
  if (!lives_box_.is_fixed() || !(input.action || is_clicked)) return court::Outcome::waiting;
  serve(events);
  return court::Outcome::rally;
}

Summary WordBreaker::summary() const {
  Summary summary = BrickGame::summary();
  const std::optional<int> lives = lives_box_.value();
  summary.variant = counted(lives.value_or(0), "life", "lives");
  if (lives) summary.chosen["lives"] = std::to_string(*lives);
  return summary;
}

Input WordBreaker::autoplay() const {
  if (status() != Status::ready) return autoplay_rally();
  return lives_box_.value() ? press_to_serve() : Input{.lift = -1};
}

void WordBreaker::fields(Fields& state) {
  state.integer("page", flow_.level, 1, levels());
  if (state.is_loading()) begin_level(flow_.level);
  state.choice("status", flow_.status, Status::lost);
  state.choice("notice", flow_.wait_reason, court::WaitReason::level_cleared);
  state.integer("waited", flow_.waited_ticks, 0, court::kServeWait);
  flow_.presses.fields(state);
  lives_box_.fields(state);
  court_fields(state);
}

}  // namespace broadside::words
