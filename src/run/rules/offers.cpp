#include "run/rules/offers.h"

#include "core/text/strings.h"

namespace broadside::run {
namespace {

constexpr int kDailyPool = 24;
constexpr std::uint64_t kDailyOccasion = 0xda11;
constexpr double kWorthKeeping = 5.5;

bool is_named_by(std::string_view word, const Perk& perk) {
  return word == kAllPerks || word == perk.name || word == info_of(perk.feat).name;
}

bool names_a_feat(std::string_view word) {
  for (int feat = 0; feat < kFeatCount; ++feat) {
    if (info_of(static_cast<Feat>(feat)).name == word) return true;
  }
  return false;
}

// The combo and points multiply each other, so each is worth more where the other leads.
double worth_in(const Run& run, const Perk& perk) {
  double same_family = 0;
  for (const Held& held : run.build) {
    if (held.perk->family == perk.family) same_family += held.level;
  }
  const bool is_held = run.level_of(perk) > 0;
  return perk.worth * (is_held ? 1.25 : 1) / (1 + same_family / 6);
}

}  // namespace

bool is_pool(std::string_view value, const Perks& perks) {
  if (value == kDailyPerks) return true;
  if (value.empty() || value.ends_with('+')) return false;
  while (!value.empty()) {
    const std::string_view word = take_until(value, '+');
    if (word != kAllPerks && !names_a_feat(word) && find_perk(perks, word) == nullptr) return false;
  }
  return true;
}

Pool pool_for(const Setup& setup, const Perks& perks) {
  const std::string& value = setup.options.find(kPerksOption)->second;
  Pool pool;
  for (const Perk& perk : perks) {
    bool is_in = value == kDailyPerks;
    for (std::string_view rest = value; !rest.empty() && !is_in;) {
      is_in = is_named_by(take_until(rest, '+'), perk);
    }
    if (is_in && perk.since_version <= setup.rules_version) pool.push_back(&perk);
  }
  if (value == kDailyPerks) {
    Random(setup.seed, kDailyOccasion).shuffle(pool);
    pool.resize(kDailyPool);
  }
  return pool;
}

bool can_take(const Perk& perk, const Run& run) {
  const int level = run.level_of(perk);
  return level > 0 ? level < kTopLevel : std::ssize(run.build) < kMostPerks;
}

Pool pick_offer(const Pool& pool, const Run& run, const Pool& passed, Random random) {
  Pool offer = pool;
  random.shuffle(offer);
  std::erase_if(offer, [&](const Perk* perk) {
    return !can_take(*perk, run) || (perk->suits != nullptr && !perk->suits(*run.board));
  });
  const auto fresh_end = std::stable_partition(offer.begin(), offer.end(), [&](const Perk* perk) {
    return std::find(passed.begin(), passed.end(), perk) == passed.end();
  });
  const auto raised = std::find_if(offer.begin(), fresh_end,
                                   [&](const Perk* perk) { return run.level_of(*perk) > 0; });
  if (raised != fresh_end) std::rotate(offer.begin(), raised, raised + 1);
  if (std::ssize(offer) > kOffered) offer.resize(kOffered);
  return offer;
}

std::optional<int> best_choice(const Pool& offer, const Run& run, bool can_reroll) {
  const auto best = std::max_element(offer.begin(), offer.end(), [&](const Perk* a, const Perk* b) {
    return worth_in(run, *a) < worth_in(run, *b);
  });
  if (can_reroll && worth_in(run, **best) < kWorthKeeping) return std::nullopt;
  return static_cast<int>(best - offer.begin());
}

}  // namespace broadside::run
