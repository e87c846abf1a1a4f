// The course of a game of Word Breaker under either rules: lives, serves, pages and the end.
#pragma once

#include "court/rules/court.h"
#include "game/game_kind.h"
#include "games/words/content/book.h"
#include "games/words/look/hud.h"

namespace broadside::words {

inline constexpr double kBallRadius = 5;

std::unique_ptr<Game> start_classic(const Setup& setup);
std::unique_ptr<Game> start_arcade(const Setup& setup);

class WordBreaker : public Game {
 public:
  void step(const Input& input, Events& events) final;
  void fields(Fields& state) final;
  Status status() const final { return status_; }
  Summary summary() const final;
  Observation observe() const final;
  void draw(DisplayList& list, const View& view) const final;
  Input autoplay() const final;

 protected:
  // Why the game is waiting for a serve.
  enum class Notice { none, bad_lives, life_lost, ball_idle, page_cleared };

  // Each kind of rules calls turn_to(setup.level) once it has a court.
  explicit WordBreaker(const Setup& setup);

  static court::Court empty_court(const Setup& setup);
  void turn_to(int page);
  void wait_for_serve(Notice notice);

  int page() const { return page_; }
  std::uint64_t seed() const { return seed_; }
  bool has_just_cleared_page() const {
    return status_ == Status::won || notice_ == Notice::page_cleared;
  }

 private:
  // What the two kinds of rules each supply.
  virtual court::Court& court() = 0;
  virtual const court::Court& court() const = 0;
  virtual void lay(std::vector<court::Brick> bricks) = 0;
  virtual bool serves_at_any_click() const = 0;  // once the lives are fixed
  virtual void serve(Events& events) = 0;
  virtual court::Outcome play(const Input& input, Events& events) = 0;
  virtual void play_fields(Fields& state) = 0;
  virtual Observation observe_play() const = 0;
  virtual void draw_play(DisplayList& list, const View& view) const = 0;
  virtual Input autoplay_rally() const = 0;

  void await_start(const Input& input, const Input& pressed, Events& events);
  void finish_page(Events& events);
  void update_hud();
  std::string message() const;

  Book book_;
  std::string title_;
  std::uint64_t seed_;
  Hud hud_;
  Presses presses_;
  Status status_ = Status::ready;
  Notice notice_ = Notice::none;
  int page_ = 1;
  int waited_ticks_ = 0;  // for this serve; only the autoplayer cares
};

}  // namespace broadside::words
