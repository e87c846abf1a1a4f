// What Word Breaker's modes share: the book, the lives box and START.
#pragma once

#include "court/rules/brick_game.h"
#include "games/words/content/book.h"
#include "games/words/rules/lives_box.h"

namespace broadside::words {

inline constexpr double kBallRadius = 5;
inline constexpr Rect kStartButton = kBottomLeftButton;

class WordBreaker : public court::BrickGame {
 public:
  void fields(Fields& state) final;
  Summary summary() const final;
  Input autoplay() const final;

  const std::string& title() const { return title_; }
  const LivesBox& lives_box() const { return lives_box_; }

 protected:
  // Each mode calls begin_level(setup.level) once it has a court.
  explicit WordBreaker(const Setup& setup) : WordBreaker(setup, Book(setup.content.text)) {}

  static court::Court empty_court(const Setup& setup) { return {kField, Random(setup.seed)}; }
  static court::Paddle first_paddle() { return {kField, 500, 100, 10}; }
  std::uint64_t seed() const { return seed_; }

 private:
  WordBreaker(const Setup& setup, Book book);

  void lay_level(int level) final;
  court::Outcome await_serve(const Input& input, const Input& pressed, Events& events) final;

  // What each mode supplies, besides its rally.
  virtual void set_lives(int lives) = 0;
  virtual void lay(std::vector<court::Brick> bricks) = 0;
  virtual bool serves_at_any_click() const = 0;  // once the lives are fixed
  virtual void serve(Events& events) = 0;
  virtual void court_fields(Fields& state) = 0;
  virtual Input autoplay_rally() const = 0;

  Book book_;
  std::string title_;
  std::uint64_t seed_;
  LivesBox lives_box_;
};

}  // namespace broadside::words
