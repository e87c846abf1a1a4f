// What an agent sees, does and earns in Ghost Pirates.
#pragma once

#include "games/pirates/rules/ghost_pirates.h"
#include "python/envs/batch.h"

namespace broadside::python {

class PiratesTask {
 public:
  using Rules = pirates::GhostPirates;
  static constexpr std::array<const char*, kTallies - 1> kTallyNames{"clicks", "par", "level"};

  PiratesTask(Setup setup, const Rules& game) {
    for (setup.level = 1; setup.level <= game.last_night(); ++setup.level) {
      if (game.is_made_by_seed(setup.level)) continue;
      rows_ = std::max(rows_, Rules(setup).battle().heads_left());
    }
  }

  // Whether to click, and where.
  static std::vector<int> choices() {
    return {2, static_cast<int>(kField.width) + 1, static_cast<int>(kField.height) + 1};
  }

  static Input input(const Rules& game, const int* action, bool is_first, std::int64_t tick) {
    // The agent need not dismiss the card between nights. That takes a fresh press.
    if (game.status() == Status::ready) return {.action = tick % 2 == 0};
    return is_first && action[0] == 1 ? Input{.click = Spot{action[1], action[2]}} : Input{};
  }

  // With 2 for each head, any hit beats waiting, and the fewest clicks still earn the most.
  static std::int64_t worth(const Rules& game) { return -game.totals().clicks; }
  static int reward_for(const Events& events) {
    int reward = 0;
    for (const Event& event : events.all()) {
      reward += event.is(pirates::EventType::head_hit) ? 2 : 0;
    }
    return reward;
  }
  static std::array<std::int64_t, kTallies - 1> tallies(const Rules& game) {
    return {game.totals().clicks, game.totals().par, game.night_number()};
  }

  template <class Out>
  void see_moving(Out& out, const Rules& game) const {
    const pirates::Battle& battle = game.battle();
    out.row("game", "waiting clicks par level",
            std::array{yes_if(battle.afloat() == 0), amount(battle.clicks(), 10),
                       amount(battle.night().par(), 10), amount(game.night_number() - 1, 10)});
    thread_local std::vector<std::array<double, 7>> heads;
    heads.clear();
    int number = 0;
    for (const pirates::Ship& ship : battle.ships()) {
      const Vec velocity = ship.velocity_at(battle.now());
      ship.for_each_head([&](const Shape& head) {
        const auto [at, radius] = head.circle();
        // A head sails out of sight before it comes round again, so the scale reaches further.
        heads.push_back({1, across(at.x) / 2, down(at.y) / 2, extent(radius), velocity.x / 2,
                         velocity.y / 2, amount(number, 10)});
        if (head.is_hit) heads.back() = {};
      });
      ++number;
    }
    out.table("heads", "there x y radius vx vy ship", rows_, heads, [](auto row) { return row; });
  }

  static std::uint64_t edition(const Rules& /*game*/) { return 0; }
  template <class Out>
  void see_resting(Out& /*out*/, const Rules& /*game*/) const {}

 private:
  int rows_ = 48;  // more than any generated fleet has heads
};

}  // namespace broadside::python
