// Where ships and ghosts may be put.
#pragma once

#include <vector>

#include "games/pirates/content/scene.h"

namespace broadside::editors {

Vec whole_units(Vec point);
// Where the origin of a ship with that extent may be put, on the field.
Rect waters_of(const pirates::SceneShip& ship, const Rect& extent);
// Where a ghost's head may be put, about the ship's origin.
Rect posts_of(pirates::Rig rig);
// The point of a grid over `area` that is farthest from all that is `taken`.
Vec roomiest(const Rect& area, const std::vector<Vec>& taken);

}  // namespace broadside::editors
