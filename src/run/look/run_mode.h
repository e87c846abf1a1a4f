// The mode `run`, as each brick game lists it.
#pragma once

#include "court/look/options.h"
#include "run/rules/offers.h"

namespace broadside::run {

// `ThePerks()` are all that the game has. The caller adds `start` and its own options.
template <const Perks& (*ThePerks)()>
Mode run_mode() {
  const Option pool{
      .name = kPerksOption,
      .help =
          "The perks that a run may offer, or names of perks and feats joined by +. Without it, a "
          "person in a window gets those that they have unlocked",
      .values = {std::string(kAllPerks), std::string(kStarterPerks), std::string(kDailyPerks)},
      .fallback = kAllPerks,
      .also_allows = [](std::string_view value) { return is_pool(value, ThePerks()); },
      .is_remembered = false};
  return {
      .name = "run",
      .how_to_play = tr_later(
          "Eight boards, two bosses and three balls. After each board, take a perk or raise one "
          "that you hold, up to six. The combo multiplies all your points, so build for it. "
          "Feats unlock more perks."),
      .options = {pool, court::players_option()},
      .perks = [] {
        std::vector<PerkInfo> listed;
        for (const Perk& perk : ThePerks()) listed.push_back(perk.info());
        return listed;
      }};
}

}  // namespace broadside::run
