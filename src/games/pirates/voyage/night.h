// One fleet to sink, with its weather and its par.
#pragma once

#include <string>

#include "games/pirates/content/scene.h"
#include "games/pirates/solver/par.h"

namespace broadside::pirates {

inline constexpr int kMaxStars = 3;

struct Night {
  std::string title;
  int fog = 0;  // how many banks; they change no rule
  Fleet fleet;
  Plan plan = plan_clicks(fleet);

  int par() const { return static_cast<int>(plan.size()); }

  // The most clicks that earn two stars. Par earns three, and finishing at all earns one.
  int near_par() const { return par() + std::max(2, par() / 4); }
  int stars_for(std::int64_t clicks) const {
    if (clicks <= par()) return kMaxStars;
    return clicks <= near_par() ? 2 : 1;
  }
};

}  // namespace broadside::pirates
