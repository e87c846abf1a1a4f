// Generated fleets, built around meetings of heads.
#pragma once

#include "core/random.h"
#include "games/pirates/voyage/night.h"

namespace broadside::pirates {

// `shipyard` must have passed check_shipyard. The same `random` gives the same night.
Night generate_night(const Fleet& shipyard, Random random);

}  // namespace broadside::pirates
