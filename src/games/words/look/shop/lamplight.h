// The pool of light on the table. It is worked into each colour, so it costs no layer to paint.
#pragma once

#include "draw/display_list.h"

namespace broadside::words {

class Lamplight {
 public:
  // It falls on the field between `walls`, from a lantern beside the foot of the left one.
  explicit Lamplight(const Rect& walls) : walls_(walls) {}

  // Of the lantern's flame.
  Vec source() const { return {walls_.left - 70, 452}; }
  // How `colour` looks at `place`.
  Colour on(Colour colour, Vec place) const;

 private:
  Rect walls_;
};

}  // namespace broadside::words
