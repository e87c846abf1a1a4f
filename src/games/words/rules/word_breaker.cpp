#include "games/words/rules/word_breaker.h"

#include "core/text/strings.h"

namespace broadside::words {
namespace {

// After a card, so that a double click does not serve a page that has not been seen.
constexpr int kPageGlimpse = ticks_in(0.4);

}  // namespace

WordBreaker::WordBreaker(const Setup& setup, std::shared_ptr<const Book> book)
    : BrickGame(setup.level, book->pages(), 0),
      field_(&field_for(setup)),
      book_(std::move(book)),
      title_(setup.content.title),
      seed_(setup.seed),
      lives_box_(setup.options.at("lives")) {
  book_->require_page(setup.level);
}

void WordBreaker::lay_level(int level) {
  cleared_page_ = is_reading_ ? book_->lay_page(level - 1) : Page{};
  page_ = book_->lay_page(level);
  lay(page_.bricks);
  if (!lives_box_.is_fixed()) set_lives(lives_box_.value().value_or(0));
}

court::Outcome WordBreaker::await_serve(const Input& input, const Input& pressed, Events& events) {
  if (!is_reading_) steer_before_serve(input, events);
  const bool has_turned_page =
      has_every_word() && wait_reason() == court::WaitReason::level_cleared;
  if (has_turned_page && !lets_serve(pressed)) return court::Outcome::waiting;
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
  if (has_turned_page) record_ = {};
  serve(events);
  return court::Outcome::rally;
}

// One fresh press puts the card away, and only another serves.
bool WordBreaker::lets_serve(const Input& pressed) {
  if (!pressed.action && !pressed.click) return false;
  if (!is_reading_) return flow_.waited_ticks >= kPageGlimpse;
  if (can_leave_card()) {
    is_reading_ = false;
    flow_.waited_ticks = 0;
  }
  return false;
}

court::Outcome WordBreaker::play(const Input& input, Events& events) {
  const std::size_t first = events.all().size();
  const court::Outcome outcome = play_rally(input, events);
  record_.note(events, first);
  is_reading_ = has_every_word() && outcome == court::Outcome::cleared && level() < levels();
  return outcome;
}

const Page* WordBreaker::page_on_card() const {
  if (is_reading_) return &cleared_page_;
  return has_every_word() && status() == Status::won ? &page_ : nullptr;
}

Summary WordBreaker::summary() const {
  Summary summary = BrickGame::summary();
  const std::optional<int> lives = lives_box_.value();
  summary.variant = counted(lives.value_or(0), "life", "lives");
  if (lives) summary.chosen["lives"] = std::to_string(*lives);
  return summary;
}

std::int64_t WordBreaker::content_before(int level) const {
  return static_cast<std::int64_t>(book_->bytes_before(std::clamp(level, 1, levels())));
}

Input WordBreaker::autoplay() const {
  if (status() != Status::ready) return autoplay_rally();
  return lives_box_.value() ? press_to_serve() : Input{.lift = -1};
}

void WordBreaker::fields(Fields& state) {
  state.integer("page", flow_.level, 1, levels());
  if (has_every_word()) state.flag("card", is_reading_);
  state.require(!is_reading_ || level() > 1, "no card comes before the first page");
  if (state.is_loading()) begin_level(flow_.level);
  state.choice("status", flow_.status, Status::lost);
  state.choice("notice", flow_.wait_reason, court::WaitReason::level_cleared);
  state.require(!is_reading_ || (status() == Status::ready &&
                                 wait_reason() == court::WaitReason::level_cleared),
                "a card shows only after a cleared page");
  state.integer("waited", flow_.waited_ticks, 0, court::kServeWait);
  flow_.presses.fields(state);
  lives_box_.fields(state);
  court_fields(state);
}

}  // namespace broadside::words
