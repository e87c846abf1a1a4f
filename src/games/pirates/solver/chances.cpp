#include "games/pirates/solver/chances.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace broadside::pirates {
namespace {

constexpr double kMargin = kChanceWidth / 2;
constexpr Rect kInnerField = kField.grown(-kMargin);
constexpr double kPrecision = 0.02;  // units
// What each call of step() costs a slice, on top of what it spends from its own budget.
constexpr int kStepOverhead = 4;

Heads only(int head) {
  return Heads{1} << head;
}

// Where the centre of a chance's disc may be, for the disc to lie inside `head`.
Circle core_of(const Circle& head) {
  return {head.center, head.radius - kMargin};
}

// The part of one row of the field that is inside every core. Its width is negative if none is.
Rect shared_row(std::span<const Circle> cores, double y) {
  double left = kInnerField.left;
  double right = kInnerField.right();
  for (const Circle& core : cores) {
    const double rise = y - core.center.y;
    const double half = std::sqrt(std::max(0.0, core.radius * core.radius - rise * rise));
    left = std::max(left, core.center.x - half);
    right = std::min(right, core.center.x + half);
  }
  return {left, y, right - left, 0};
}

// The width of the shared row is concave in y, so bisecting on its slope finds the widest.
std::optional<Vec> point_in_all(std::span<const Circle> cores, StepBudget& budget) {
  double top = kInnerField.top;
  double bottom = kInnerField.bottom();
  for (const Circle& core : cores) {
    top = std::max(top, core.center.y - core.radius);
    bottom = std::min(bottom, core.center.y + core.radius);
  }
  while (top <= bottom) {
    budget.spend(std::ssize(cores));
    const Rect row = shared_row(cores, (top + bottom) / 2);
    if (row.width >= 0) return row.center();
    if (shared_row(cores, row.top + kPrecision).width > row.width) {
      top = row.top + kPrecision;
    } else {
      bottom = row.top - kPrecision;
    }
  }
  return std::nullopt;
}

}  // namespace

// Finds the chances of a group that no other chance contains, growing each a head at a time.
class ChanceSearch {
 public:
  ChanceSearch(std::span<const Target> group, StepBudget& budget) : group_(group), budget_(budget) {
    for (const Target& target : group) {
      Track& track = tracks_.emplace_back();
      for (std::size_t moment = 0; moment < track.size(); ++moment) {
        track[moment] = core_of(target.at(static_cast<Tick>(moment) * kChanceTicks));
      }
    }
    for (int first = 0; first < std::ssize(group); ++first) {
      for (int second = first; second < std::ssize(group); ++second) compare(first, second);
    }
    for (int head = static_cast<int>(group.size()) - 1; head >= 0; --head) {
      growing_.push_back({only(head), later_partners_[head]});
    }
  }

  bool is_done() const { return growing_.empty(); }

  // Tries one more head with the latest set.
  void step() {
    const auto [heads, partners] = growing_.back();
    growing_.pop_back();
    if (partners == 0 || budget_.is_spent()) {
      if (!is_covered(heads)) found_.push_back(heads);
    } else if (!is_covered(heads | partners)) {
      growing_.push_back({heads, partners & (partners - 1)});
      const int next = std::countr_zero(partners);
      if (!is_chance(heads | only(next))) return;
      growing_.push_back({heads | only(next), partners & later_partners_[next]});
    }
  }

  const std::vector<Heads>& found() const { return found_; }

  Chance chance_of(Heads heads) const {
    Chance chance{.moments = Moments().set()};
    for (; heads != 0; heads &= heads - 1) {
      const int first = std::countr_zero(heads);
      chance.targets.push_back(&group_[first]);
      for (Heads rest = heads; rest != 0; rest &= rest - 1) {
        chance.moments &= meetings_[first * kMaxGroup + std::countr_zero(rest)];
      }
    }
    return chance;
  }

 private:
  using Track = std::array<Circle, Moments().size()>;

  struct Growing {
    Heads heads = 0;     // a chance
    Heads partners = 0;  // that might join it
  };

  void compare(int first, int second) {
    if (!group_[first].lane.intersects(group_[second].lane)) return;
    Moments& meetings = meetings_[first * kMaxGroup + second];
    for (std::size_t moment = 0; moment < meetings.size(); ++moment) {
      const Circle& one = tracks_[first][moment];
      const Circle& other = tracks_[second][moment];
      if (Circle{one.center, one.radius + other.radius}.contains(other.center) &&
          overlaps(one, kInnerField)) {
        meetings.set(moment);
      }
    }
    if (second != first && meetings.any()) later_partners_[first] |= only(second);
  }

  bool is_covered(Heads heads) {
    budget_.spend(std::ssize(found_) / 8);
    return std::any_of(found_.begin(), found_.end(),
                       [&](Heads chance) { return (heads & ~chance) == 0; });
  }

  bool is_chance(Heads heads) {
    const Chance chance = chance_of(heads);
    budget_.spend(std::ssize(chance.targets) * (std::ssize(chance.targets) + 16) / 4);
    for (std::size_t moment = 0; moment < chance.moments.size(); ++moment) {
      const Tick tick = static_cast<Tick>(moment) * kChanceTicks;
      if (chance.moments[moment] && chance.is_open(tick, budget_)) return true;
    }
    return false;
  }

  std::span<const Target> group_;
  StepBudget& budget_;
  std::vector<Track> tracks_;  // each head's core at each moment
  std::vector<Moments> meetings_ = std::vector<Moments>(kMaxGroup * kMaxGroup);  // of each pair
  std::array<Heads, kMaxGroup> later_partners_{};
  std::vector<Growing> growing_;
  std::vector<Heads> found_;
};

std::vector<Target> targets_of(const Fleet& fleet) {
  std::vector<Target> targets;
  for (const ShipDesign& design : fleet) {
    const Course course(design);
    for (const Circle& head : design.heads()) {
      targets.push_back({static_cast<int>(targets.size()), course, head, course.lane(head)});
    }
  }
  return targets;
}

std::optional<Vec> Chance::shared_point(Tick tick, StepBudget& budget) const {
  std::vector<Circle> cores;
  cores.reserve(targets.size());
  for (const Target* target : targets) cores.push_back(core_of(target->at(tick)));
  budget.spend(2 + 2 * std::ssize(cores));
  return point_in_all(cores, budget);
}

bool Chance::is_open(Tick tick, StepBudget& budget) const {
  const auto is_shared = [&](Tick at) {
    return at >= 0 && at < kChanceDeadline && shared_point(at, budget);
  };
  if (!is_shared(tick)) return false;
  Tick first = tick;
  Tick end = tick + 1;
  while (end - first < kChanceTicks && is_shared(end)) ++end;
  while (end - first < kChanceTicks && is_shared(first - 1)) --first;
  return end - first == kChanceTicks;
}

struct FewestChances::Work {
  Work(std::span<const Target> group, std::int64_t steps)
      : all(~Heads{0} >> (kMaxGroup - group.size())),
        searching(steps / 2),
        choosing(steps / 2),
        search(group, searching) {}

  Heads all;
  StepBudget searching;
  StepBudget choosing;
  ChanceSearch search;
  std::optional<SetCover> cover;
};

FewestChances::FewestChances(std::span<const Target> group, std::int64_t steps)
    : work_(std::make_unique<Work>(group, steps)) {}

FewestChances::~FewestChances() = default;

std::optional<std::vector<Chance>> FewestChances::advance(StepBudget& slice) {
  Work& work = *work_;
  const auto finishes = [&](auto& task, const StepBudget& budget) {
    while (!task.is_done() && !slice.is_spent()) {
      const std::int64_t before = budget.left();
      task.step();
      slice.spend(kStepOverhead + before - budget.left());
    }
    return task.is_done();
  };
  if (!finishes(work.search, work.searching)) return std::nullopt;
  if (!work.cover) work.cover.emplace(work.search.found(), work.all, work.choosing);
  if (!finishes(*work.cover, work.choosing)) return std::nullopt;

  std::vector<Chance> chosen;
  for (Heads left = work.all; left != 0; left &= ~work.cover->first_of(left)) {
    chosen.push_back(work.search.chance_of(work.cover->first_of(left)));
  }
  return chosen;
}

std::vector<Chance> fewest_chances(std::span<const Target> group, std::int64_t steps) {
  StepBudget whole = StepBudget::unlimited();
  return *FewestChances(group, steps).advance(whole);
}

}  // namespace broadside::pirates
