// Text, shaped by Pango, as masks of coverage.
#pragma once

#include <pango/pangocairo.h>

#include "desktop/paint/surface.h"
#include "draw/display_list.h"
#include "draw/layout/ruler.h"

namespace broadside::desktop {

class TextRenderer final : public Ruler {
 public:
  // Pango starts to load the fonts' index on a thread of its own, so make this early.
  TextRenderer();

  // `text` fitted into a mask of this size. `em` is in pixels.
  Surface render(const Text& text, double em, int width, int height) const;

  Vec measure(const std::string& text, bool is_bold, double width) override;

 private:
  // `width` is in ems; -1 is any.
  PangoLayout* start_layout(const std::string& text, bool is_bold, double width) const;

  Owned<PangoLayout, g_object_unref> layout_;
};

}  // namespace broadside::desktop
