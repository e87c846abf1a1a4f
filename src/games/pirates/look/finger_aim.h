// Help for a finger, which covers what it aims at. It moves the click, and changes no rule.
#pragma once

#include "games/pirates/rules/battle.h"

namespace broadside::pirates {

// A spot on the nearest head within `fingertip` of `tap` that takes as many others with it as any
// can. `tap` itself if no head is so near, or no spot is better.
Spot aim_finger(const Battle& battle, Spot tap, double fingertip);

}  // namespace broadside::pirates
