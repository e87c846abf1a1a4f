// Drawing a scene's own shapes, and what that costs.
#pragma once

#include <span>

#include "draw/display_list.h"
#include "games/pirates/content/shapes.h"

namespace broadside::pirates {

// As they were first placed, with every y multiplied by `squash`.
void draw_shapes(std::span<const Shape* const> shapes, DisplayList& list, double squash = 1);

// About how long it takes to paint, as so many square units of plain colour.
double painting_cost(const Shape& shape);

}  // namespace broadside::pirates
