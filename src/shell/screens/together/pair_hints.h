// What tells each of two players their paddle and their controls.
#pragma once

#include "draw/hud.h"
#include "shell/app.h"

namespace broadside::shell {

// A line for each player, in the words of the device that they have or would get.
Widget pair_hints(const Kit& kit, App& app);

// The same for the card before a serve, which is changed to make room. It is empty for one player,
// at any other moment, and once the game has begun and both have a device.
Widget hints_before_serve(const Kit& kit, App& app, const Session& session, Hud& hud);

}  // namespace broadside::shell
