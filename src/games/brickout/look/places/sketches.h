// The picture of each place, in a file of its own. All stand still, so no frame repaints them.
// Between the walls they stay dark, so that bricks and balls stand out.
#pragma once

#include "draw/display_list.h"

namespace broadside::brickout {

void sketch_harbour(DisplayList& list);
void sketch_lagoon(DisplayList& list);
void sketch_gull_rock(DisplayList& list);
void sketch_coral_deep(DisplayList& list);
void sketch_cape(DisplayList& list);
void sketch_ember_isle(DisplayList& list);
void sketch_northern_ice(DisplayList& list);
void sketch_shoal(DisplayList& list);
// The harbour again, at sunrise.
void sketch_homecoming(DisplayList& list);

}  // namespace broadside::brickout
