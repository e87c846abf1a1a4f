// A perk: its words, its numbers and the moments at which it acts. docs/runs.md shows how to add
// one.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/sentence.h"
#include "core/ticks.h"
#include "game/perk_info.h"
#include "run/rules/board.h"
#include "run/rules/feats.h"
#include "run/rules/signs.h"

namespace broadside::run {

class Context;
struct Held;

inline constexpr int kTopLevel = 3;
inline constexpr int kMostPerks = 6;

// What perks may change for a tick.
struct Tuning {
  int speed_percent = 100;
  int segments = 0;  // that each paddle gains
  int least_combo = 1;
  int spared_percent = 0;  // of each fall of the combo
};

// A brick has just broken.
struct Break {
  int index = 0;
  Rect box;
  int percent = 100;  // of its points that it is worth. Perks add to this
  // The rest tells of the ball that broke it, if one did.
  bool is_by_ball = false;
  int player = 0;
  int hits = 0;            // since the paddle, this one included
  bool is_banked = false;  // it came straight from a side wall
  bool is_from_above = false;

  bool is_first_of_flight() const { return hits == 1; }
};

// A paddle has just returned a ball.
struct Catch {
  int ball = 0;
  int player = 0;
  double offset = 0;  // from -1 at its left end to 1 at its right
};

// A ball has just met the frame.
struct Bounce {
  enum class Side { left, right, top, floor };

  Side side = Side::left;
  Vec at;
};

struct Perk {
  std::string_view name;  // in recordings and on the command line
  std::string_view title;
  CountedSentence help;   // one sentence, in which "{count}" is the number for its level
  std::string_view icon;  // as draw_strokes takes it
  PerkFamily family = PerkFamily::combo;
  std::array<int, kTopLevel> numbers{};
  Feat feat = Feat::none;
  int worth = 0;  // to the autoplayer, from 1 to 10
  // The first version of the rules that offers it. An earlier recording must get the same offers.
  int since_version = 1;

  // Any of these may be null.
  bool (*suits)(const Board& next) = nullptr;  // if false, it is not offered
  void (*tune)(const Run& run, const Held& held, Tuning& tuning) = nullptr;
  void (*on_take)(Context& it) = nullptr;  // at each level
  void (*on_board)(Context& it) = nullptr;
  void (*on_serve)(Context& it) = nullptr;
  void (*on_tick)(Context& it) = nullptr;
  void (*on_break)(Context& it, Break& brick) = nullptr;
  void (*on_catch)(Context& it, const Catch& caught) = nullptr;
  void (*on_bounce)(Context& it, const Bounce& bounce) = nullptr;
  void (*on_prize)(Context& it, bool is_caught) = nullptr;  // one that it dropped
  void (*on_fall)(Context& it) = nullptr;  // something has tried to lower the combo
  void (*on_bonus)(Context& it) = nullptr;
  void (*on_clear)(Context& it) = nullptr;
  void (*show)(const Run& run, const Held& held, Signs& signs) = nullptr;

  std::string help_at(int level) const;
  PerkInfo info() const;
};

using Perks = std::vector<Perk>;

// Null if there is none of that name.
const Perk* find_perk(const Perks& perks, std::string_view name);
// Stores it by its name.
void perk_field(Fields& state, const Perks& perks, const Perk*& perk);

// A perk in a build.
struct Held {
  static constexpr int kLongQuiet = ticks_in(10);

  const Perk* perk = nullptr;
  int level = 1;

  // The perk's own state, to use as it likes. It is saved, and each board resets it.
  int count = 0;
  int ticks = 0;
  int brick = -1;
  std::vector<int> bricks;

  // Only drawing reads these two, so they are not stored.
  double charge = 0;             // how near it is to acting, from 0 to 1
  int quiet_ticks = kLongQuiet;  // since it acted

  int number() const { return perk->numbers[level - 1]; }
  bool has_brick(int index) const { return std::count(bricks.begin(), bricks.end(), index) > 0; }
};

}  // namespace broadside::run
