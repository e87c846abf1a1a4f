#include "draw/painting/text_fit.h"

namespace broadside {
namespace {

// From the middle of a line of capitals and lower case down to its baseline, in ems.
constexpr double kBaselineDrop = 0.32;
// Letters are narrowed this far before they also get smaller.
constexpr double kNarrowest = 0.8;

}  // namespace

LineFit fit_line(const LineMeasures& line, double width, double height, Align align) {
  const double fits_across = width / std::max(line.length, 1.0);
  const double fits_down = height / std::max(line.above + line.below, 1.0);
  const double down = std::min({1.0, fits_across / kNarrowest, fits_down});
  const double across = std::min(down, fits_across);
  const double left = (width - line.length * across) * static_cast<int>(align) / 2;
  // A script with tall or deep letters moves off the usual baseline to stay inside.
  const double usual = std::round(height / 2 + line.em * kBaselineDrop * down);
  const double baseline = std::max(line.above * down, std::min(usual, height - line.below * down));
  return {across, down, std::round(left), baseline};
}

}  // namespace broadside
