// Making levels of Brick Out, and clearing them, in tests.
#pragma once

#include <string>

#include "support/test_app.h"

namespace broadside {

// A level whose bricks and bonuses are in the top row.
std::string one_row_level(const std::string& title, const std::string& bricks,
                          const std::string& bonuses = "", const std::string& author = "Broadside");

// Steers the game in play as its autoplayer would, but as the player, until a level is cleared.
void clear_level_by_hand(TestApp& shell);

}  // namespace broadside
