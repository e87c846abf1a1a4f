// What a build puts on the field: its perks' signs, their shots and prizes, and the combo.
#pragma once

#include "draw/parts/perk_badge.h"
#include "draw/view.h"
#include "run/look/style.h"
#include "run/rules/run.h"

namespace broadside::run {

// The signs of every perk in one frame, each drawn in its turn.
class BuildSigns {
 public:
  BuildSigns(const Run& run, const View& view, const Style& style);

  void draw_under_bricks(DisplayList& list) const;
  void draw_on_bricks(DisplayList& list) const;
  void draw_on_paddles(DisplayList& list) const;

 private:
  struct Owned {
    const Perk* perk = nullptr;
    Sign sign;
  };

  void draw_badge_on(DisplayList& list, const Perk& perk, const Rect& brick, int earlier) const;

  const Run& run_;
  const View& view_;
  const Style& style_;
  std::vector<Owned> signs_;
};

void draw_motes(DisplayList& list, const View& view, const Run& run);
// Large and faint, where the player is looking.
void draw_combo(DisplayList& list, const View& view, const Run& run);

}  // namespace broadside::run
