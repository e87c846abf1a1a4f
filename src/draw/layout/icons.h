// Small signs for buttons, drawn in lines.
#pragma once

#include "draw/display_list.h"

namespace broadside {

enum class Icon { left, right, minus, plus, pause, play, slower, faster, tick, bin, search, pen };

// `size` is the side of the square that it fills.
void draw_icon(DisplayList& list, Icon icon, Vec center, double size, Colour colour);

// `size` is from its centre to a point. An unearned star is hollow.
void draw_star(DisplayList& list, Vec center, double size, bool is_earned);

}  // namespace broadside
