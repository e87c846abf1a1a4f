// The places that a voyage passes through, as scenery behind the field.
#pragma once

#include <array>
#include <string_view>

#include "draw/view.h"

namespace broadside::brickout {

struct Place {
  std::string_view name;  // for tr()
  Colour beyond;          // on a screen that reaches past the picture
  void (*sketch)(DisplayList& list) = nullptr;
};

// In the order of the campaign.
extern const std::array<Place, 8> kPlaces;
// Where a voyage ends. It is too bright to play in front of, and has no walls.
extern const Place kHomecoming;

// Places give way to high contrast, and to the background of a theme that the player has chosen.
inline bool shows_places(const View& view) {
  return !view.high_contrast && !view.has_chosen_theme;
}

// Covers all that is visible with the place, or what it gives way to, and marks the field's walls.
void draw_place(DisplayList& list, const View& view, const Place& place);
// The picture alone, whatever the theme.
void draw_view_of(DisplayList& list, const View& view, const Place& place);

}  // namespace broadside::brickout
