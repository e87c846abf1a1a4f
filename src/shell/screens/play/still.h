// One picture of a match as a player would see it, with no app around it.
#pragma once

#include "draw/layout/ruler.h"
#include "draw/layout/screen_shape.h"
#include "shell/effects/match_view.h"
#include "shell/theme/theme_colours.h"

namespace broadside::shell {

// With keys in hand.
class Still {
 public:
  Still(const ScreenShape& shape, Unicode& unicode) : shape_(shape), view_(unicode) {}

  // Call it after each step, so that the picture has its particles.
  void watch(const Match& match) { view_.watch(match); }
  DisplayList draw(const Match& match, Ruler& ruler, const Settings& settings,
                   const ThemeColours& colours = {});

 private:
  ScreenShape shape_;
  MatchView view_;
};

}  // namespace broadside::shell
