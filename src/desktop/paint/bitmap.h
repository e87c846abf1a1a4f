// A finished picture that is kept to be copied, in the form that suits it.
#pragma once

#include "desktop/paint/run_length_image.h"
#include "desktop/paint/surface.h"

namespace broadside::desktop {

class Bitmap {
 public:
  explicit Bitmap(const Surface& argb);

  // With its top left at the whole pixel `at`, inside `cairo`'s clip, which must be one rectangle.
  void paint(cairo_t* cairo, Vec at, double opacity) const;
  // For scenery this makes a new one, which is slow.
  Surface surface() const { return runs_ ? runs_->unpacked() : surface_; }

  friend std::size_t size_in_bytes(const Bitmap& bitmap) {
    return bitmap.runs_ ? bitmap.runs_->bytes() : size_in_bytes(bitmap.surface_);
  }

 private:
  // One or the other.
  Surface surface_;
  std::shared_ptr<const RunLengthImage> runs_;
};

}  // namespace broadside::desktop
