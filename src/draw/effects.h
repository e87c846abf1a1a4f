// The short animations that a look can start when something happens. The shell runs them.
#pragma once

#include <string>

#include "core/geometry.h"
#include "draw/palette.h"

namespace broadside {

// Sizes are in field units. Under reduced motion only points and captions show.
class Effects {
 public:
  virtual ~Effects() = default;

  // `speed` is in units a second.
  virtual void chips(const Rect& area, Colour colour, int count, double speed, double size) = 0;
  // The letters of `word` fall out of `area`.
  virtual void letters(const Rect& area, Colour colour, const std::string& word) = 0;
  virtual void ring(Vec center, Colour colour, double radius, double seconds) = 0;
  virtual void flash(Vec center, Colour colour, double radius, double seconds) = 0;
  virtual void lightning(Vec target) = 0;
  virtual void arc(Vec from, Vec to, Colour colour) = 0;
  virtual void shake() = 0;

  // Points won close together add up in one caption.
  virtual void points(Vec at, int points) = 0;
  // These two float above `at`, clear of other captions.
  virtual void points_above(Vec at, Colour colour, int points) = 0;
  virtual void caption(Vec at, Colour colour, double size, const std::string& text) = 0;
};

}  // namespace broadside
