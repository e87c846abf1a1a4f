// The nights of the voyage, which are the same for everyone.
#pragma once

#include "games/pirates/voyage/night.h"

namespace broadside::pirates {

inline constexpr int kChartedNights = 12;

// `number` is from 1 to kChartedNights. `shipyard` must have passed check_shipyard.
Night charted_night(const Fleet& shipyard, int number);

}  // namespace broadside::pirates
