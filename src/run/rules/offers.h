// Which perks a run may offer, which it offers now, and which the autoplayer takes.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "run/rules/run.h"

namespace broadside::run {

using Pool = std::vector<const Perk*>;

inline constexpr int kOffered = 3;

// Whether `value` is one of the option kPerksOption.
bool is_pool(std::string_view value, const Perks& perks);
Pool pool_for(const Setup& setup, const Perks& perks);

// Whether the build has room for it, or for another level of it.
bool can_take(const Perk& perk, const Run& run);
// Up to kOffered, of which one raises a perk of the build if any can. Those of `passed` come last.
Pool pick_offer(const Pool& pool, const Run& run, const Pool& passed, Random random);

// The place in `offer` of the autoplayer's choice. Nothing if it would rather reroll, and may.
std::optional<int> best_choice(const Pool& offer, const Run& run, bool can_reroll);

}  // namespace broadside::run
