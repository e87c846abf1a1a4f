// The printer's tools, each about its middle.
#pragma once

#include "games/words/look/shop/prop.h"

namespace broadside::words {

// About 70 by 150. It gives the light, so it is never turned or shaded.
void draw_lantern(DisplayList& list, Vec flame);
// A leather pad on a wooden handle, about 60 by 100.
void draw_ink_ball(const Prop& prop);
// A stone with ink spread on it, about 110 by 130.
void draw_ink_slab(const Prop& prop);
// The pot is at the origin, and the quill reaches 120 to its right.
void draw_pot_and_quill(const Prop& prop);
// A pile of printed sheets, about 120 by 160, under a pair of spectacles.
void draw_proofs(const Prop& prop);
// A shallow tray of compartments, full of type.
void draw_type_case(const Prop& prop, int columns, int rows);
// A few pieces that have been left lying about.
void draw_loose_type(const Prop& prop);

}  // namespace broadside::words
