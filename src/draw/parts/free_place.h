// Finds room for a caption or an icon among others.
#pragma once

#include <optional>
#include <vector>

#include "core/geometry.h"

namespace broadside {

// `wanted`, moved inside `room` and then straight up, aside or down until it meets nothing that is
// `taken`. The shortest move wins, and upward ones count half. Nothing if there is no such place.
std::optional<Rect> free_place(Rect wanted, const std::vector<Rect>& taken, const Rect& room);

}  // namespace broadside
