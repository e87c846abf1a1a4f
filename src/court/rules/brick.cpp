#include "court/rules/brick.h"

#include <array>

namespace broadside::court {
namespace {

constexpr std::array<BrickKind, 26> kBrickKinds{{
    {'E', "steel", 1, 0, Armour::steel},
    {'#', "wall", 1, 1000, Armour::wall},
    {'@', "chaos", 1, 1000, Armour::wall, Ability::chaotic},
    {'a', "strong", 1, 100},
    {'b', "strong", 2, 200},
    {'c', "strong", 3, 300},
    {'v', "invisible", 4, 400},
    {'x', "healing", 1, 200, Armour::none, Ability::heals},
    {'y', "healing", 2, 400, Armour::none, Ability::heals},
    {'z', "healing", 3, 600, Armour::none, Ability::heals},
    {'d', "red", 1, 100},
    {'e', "orange", 1, 100},
    {'f', "green", 1, 100},
    {'g', "blue", 1, 100},
    {'h', "yellow", 1, 100},
    {'i', "magenta", 1, 100},
    {'j', "white", 1, 100},
    {'k', "grey", 1, 100},
    {'*', "explosive", 1, 200, Armour::none, Ability::explodes},
    {'!', "growing", 1, 200, Armour::none, Ability::grows},
    {'F', "grown-green", 1, 100, Armour::none, Ability::grown},
    {'G', "grown-blue", 1, 100, Armour::none, Ability::grown},
    {'H', "grown-yellow", 1, 100, Armour::none, Ability::grown},
    {'I', "grown-magenta", 1, 100, Armour::none, Ability::grown},
    {'J', "grown-white", 1, 100, Armour::none, Ability::grown},
    {'K', "grown-grey", 1, 100, Armour::none, Ability::grown},
}};

}  // namespace

const BrickKind* brick_kind(char symbol) {
  for (const BrickKind& kind : kBrickKinds) {
    if (kind.symbol == symbol) return &kind;
  }
  return nullptr;
}

}  // namespace broadside::court
