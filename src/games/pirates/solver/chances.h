// Chances: sets of heads that a person can take with one click, and the fewest that take them all.
#pragma once

#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/ticks.h"
#include "games/pirates/content/course.h"
#include "games/pirates/solver/set_cover.h"
#include "games/pirates/solver/step_budget.h"

namespace broadside::pirates {

// The heads of a chance share an area this wide, on the field, for this long, by this time.
inline constexpr double kChanceWidth = 6;
inline constexpr int kChanceTicks = ticks_in(0.25);
inline constexpr int kChanceDeadline = ticks_in(60);

// Every chance lasts through a multiple of kChanceTicks, so only those ticks need searching.
using Moments = std::bitset<kChanceDeadline / kChanceTicks + 1>;

// A head, and the course that carries it.
struct Target {
  int number = 0;  // among all the heads of the fleet, from 0
  Course course;
  Circle head;  // relative to its ship
  Rect lane;    // all that it ever covers

  Circle at(Tick tick) const { return course.place(head, tick); }
};

// Every head of `fleet`, in order.
std::vector<Target> targets_of(const Fleet& fleet);

struct Chance {
  std::vector<const Target*> targets;
  Moments moments;  // the only ones at which it may be open

  // The centre of a disc kChanceWidth across that is on the field and inside all its heads.
  std::optional<Vec> shared_point(Tick tick, StepBudget& budget) const;
  // Whether `tick` is one of kChanceTicks in a row that all have such a disc.
  bool is_open(Tick tick, StepBudget& budget) const;
};

// The fewest chances that take all of `group`, which holds at most kMaxGroup heads. A head by
// itself always counts as one. If `steps` are too few, the answer may not be the very fewest.
std::vector<Chance> fewest_chances(std::span<const Target> group, std::int64_t steps);

// The same search, a slice at a time. `group` must outlive it.
class FewestChances {
 public:
  FewestChances(std::span<const Target> group, std::int64_t steps);
  ~FewestChances();

  // Nothing if `slice` ran out first. How the work is sliced does not change the answer.
  std::optional<std::vector<Chance>> advance(StepBudget& slice);

 private:
  struct Work;

  std::unique_ptr<Work> work_;
};

}  // namespace broadside::pirates
