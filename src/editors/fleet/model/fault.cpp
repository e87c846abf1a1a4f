#include "editors/fleet/model/fault.h"

#include <array>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "games/pirates/content/course.h"

namespace broadside::editors {

std::optional<NightFault> fault_in(const pirates::SceneNight& night, const pirates::Fleet& fleet) {
  if (fleet.empty()) return NightFault{tr("There are no ships yet. Choose a rig to launch one.")};
  for (int index = 0; index < std::ssize(fleet); ++index) {
    const std::vector<Circle> heads = fleet[index].heads();
    const auto is_in_reach = [&](const Circle& head) { return can_be_reached(fleet[index], head); };
    if (!heads.empty() && std::all_of(heads.begin(), heads.end(), is_in_reach)) continue;
    const NamedValue ship("ship", name_of_ship(night.ships[index]));
    return NightFault{heads.empty()
                          ? tr("{ship} has no head to hit. Add a ghost to its crew.", {ship})
                          : tr("{ship} has a head out of reach. Move it onto the field.", {ship}),
                      index};
  }
  return std::nullopt;
}

std::string name_of_ship(const pirates::SceneShip& ship) {
  if (!ship.name.empty()) return isolated(printable(ship.name, 20));
  return ship.rig ? name_of_rig(*ship.rig) : tr("Your ship");
}

std::string name_of_rig(pirates::Rig rig) {
  const std::array names{tr("Skiff"), tr("Cutter"),   tr("Junk"),
                         tr("Brig"),  tr("Schooner"), tr("Galleon")};
  return names.at(static_cast<std::size_t>(rig));
}

}  // namespace broadside::editors
