// The course of a run in either brick game: eight boards, with a choice of perks between them.
#pragma once

#include "court/rules/brick_game.h"
#include "run/rules/offers.h"

namespace broadside::run {

// Where a click makes each choice. Typing 1, 2 or 3 also takes a perk.
inline constexpr Rect kSkipButton = kBottomLeftButton;
inline constexpr Rect kRerollButton = kBottomRightButtons;
constexpr Rect choice_box(int place) {
  return {100, 150.0 + 100 * place, 600, 90};
}

class RunGame : public court::BrickGame {
 public:
  void fields(Fields& state) final;
  Summary summary() const final;
  void observe(JsonWriter& out) const final;
  Input autoplay() const final;
  Offer offer() const final;
  std::vector<std::string_view> feats() const final;
  int players() const final { return run_.arcade.players(); }
  const court::Arcade& court() const final { return run_.arcade; }
  const court::Paddle& paddle(int player) const final { return run_.arcade.paddle_of(player); }

  const Run& run() const { return run_; }
  // Empty unless the player is choosing.
  const Pool& offered() const { return offered_; }
  // A board that costs no ball earns one.
  int rerolls() const { return rerolls_; }
  std::int64_t points_for_skipping() const;
  // Its date, if it is a daily run.
  std::optional<int> daily() const;
  // False on boards of a few bricks, where feats would be too easy. It changes nothing in play.
  bool earns_feats() const;

 protected:
  // `perks` must outlive the game. The game's own constructor then calls begin_run.
  RunGame(const Setup& setup, const Arena& arena, const Perks& perks);

  void begin_run();
  std::uint64_t seed() const { return seed_; }

 private:
  // The same for the same setup, however the run has gone.
  virtual std::shared_ptr<const Board> make_board(int number) const = 0;

  void lay_level(int level) final;
  court::Outcome await_serve(const Input& input, const Input& pressed, Events& events) final;
  court::Outcome play(const Input& input, Events& events) final;
  void make_offer();
  void choose(const Input& input, Events& events);

  const Perks* perks_;
  Pool pool_;
  std::uint64_t seed_;
  bool is_daily_;
  Run run_;
  Pool offered_;
  int rerolls_ = 0;
  int offers_ = 0;  // made before this board
  bool is_board_open_ = false;
  mutable std::optional<bool> earns_feats_;  // worked out when it is first asked for
};

}  // namespace broadside::run
