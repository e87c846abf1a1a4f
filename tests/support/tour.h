// A walk through every screen, as a player with some history would see it.
#pragma once

#include <functional>
#include <string>

#include "support/test_app.h"

namespace broadside {

// The title of the book that the tour brings. It is too long for most places.
inline constexpr std::string_view kTourTitle =
    "A long account of the tides, winds and lights of the coast";

// Calls `visit` with a name at each stop. `by_touch` says which device is in hand.
void tour(TestApp& shell, bool by_touch, const std::function<void(const std::string&)>& visit);

}  // namespace broadside
