// Every brick and bonus that can be painted, and what each does.
#pragma once

#include <string>
#include <vector>

#include "draw/hud.h"
#include "editors/levels/grid_edits.h"

namespace broadside::editors {

// In the order that they are offered.
std::vector<Brush> brushes_for(Brush::Layer layer);
// Neither takes a brush that erases.
std::string image_for(Brush brush);
Legend legend_for(Brush brush);

}  // namespace broadside::editors
