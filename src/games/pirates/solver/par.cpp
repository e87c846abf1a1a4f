#include "games/pirates/solver/par.h"

#include "games/pirates/solver/chances.h"

namespace broadside::pirates {
namespace {

// For the whole fleet. Each is a fraction of a second's work.
constexpr std::int64_t kSearchSteps = 20'000'000;
constexpr std::int64_t kBookingSteps = 10'000'000;
// A few hundredths of a second at worst, since it runs between two frames.
constexpr std::int64_t kRecountSteps = 2'000'000;
// What setting up a group costs a slice, for each pair of its heads.
constexpr std::int64_t kStepsPerPair = 32;

constexpr int kEasyGap = ticks_in(1.25);  // between two clicks, if the chances allow

bool lands_on(const Target& target, Tick tick, Vec point) {
  // The cheap tests come first: a crowded scene asks this of every head for every click.
  if (point.y < target.lane.top || point.y > target.lane.bottom()) return false;
  const double x = target.course.x_at(tick) + target.head.center.x;
  return std::abs(point.x - x) <= target.head.radius && target.at(tick).contains(point);
}

std::vector<Target> by_height(std::vector<Target> targets) {
  std::stable_sort(targets.begin(), targets.end(), [](const Target& a, const Target& b) {
    return a.lane.center().y < b.lane.center().y;
  });
  return targets;
}

}  // namespace

// The search for one chance's tick.
struct Booking {
  const Chance& chance;
  StepBudget budget;
  Tick tick = 0;                     // the next to try
  std::optional<PlannedClick> best;  // nothing if the chance is never open at a free tick
  int best_merit = 0;
};

// Gives each chance a tick of its own, as far from the others as it can.
class Timetable {
 public:
  explicit Timetable(std::span<const Target> targets) : targets_(targets) { keep_clear(0); }

  // False if `slice` ran out first.
  bool book(Booking& booking, StepBudget& slice) {
    for (; booking.tick < kChanceDeadline && booking.best_merit < kClean + kEasyGap &&
           !booking.budget.is_spent();
         ++booking.tick) {
      if (slice.is_spent()) return false;
      const std::int64_t before = booking.budget.left();
      try_tick(booking);
      slice.spend(1 + before - booking.budget.left());
    }
    if (booking.best) {
      keep_clear(booking.best->tick);
      clicks_.push_back(*booking.best);
    }
    return true;
  }

  // Heads that offer no chance, such as those that are still far off, are taken last, one by one.
  Plan finish_with(std::vector<const Target*> stragglers) {
    std::sort(clicks_.begin(), clicks_.end(),
              [](const PlannedClick& a, const PlannedClick& b) { return a.tick < b.tick; });
    Tick tick = clicks_.empty() ? 0 : clicks_.back().tick;
    std::stable_sort(stragglers.begin(), stragglers.end(), [&](const Target* a, const Target* b) {
      return a->course.next_sighting(a->head, tick) < b->course.next_sighting(b->head, tick);
    });
    for (const Target* target : stragglers) {
      tick = target->course.next_sighting(target->head, tick + kChanceTicks);
      clicks_.push_back({tick, Spot::nearest(target->at(tick).center)});
    }
    return std::move(clicks_);
  }

 private:
  // A lucky graze would put par below what the chances allow, so a clean click beats any other.
  static constexpr int kClean = kEasyGap;

  static bool is_near_moment(const Chance& chance, Tick tick) {
    const auto before = static_cast<std::size_t>(tick / kChanceTicks);
    return chance.moments[before] || chance.moments[before + 1];
  }

  void try_tick(Booking& booking) const {
    auto& [chance, budget, tick, best, best_merit] = booking;
    const int room = room_[tick];
    if (room == 0 || kClean + room <= best_merit || !is_near_moment(chance, tick)) return;
    if (!chance.is_open(tick, budget)) return;
    const Spot spot = Spot::nearest(*chance.shared_point(tick, budget));
    const int merit = room + (grazes_another(chance, tick, spot, budget) ? 0 : kClean);
    if (merit <= best_merit) return;
    best = PlannedClick{tick, spot};
    best_merit = merit;
  }

  bool grazes_another(const Chance& chance, Tick tick, Spot spot, StepBudget& budget) const {
    budget.spend(std::ssize(targets_));
    if (budget.is_spent()) return true;
    return std::count_if(targets_.begin(), targets_.end(), [&](const Target& target) {
             return lands_on(target, tick, spot.point());
           }) > std::ssize(chance.targets);
  }

  void keep_clear(Tick booked) {
    const Tick end = std::min<Tick>(booked + kEasyGap, kChanceDeadline);
    for (Tick tick = std::max<Tick>(booked - kEasyGap, 0); tick < end; ++tick) {
      room_[tick] = std::min(room_[tick], static_cast<int>(std::abs(tick - booked)));
    }
  }

  std::span<const Target> targets_;
  std::vector<int> room_ = std::vector<int>(kChanceDeadline, kEasyGap);  // to the nearest click
  Plan clicks_;
};

// Each stage returns false if the slice ran out first, and goes on from there the next time.
class ParSearch::Work {
 public:
  explicit Work(const Fleet& fleet) : targets_(by_height(targets_of(fleet))) {}

  std::optional<Plan> advance(StepBudget slice) {
    if (!choose_chances(slice) || !book_chances(slice) || !rehearse(slice)) return std::nullopt;
    std::erase_if(clicks_, [](const PlannedClick& click) { return click.heads.empty(); });
    return std::move(clicks_);
  }

 private:
  // Heads can meet only at the same height, so a crowd is solved in groups, from the top down.
  bool choose_chances(StepBudget& slice) {
    while (targets_solved_ < targets_.size()) {
      const auto group = std::span(targets_).subspan(
          targets_solved_, std::min(kMaxGroup, targets_.size() - targets_solved_));
      if (!group_search_) {
        group_search_.emplace(group, kSearchSteps * std::ssize(group) / std::ssize(targets_));
        slice.spend(kStepsPerPair * std::ssize(group) * std::ssize(group));
      }
      const auto fewest = group_search_->advance(slice);
      if (!fewest) return false;
      chances_.insert(chances_.end(), fewest->begin(), fewest->end());
      group_search_.reset();
      targets_solved_ += group.size();
      if (targets_solved_ < targets_.size()) continue;
      // The chances with the fewest openings choose their ticks first.
      std::stable_sort(chances_.begin(), chances_.end(), [](const Chance& a, const Chance& b) {
        return a.moments.count() < b.moments.count();
      });
    }
    return true;
  }

  bool book_chances(StepBudget& slice) {
    while (booked_ < chances_.size()) {
      const Chance& chance = chances_[booked_];
      if (!booking_) {
        booking_.emplace(Booking{chance, StepBudget(kBookingSteps / std::ssize(chances_))});
      }
      if (!timetable_.book(*booking_, slice)) return false;
      if (!booking_->best) {
        stragglers_.insert(stragglers_.end(), chance.targets.begin(), chance.targets.end());
      }
      booking_.reset();
      if (++booked_ == chances_.size()) clicks_ = timetable_.finish_with(std::move(stragglers_));
    }
    return true;
  }

  // Plays the clicks through, and notes what each is the first to hit.
  bool rehearse(StepBudget& slice) {
    for (; rehearsed_ < clicks_.size(); ++rehearsed_) {
      if (slice.is_spent()) return false;
      slice.spend(std::ssize(unhit_));
      PlannedClick& click = clicks_[rehearsed_];
      std::erase_if(unhit_, [&](const Target& target) {
        if (!lands_on(target, click.tick, click.spot.point())) return false;
        click.heads.push_back(target.number);
        return true;
      });
    }
    return true;
  }

  const std::vector<Target> targets_;

  std::size_t targets_solved_ = 0;
  std::optional<FewestChances> group_search_;
  std::vector<Chance> chances_;

  std::size_t booked_ = 0;
  std::optional<Booking> booking_;
  Timetable timetable_{targets_};
  std::vector<const Target*> stragglers_;

  Plan clicks_;
  std::size_t rehearsed_ = 0;
  std::vector<Target> unhit_ = targets_;
};

ParSearch::ParSearch(const Fleet& fleet) : work_(std::make_unique<Work>(fleet)) {}

ParSearch::~ParSearch() = default;

std::optional<Plan> ParSearch::advance(std::int64_t steps) {
  return work_->advance(StepBudget(steps));
}

int clicks_still_needed(const Fleet& fleet, const Plan& plan, const std::vector<bool>& is_hit) {
  const auto is_needed = [&](const PlannedClick& click) { return click.is_needed(is_hit); };
  const auto by_plan = static_cast<int>(std::count_if(plan.begin(), plan.end(), is_needed));
  if (is_hit.size() > kMaxGroup) return by_plan;
  // The player may have paired the heads in another way that is as good.
  std::vector<Target> left = targets_of(fleet);
  std::erase_if(left, [&](const Target& target) { return is_hit[target.number]; });
  if (left.empty() || left.size() == is_hit.size()) return by_plan;
  return std::min(by_plan, static_cast<int>(fewest_chances(left, kRecountSteps).size()));
}

Plan plan_clicks(const Fleet& fleet) {
  return *ParSearch(fleet).advance(StepBudget::unlimited().left());
}

}  // namespace broadside::pirates
