// How one line of text is squeezed into its box. Every painter measures the line, and asks here.
#pragma once

#include "draw/display_list.h"

namespace broadside {

// In pixels.
struct LineMeasures {
  double em = 0;
  double length = 0;
  double above = 0;  // how far its ink reaches from the baseline
  double below = 0;
};

struct LineFit {
  double across = 1;  // how much it is scaled
  double down = 1;
  double left = 0;  // from the corner of its box
  double baseline = 0;
};

LineFit fit_line(const LineMeasures& line, double width, double height, Align align);

}  // namespace broadside
