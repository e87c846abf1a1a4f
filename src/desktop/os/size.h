// The size of a window, a screenshot or an image, in pixels. The default is a screenshot's.
#pragma once

namespace broadside::desktop {

struct Size {
  int width = 800;
  int height = 600;
};

}  // namespace broadside::desktop
