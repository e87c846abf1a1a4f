// Which target the focus moves to.
#pragma once

#include "draw/layout/layout.h"

namespace broadside {

// Those that take the focus, in reading order.
std::vector<const Layout::Node*> focus_order(const Layout& layout);

// The target that lies most nearly that `way` from `from`; null if none does. What is scrolled out
// of sight counts as lying between the things above the list and those below it.
const Layout::Node* neighbour(const Layout& layout, const Layout::Node& from, Vec way);

}  // namespace broadside
