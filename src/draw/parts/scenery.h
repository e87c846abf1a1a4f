// Still scenery that runs to the edges of the screen.
#pragma once

#include <functional>
#include <string>

#include "draw/view.h"

namespace broadside {

// Paints what belongs in `area`, and may go over its edges. It must give the same picture wherever
// two areas meet, so that resizing a window only uncovers more.
using ScenerySketch = std::function<void(DisplayList& list, const Rect& area)>;

// Fills all that is visible with stamps of `sketch`, which runs again only when that changes. No
// bitmap is kept of `hole`, which the caller covers. Far from the field there is only `beyond`.
void draw_scenery(DisplayList& list, const View& view, const std::string& name, Colour beyond,
                  const ScenerySketch& sketch, const std::optional<Rect>& hole = {});

}  // namespace broadside
