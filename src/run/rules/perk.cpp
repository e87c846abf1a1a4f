#include "run/rules/perk.h"

namespace broadside::run {

std::string Perk::help_at(int level) const {
  return help.with(numbers[level - 1]);
}

PerkInfo Perk::info() const {
  PerkInfo info{
      name, title, icon, family, info_of(feat).name, info_of(feat).task, static_cast<int>(feat)};
  for (int level = 1; level <= kTopLevel; ++level) info.help.push_back(help_at(level));
  return info;
}

const Perk* find_perk(const Perks& perks, std::string_view name) {
  for (const Perk& perk : perks) {
    if (perk.name == name) return &perk;
  }
  return nullptr;
}

void perk_field(Fields& state, const Perks& perks, const Perk*& perk) {
  std::string name(perk != nullptr ? perk->name : "");
  state.text("name", name);
  if (state.is_loading()) perk = find_perk(perks, name);
  state.require(perk != nullptr, "\"name\" must be that of a perk");
}

}  // namespace broadside::run
