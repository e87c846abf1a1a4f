// Why a night cannot be played yet.
#pragma once

#include <optional>
#include <string>

#include "games/pirates/content/scene.h"

namespace broadside::editors {

struct NightFault {
  std::string words;
  std::optional<int> ship;  // that is to be mended
};

// The first. `fleet` is the night's.
std::optional<NightFault> fault_in(const pirates::SceneNight& night, const pirates::Fleet& fleet);

// Its own name, or else its rig's.
std::string name_of_ship(const pirates::SceneShip& ship);
std::string name_of_rig(pirates::Rig rig);

}  // namespace broadside::editors
