// What a press on the sea is aimed at.
#pragma once

#include <optional>

#include "editors/fleet/model/night_draft.h"

namespace broadside::editors {

// Each gives the index of the nearest, if `point` is within `slop` units of one.
std::optional<int> ship_at(const NightDraft& draft, Vec point, double slop);
// Among the crew of the chosen ship.
std::optional<int> ghost_at(const NightDraft& draft, Vec point, double slop);

}  // namespace broadside::editors
