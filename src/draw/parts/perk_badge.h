// A perk's icon on its disc, as the field, the hud and the menus all show it.
#pragma once

#include <string_view>

#include "draw/display_list.h"
#include "game/perk_info.h"

namespace broadside {

struct PerkBadge {
  // In a square from -10 to 10: "M x y x y…" is a line through those points, "O x y r" a ring, and
  // "D x y r" a dot.
  std::string_view icon;
  Colour colour;
  int level = 0;        // a pip for each
  double charge = 0;    // from 0 to 1, as an arc around it
  bool is_lit = false;  // the perk has just acted
};

Colour colour_of(PerkFamily family);

// `size` is its width.
void draw_perk_badge(DisplayList& list, const PerkBadge& badge, Vec center, double size);

}  // namespace broadside
