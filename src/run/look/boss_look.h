// The ghost ship and the Kraken, with their health.
#pragma once

#include "draw/view.h"
#include "run/look/style.h"
#include "run/rules/boss.h"

namespace broadside::run {

void draw_boss(DisplayList& list, const View& view, const Boss& boss, const Style& style);

}  // namespace broadside::run
