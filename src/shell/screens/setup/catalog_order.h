// The orders in which a picker can list a catalog whose entries have ratings.
#pragma once

#include <optional>
#include <string>

#include "game/game_kind.h"
#include "profile/settings.h"

namespace broadside::shell {

inline constexpr int kCatalogOrders = static_cast<int>(CatalogOrder::hardest) + 1;

std::string name_of(CatalogOrder order);

// An entry that cannot be read has no rating, and goes last. By name, none comes before another.
bool is_listed_before(const std::optional<Rating>& one, const std::optional<Rating>& other,
                      CatalogOrder order);

// "25 min · Tricky".
std::string describe_rating(const Rating& rating);
// From 1 to Rating::kHardest.
std::string name_of_difficulty(int difficulty);

}  // namespace broadside::shell
