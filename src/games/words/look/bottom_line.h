// The line along the bottom: the lives, typed and then fixed, the score and the message.
#pragma once

#include <cstdint>
#include <string>

#include "draw/parts/field_controls.h"
#include "game/game.h"
#include "games/words/rules/lives_box.h"

namespace broadside::words {

class BottomLine {
 public:
  // `lives_box` must outlive it.
  explicit BottomLine(const LivesBox& lives_box);

  void update_lives(int lives);
  void update_score(std::int64_t score);

  // When the game is over, `message` takes the place of the lives.
  void draw(DisplayList& list, Status status, const std::string& message, Colour colour) const;

 private:
  const LivesBox& lives_box_;
  Label life_caption_;
  Label lives_;
  Label score_caption_;
  Label score_;
};

}  // namespace broadside::words
