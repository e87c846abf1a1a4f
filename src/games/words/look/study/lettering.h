// Breaks a text into lines that fit a box. A look has no ruler, so widths are estimated, and a
// painter narrows any line that turns out wider.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/display_list.h"

namespace broadside::words {

struct Lettering {
  std::vector<std::string> lines;
  double size = 0;
  double leading = 0;  // from one line to the next

  double height() const { return leading * static_cast<double>(lines.size()); }
  // In bold, in the middle of `box`.
  void draw(DisplayList& list, const Rect& box, Colour colour) const;
};

// At the greatest size that fits `box`, up to `largest`. Nothing if even `smallest` does not.
std::optional<Lettering> fit_lettering(std::string_view text, const Rect& box, double largest,
                                       double smallest);

}  // namespace broadside::words
