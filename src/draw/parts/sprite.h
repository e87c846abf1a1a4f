// A picture from an image file, at a place on the field.
#pragma once

#include <string>
#include <string_view>

#include "draw/display_list.h"

namespace broadside {

class Sprite {
 public:
  // `image` is a file's name in the theme, without its ending. It must outlive the sprite.
  constexpr Sprite(std::string_view image, const Rect& bounds) : image_(image), bounds_(bounds) {}

  constexpr const Rect& bounds() const { return bounds_; }

  void draw(DisplayList& list, double opacity = 1) const {
    list.add(Image{std::string(image_), bounds(), opacity});
  }

 private:
  std::string_view image_;
  Rect bounds_;
};

}  // namespace broadside
