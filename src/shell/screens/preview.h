// A small picture of a game, which its autoplayer can bring to life.
#pragma once

#include "shell/clock.h"
#include "shell/match.h"
#include "shell/stage.h"

namespace broadside::shell {

class Preview {
 public:
  Preview(const GameKind& kind, Setup setup, Unicode& unicode)
      : match_(kind, std::move(setup)), stage_(unicode) {}

  const Match& match() const { return match_; }

  // When the game ends, it begins again with the next seed.
  void advance(double seconds);
  // `box` has the field's proportions.
  void draw(DisplayList& list, const Rect& box, const Settings& settings);

 private:
  Match match_;
  Stage stage_;
  Clock clock_;
  DisplayList full_size_;
};

}  // namespace broadside::shell
