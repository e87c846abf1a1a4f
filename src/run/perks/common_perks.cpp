#include "run/perks/common_perks.h"

namespace broadside::run {

Perks common_perks_and(const std::vector<Perks>& own) {
  std::vector<Perks> lists{combo_perks(), point_perks(), ball_perks(), gun_perks(),
                           defence_perks()};
  lists.insert(lists.end(), own.begin(), own.end());
  Perks all;
  for (const Perks& some : lists) all.insert(all.end(), some.begin(), some.end());
  return all;
}

}  // namespace broadside::run
