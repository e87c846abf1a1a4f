// What is drawn on the chart of a voyage: the view of each leg, and the course through its levels.
#pragma once

#include "draw/look.h"

namespace broadside::shell {

// A level's mark on the course.
struct Waypoint {
  int level = 1;
  bool is_clear = false;
  bool is_reached = false;  // the level before it is clear, or it is
  bool has_ship = false;
  bool is_marked = false;  // by the focus or the pointer
};

// It takes the whole width of `box`, so that the course joins its neighbours'.
void draw_waypoint(DisplayList& list, const Rect& box, const Waypoint& waypoint);

// The scenery of `level`, shaded where words go. Until it `is_reached` it lies in fog.
void draw_leg_view(DisplayList& list, const Rect& box, const Look& look, int level, bool is_reached,
                   DrawingCache& drawings);

}  // namespace broadside::shell
