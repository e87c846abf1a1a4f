// A brick, and the 26 kinds of the LBreakout format. Classic rules use only plain ones.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.h"
#include "court/rules/bonus.h"

namespace broadside::court {

enum class Armour {
  none,   // it must be broken to clear the level
  wall,   // only an energy ball breaks it
  steel,  // nothing does
};

enum class Ability {
  none,
  chaotic,   // the ball leaves it in a random direction
  heals,     // a hit comes back every few seconds, up to three
  explodes,  // its neighbours follow it
  grows,     // the empty cells around it fill when it breaks
  grown,     // its points are not scaled by difficulty
};

struct BrickKind {
  char symbol = 0;        // in a level's brick grid
  std::string_view name;  // as bots see it
  int hits = 1;
  int points = 0;
  Armour armour = Armour::none;
  Ability ability = Ability::none;

  int most_hits() const { return ability == Ability::heals ? 3 : hits; }
};

// Null for a symbol that is no brick.
const BrickKind* brick_kind(char symbol);

inline constexpr std::string_view kGrownSymbols = "FGHIJK";

struct Brick {
  Rect box;
  int score = 0;
  std::string text;  // a word brick's word
  const BrickKind* kind = brick_kind('j');
  int hits = 1;                // still to take; 0 once it is gone, or where a cell is empty
  std::optional<Bonus> bonus;  // until it is released
  int heals_in = 0;            // ticks

  static Brick of_kind(const BrickKind& kind, const Rect& box) {
    return {box, kind.points, "", &kind, kind.hits};
  }

  bool stands() const { return hits > 0; }
  // Whether it must still be broken to clear the level.
  bool remains() const { return stands() && kind->armour == Armour::none; }
};

}  // namespace broadside::court
