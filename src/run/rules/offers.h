// Which perks a run may offer, which it offers now, and which the autoplayer takes.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "run/rules/run.h"

namespace broadside::run {

using Pool = std::vector<const Perk*>;

inline constexpr int kOffered = 3;

// Whether `value` is valid for --perks.
bool is_pool(std::string_view value, const Perks& perks);
Pool pool_for(const Setup& setup, const Perks& perks);

// Whether the build has room for it, or for another level of it.
bool can_take(const Perk& perk, const Run& run);
// Up to kOffered, of which one raises a perk of the build if any can. Those of `passed`, the offer
// that was rerolled, come only if there are too few others.
Pool pick_offer(const Pool& pool, const Run& run, const Pool& passed, Random random);

// The place in `offer` of the autoplayer's choice. Nothing means a reroll.
std::optional<int> best_choice(const Pool& offer, const Run& run, bool can_reroll);

}  // namespace broadside::run
