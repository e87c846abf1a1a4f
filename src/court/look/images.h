// Which of the theme's images stands for each brick and bonus.
#pragma once

#include <string_view>

#include "core/colour.h"
#include "court/rules/brick.h"

namespace broadside::court {

// Empty for a brick that is invisible. It must be standing.
std::string_view image_of(const Brick& brick);
std::string_view image_of(Bonus bonus);

// Of the chips that fly from a brick of the kind with this symbol.
Colour chip_colour(char symbol);

}  // namespace broadside::court
