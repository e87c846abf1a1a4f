// A small picture of a game, which its autoplayer can bring to life.
#pragma once

#include "replay/match.h"
#include "shell/clock.h"
#include "shell/effects/match_view.h"

namespace broadside::shell {

class Preview {
 public:
  Preview(const GameKind& kind, Setup setup, Unicode& unicode)
      : match_(kind, std::move(setup)), view_(unicode) {}

  const Match& match() const { return match_; }

  // When the game ends, it begins again with the next seed.
  void advance(double seconds);
  // The whole field, with scenery to fill `box`.
  void draw(DisplayList& list, const Rect& box, const Settings& settings, const Dress& dress = {});

 private:
  Match match_;
  MatchView view_;
  Clock clock_;
};

}  // namespace broadside::shell
