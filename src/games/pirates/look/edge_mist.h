// Ships come and go at the sides of the field. Where the sea shows beyond those, they fade there.
#pragma once

#include "draw/view.h"

namespace broadside::pirates {

class EdgeMist {
 public:
  explicit EdgeMist(const Framing& framing);

  // Whether any of `bounds` is in it, or beyond.
  bool touches(const Rect& bounds) const;
  // Adds an upright stamp, fading to nothing at the field's sides.
  void add(DisplayList& list, const Stamp& stamp, const Rect& clip) const;
  // A head is whole while its middle is on the field, and gone once none of it can be hit.
  double opacity_of(const Circle& head) const;

 private:
  bool is_there_;
};

}  // namespace broadside::pirates
