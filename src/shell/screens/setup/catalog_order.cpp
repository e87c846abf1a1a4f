#include "shell/screens/setup/catalog_order.h"

#include <array>
#include <cmath>

#include "core/text/sentence.h"
#include "shell/screens/parts/captions.h"

namespace broadside::shell {
namespace {

// No more exactly than it is known.
std::string describe_length(double minutes) {
  const int step = minutes < 15 ? 1 : (minutes < 60 ? 5 : 10);
  const std::int64_t all = step * std::max<std::int64_t>(1, std::llround(minutes / step));
  if (all < 60) return tr("{minutes} min", {{"minutes", all}});
  if (all % 60 == 0) return tr("{hours} h", {{"hours", all / 60}});
  return tr("{hours} h {minutes} min", {{"hours", all / 60}, {"minutes", all % 60}});
}

}  // namespace

std::string name_of(CatalogOrder order) {
  return std::array{tr("By name"), tr("Shortest"), tr("Longest"), tr("Easiest"), tr("Hardest")}.at(
      static_cast<std::size_t>(order));
}

bool is_listed_before(const std::optional<Rating>& one, const std::optional<Rating>& other,
                      CatalogOrder order) {
  if (order == CatalogOrder::name || !one) return false;
  if (!other) return true;
  if (order == CatalogOrder::shortest) return one->minutes < other->minutes;
  if (order == CatalogOrder::longest) return one->minutes > other->minutes;
  return order == CatalogOrder::easiest ? one->risk < other->risk : one->risk > other->risk;
}

std::string name_of_difficulty(int difficulty) {
  const std::array<std::string, Rating::kHardest> names{tr("Gentle"), tr("Fair"), tr("Tricky"),
                                                        tr("Tough"), tr("Brutal")};
  return names.at(difficulty - 1);
}

std::string describe_rating(const Rating& rating) {
  return dotted({describe_length(rating.minutes), name_of_difficulty(rating.difficulty)});
}

}  // namespace broadside::shell
