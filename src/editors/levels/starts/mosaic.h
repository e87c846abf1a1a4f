// A picture in bricks.
#pragma once

#include "editors/levels/grid_edits.h"
#include "shell/device.h"

namespace broadside::editors {

// In the eight plain colours, as large as the top 15 rows allow. What is see-through, or of the
// colour that most of its edge has, stays empty.
Level mosaic_of(const shell::SmallPicture& picture);

// The light parts of a picture on black, all in one kind of brick.
Level silhouette_of(const shell::SmallPicture& picture, char symbol);

}  // namespace broadside::editors
