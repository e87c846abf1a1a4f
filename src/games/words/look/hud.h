// The line along the bottom: the lives, typed and then fixed, the score, the message and START.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "draw/widgets.h"
#include "game/game.h"

namespace broadside::words {

class Hud {
 public:
  explicit Hud(const std::string& lives_text);

  // Until the lives are fixed. `pressed` holds fresh presses only.
  void type_lives(const Input& pressed) { entry_.take(pressed); }
  // Turns the box into fixed text and returns the number in it; or, if there is no number of
  // lives there, selects what is and returns nothing.
  std::optional<int> fix_lives();
  bool has_fixed_lives() const { return is_fixed_; }
  // What was typed, for as long as the game lasts.
  std::optional<int> typed_lives() const { return entry_.value(); }

  void update_lives(int lives);
  void update_score(std::int64_t score);

  const Button& start_button() const { return start_; }

  // When the game is over, `message` takes the place of the lives.
  void draw(DisplayList& list, const View& view, Status status, const std::string& message) const;
  void fields(Fields& state);

 private:
  Label life_caption_;
  Entry entry_;
  Label lives_;
  Label score_caption_;
  Label score_;
  Button start_;
  bool is_fixed_ = false;
};

}  // namespace broadside::words
