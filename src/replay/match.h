// One game from its setup to its end, and the count of its ticks.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "draw/look.h"

namespace broadside {

std::string_view name_of(Status status);

// The buttons that end every game.
Button play_again_button();
Button quit_button();

class Match {
 public:
  // Throws an Error for a setup that cannot be played. `kind` must outlive the match.
  Match(const GameKind& kind, Setup setup);

  const GameKind& kind() const { return *kind_; }
  const Mode& mode() const { return *mode_; }
  // With its version of the rules, and a value for each option of its mode.
  const Setup& setup() const { return setup_; }
  // Those that recordings and links hold.
  Options stored_options() const;
  // With the options that the player has chosen since.
  Setup setup_again() const;
  // Whether those are the ones that it began with.
  bool has_kept_its_options() const { return setup_again().options == setup_.options; }
  const Game& game() const { return *game_; }
  const Look& look() const { return *look_; }
  std::int64_t tick() const { return tick_; }
  bool is_over() const { return broadside::is_over(game_->status()); }

  // The first tally of a game that is over, if it is one to rank.
  std::optional<std::int64_t> result() const;

  // The game must not be over.
  void step(const Input& input) {
    events_.clear();
    game_->step(input, events_);
    ++tick_;
  }
  // Those of the latest step.
  const Events& events() const { return events_; }

  // If loading throws, the match is of no further use.
  void fields(Fields& state);
  // Of all the state, as 16 digits.
  std::string hash();

 private:
  const GameKind* kind_;
  const Mode* mode_;
  Setup setup_;
  std::unique_ptr<Game> game_;
  std::shared_ptr<const Look> look_;
  std::int64_t tick_ = 0;
  Events events_;
};

}  // namespace broadside
