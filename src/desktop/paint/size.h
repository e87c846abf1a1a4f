// The size of a window or a screenshot.
#pragma once

namespace broadside::desktop {

struct Size {
  int width = 800;
  int height = 600;
};

}  // namespace broadside::desktop
