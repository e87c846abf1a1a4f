#include "games/pirates/solver/par.h"

#include "games/pirates/solver/chances.h"

namespace broadside::pirates {
namespace {

// For the whole fleet. Each is a fraction of a second's work.
constexpr std::int64_t kSearchSteps = 20'000'000;
constexpr std::int64_t kBookingSteps = 10'000'000;
// A few hundredths of a second at worst, since it runs between two frames.
constexpr std::int64_t kRecountSteps = 2'000'000;

constexpr int kLeisure = ticks_in(1.25);  // between two clicks, where there is a choice

bool is_hit(const Target& target, Tick tick, Vec point) {
  // The cheap tests come first: a crowded scene asks this of every head for every click.
  if (point.y < target.lane.top || point.y > target.lane.bottom()) return false;
  const double x = target.course.x_at(tick) + target.head.center.x;
  return std::abs(point.x - x) <= target.head.radius && target.at(tick).contains(point);
}

// Gives each chance a tick of its own, as far from the others as it can.
class Timetable {
 public:
  explicit Timetable(std::span<const Target> targets) : targets_(targets) { keep_clear(0); }

  // False if the chance is never open at a free tick.
  bool book(const Chance& chance, StepBudget budget) {
    std::optional<PlannedClick> best;
    int best_merit = 0;
    for (Tick tick = 0; tick < kChanceDeadline && best_merit < kClean + kLeisure; ++tick) {
      const int room = room_[tick];
      if (room == 0 || kClean + room <= best_merit || !is_near_moment(chance, tick)) continue;
      if (budget.is_spent()) break;
      if (!chance.is_open(tick, budget)) continue;
      const Spot spot = Spot::nearest(*chance.shared_point(tick, budget));
      const int merit = room + (grazes_another(chance, tick, spot, budget) ? 0 : kClean);
      if (merit <= best_merit) continue;
      best = PlannedClick{tick, spot};
      best_merit = merit;
    }
    if (!best) return false;
    keep_clear(best->tick);
    clicks_.push_back(*best);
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
  static constexpr int kClean = kLeisure;

  static bool is_near_moment(const Chance& chance, Tick tick) {
    const auto before = static_cast<std::size_t>(tick / kChanceTicks);
    return chance.moments[before] || chance.moments[before + 1];
  }

  bool grazes_another(const Chance& chance, Tick tick, Spot spot, StepBudget& budget) const {
    budget.spend(std::ssize(targets_));
    if (budget.is_spent()) return true;
    return std::count_if(targets_.begin(), targets_.end(), [&](const Target& target) {
             return is_hit(target, tick, spot.point());
           }) > std::ssize(chance.targets);
  }

  void keep_clear(Tick booked) {
    const Tick end = std::min<Tick>(booked + kLeisure, kChanceDeadline);
    for (Tick tick = std::max<Tick>(booked - kLeisure, 0); tick < end; ++tick) {
      room_[tick] = std::min(room_[tick], static_cast<int>(std::abs(tick - booked)));
    }
  }

  std::span<const Target> targets_;
  std::vector<int> room_ = std::vector<int>(kChanceDeadline, kLeisure);  // to the nearest click
  Plan clicks_;
};

// Plays `clicks` through, notes what each hits, and drops those that find nothing left to hit.
Plan rehearsed(Plan clicks, std::vector<Target> left) {
  for (PlannedClick& click : clicks) {
    std::erase_if(left, [&](const Target& target) {
      if (!is_hit(target, click.tick, click.spot.point())) return false;
      click.heads.push_back(target.number);
      return true;
    });
  }
  std::erase_if(clicks, [](const PlannedClick& click) { return click.heads.empty(); });
  return clicks;
}

// Heads can meet only at the same height, so a crowd is solved a band at a time.
std::vector<Chance> choose_chances(std::span<const Target> by_height) {
  std::vector<Chance> chances;
  for (std::size_t first = 0; first < by_height.size(); first += kMaxGroup) {
    const auto group = by_height.subspan(first, std::min(kMaxGroup, by_height.size() - first));
    const auto steps = kSearchSteps * std::ssize(group) / std::ssize(by_height);
    for (Chance& chance : fewest_chances(group, steps)) chances.push_back(std::move(chance));
  }
  return chances;
}

}  // namespace

int clicks_still_needed(const Fleet& fleet, const Plan& plan, const std::vector<bool>& is_hit) {
  const auto is_spent = [&](const PlannedClick& click) {
    return std::all_of(click.heads.begin(), click.heads.end(),
                       [&](int head) { return is_hit[head]; });
  };
  const auto by_plan =
      static_cast<int>(std::ssize(plan) - std::count_if(plan.begin(), plan.end(), is_spent));
  if (is_hit.size() > kMaxGroup) return by_plan;
  // The player may have paired the heads in another way that is as good.
  std::vector<Target> left = targets_of(fleet);
  std::erase_if(left, [&](const Target& target) { return is_hit[target.number]; });
  if (left.empty() || left.size() == is_hit.size()) return by_plan;
  return std::min(by_plan, static_cast<int>(fewest_chances(left, kRecountSteps).size()));
}

Plan plan_clicks(const Fleet& fleet) {
  std::vector<Target> targets = targets_of(fleet);
  std::stable_sort(targets.begin(), targets.end(), [](const Target& a, const Target& b) {
    return a.lane.center().y < b.lane.center().y;
  });

  // The chances with the fewest openings choose their ticks first.
  std::vector<Chance> chances = choose_chances(targets);
  std::stable_sort(chances.begin(), chances.end(), [](const Chance& a, const Chance& b) {
    return a.moments.count() < b.moments.count();
  });
  Timetable timetable(targets);
  std::vector<const Target*> stragglers;
  for (const Chance& chance : chances) {
    if (timetable.book(chance, StepBudget(kBookingSteps / std::ssize(chances)))) continue;
    stragglers.insert(stragglers.end(), chance.targets.begin(), chance.targets.end());
  }
  return rehearsed(timetable.finish_with(std::move(stragglers)), targets);
}

}  // namespace broadside::pirates
