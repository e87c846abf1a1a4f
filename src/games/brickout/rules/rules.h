// Brick Out's two kinds of rules.
#pragma once

#include "court/rules/paddle.h"
#include "game/game_kind.h"

namespace broadside::brickout {

// The velocity that the classic paddle gives a ball whose centre is at `x`: that of the section
// it is over, or nearest to.
Vec section_return(const court::Paddle& paddle, double x);

std::unique_ptr<Game> start_classic(const Setup& setup);
std::unique_ptr<Game> start_arcade(const Setup& setup);

}  // namespace broadside::brickout
