// What Word Breaker's modes share: the book, the lives box, START and the card after a page.
#pragma once

#include "court/rules/brick_game.h"
#include "games/words/content/book.h"
#include "games/words/rules/field.h"
#include "games/words/rules/lives_box.h"
#include "games/words/rules/page_record.h"

namespace broadside::words {

inline constexpr Rect kStartButton = kBottomLeftButton;

class WordBreaker : public court::BrickGame {
 public:
  void fields(Fields& state) final;
  Summary summary() const final;
  Input autoplay() const final;
  std::int64_t content_before(int level) const final;

  const Field& field() const { return *field_; }
  const std::string& title() const { return title_; }
  const LivesBox& lives_box() const { return lives_box_; }
  const Book& book() const { return *book_; }
  bool has_every_word() const { return book_->rule() == WordRule::all; }
  // As it was laid.
  const Page& page() const { return page_; }
  // Of the page in play, and of a cleared one until the next serve.
  const PageRecord& record() const { return record_; }

  // With every word, a cleared page stays on show as a card until the player goes on. Null at
  // other times.
  const Page* page_on_card() const;
  // The number of the page that is on show, as a wall or as a card.
  int shown_page() const { return is_reading_ ? level() - 1 : level(); }
  // A card cannot be put away in its first moment, when a press may be meant for the rally.
  bool can_leave_card() const { return is_reading_ && flow_.waited_ticks == court::kServeWait; }

 protected:
  // Each mode calls begin_level(setup.level) once it has a court.
  explicit WordBreaker(const Setup& setup)
      : WordBreaker(setup, open_book(setup.content.text, field_for(setup).page)) {}

  court::Court empty_court() const { return {field_->walls, Random(seed_)}; }
  court::Paddle first_paddle() const { return first_paddle_on(*field_); }
  std::uint64_t seed() const { return seed_; }
  void set_seed(std::uint64_t seed) { seed_ = seed; }

  PageRecord record_;

 private:
  WordBreaker(const Setup& setup, std::shared_ptr<const Book> book);

  void lay_level(int level) final;
  court::Outcome await_serve(const Input& input, const Input& pressed, Events& events) final;
  court::Outcome play(const Input& input, Events& events) final;
  bool lets_serve(const Input& pressed);

  // What each mode supplies.
  virtual void set_lives(int lives) = 0;
  virtual void lay(std::vector<court::Brick> bricks) = 0;
  virtual bool serves_at_any_click() const = 0;  // once the lives are fixed
  virtual void steer_before_serve(const Input& /*input*/, Events& /*events*/) {}
  virtual void serve(Events& events) = 0;
  virtual court::Outcome play_rally(const Input& input, Events& events) = 0;
  virtual void court_fields(Fields& state) = 0;
  virtual Input autoplay_rally() const = 0;

  const Field* field_;
  std::shared_ptr<const Book> book_;
  Page page_;
  Page cleared_page_;        // while it is being read
  bool is_reading_ = false;  // the card of the page before this one
  std::string title_;
  std::uint64_t seed_;
  LivesBox lives_box_;
};

}  // namespace broadside::words
