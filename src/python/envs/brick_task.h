// What an agent sees, does and earns in the brick games.
#pragma once

#include <type_traits>

#include "court/rules/classic.h"
#include "python/envs/batch.h"
#include "run/rules/run_game.h"

namespace broadside::python {

// Where a game's bricks can be.
enum class Bricks { on_grid, words };

// How many rows of an observation hold the bricks of any page of the setup's text. Only very dense
// texts need more than usual.
int rows_for_words(const Setup& setup);
// The click that a run's `action` stands for while perks are on offer.
Input choice_of(const run::RunGame& game, int action);

// A kind of brick or bonus as a number, by its letter in a level set.
constexpr double code_of(char symbol) {
  return symbol / 128.0;
}
inline double code_of(const std::optional<court::Bonus>& bonus) {
  return bonus ? code_of(kind_of(*bonus).symbol) : 0;
}

template <class Out>
inline void see_classic(Out& out, const court::Classic& classic) {
  const double paddle = classic.paddle.surface_center().x;
  const Vec at = classic.ball.center();
  const Vec velocity = classic.ball.velocity();
  out.row("paddle", "x", std::array{across(paddle)});
  out.row("ball", "x y vx vy from_paddle idle",
          std::array{across(at.x), down(at.y), speed(velocity.x), speed(velocity.y),
                     extent(at.x - paddle), classic.idle_ticks * (1.0 / ticks_in(30))});
}

template <class Out>
void see_effects(Out& out, const court::Arcade& arcade) {
  std::array<double, court::kBonusCount> left{};
  for (int bonus = 0; bonus < court::kBonusCount; ++bonus) {
    const int ticks = arcade.rally.effects.ticks_left(static_cast<court::Bonus>(bonus));
    if (ticks > 0) left[bonus] = amount(ticks, ticks_in(10));
  }
  out.row("effects",
          "points_200 points_500 points_1000 points_2000 points_5000 points_10000 gold_shower "
          "expand life sticky_paddle energy_ball extra_ball floor gun slow joker explosive_ball "
          "bonus_magnet shrink freeze fast darkness chaos ghost_paddle penalty_magnet weak_ball "
          "extra_time reset random",
          left);
}

template <class Out>
void see_help(Out& out, const court::Arcade& arcade) {
  const auto place = [&](std::optional<int> brick) {
    if (!brick) return std::array<double, 3>{};
    const Vec at = arcade.wall[*brick].box.center();
    return std::array{1.0, across(at.x), down(at.y)};
  };
  out.row("sought", "there x y", place(arcade.help.sought(arcade.wall)));
  const auto [is_there, x, y] = place(arcade.help.doomed(arcade.wall));
  out.row("storm", "there x y charge", std::array{is_there, x, y, arcade.help.charge()});
}

template <class Out>
void see_arcade(Out& out, const court::Arcade& arcade) {
  constexpr int kDrops = 64;
  constexpr int kShots = 32;
  constexpr int kFuses = 16;
  const court::Rally& rally = arcade.rally;
  out.row("rally", "time streak floor",
          std::array{amount(rally.ticks, ticks_in(60)), amount(arcade.streak, 8),
                     1.0 * rally.floor_ticks / court::Rally::kFloorFadeTicks});
  out.table("paddles", "x width solid reloading", arcade.players(), std::array{0, 1},
            [&](int player) {
              const court::ArcadePaddle& own = arcade.paddle_of(player);
              return std::array{across(own.surface_center().x), extent(own.box().width),
                                yes_if(own.is_solid(rally.effects)), yes_if(own.reload_ticks > 0)};
            });
  out.table("balls", "there x y vx vy from_paddle held", court::kMaxBalls, rally.balls,
            [&](const court::ArcadeBall& live) {
              const Vec at = live.ball.center();
              const Vec velocity = live.ball.velocity();
              return std::array{1.0,
                                across(at.x),
                                down(at.y),
                                speed(velocity.x),
                                speed(velocity.y),
                                extent(at.x - arcade.paddle.surface_center().x),
                                yes_if(live.is_held)};
            });
  out.table("drops", "there x y bonus bad", kDrops, rally.drops, [](const court::Drop& drop) {
    return std::array{1.0, across(drop.center.x), down(drop.center.y), code_of(drop.bonus),
                      yes_if(kind_of(drop.bonus).nature == court::Nature::bad)};
  });
  out.table("shots", "there x y", kShots, rally.shots, [](const court::Shot& shot) {
    return std::array{1.0, across(shot.center.x), down(shot.center.y)};
  });
  out.table("fuses", "time x y", kFuses, arcade.brick_timers.fuses, [&](const court::Fuse& fuse) {
    const Vec at = arcade.wall[fuse.brick].box.center();
    return std::array{amount(fuse.ticks, 10), across(at.x), down(at.y)};
  });
  see_effects(out, arcade);
  see_help(out, arcade);
}

template <class Out>
void see_run(Out& out, const run::RunGame& game, const run::Perks& perks) {
  constexpr int kMotes = 96;
  const run::Run& run = game.run();
  const auto perk_row = [&](const run::Perk* perk, int level) {
    return std::array{1.0 * (perk - perks.data() + 1) / 128, 1.0 * level / run::kTopLevel};
  };
  out.row("run", "choosing combo rerolls boss_health boss_firing",
          std::array{yes_if(!game.offered().empty()), amount(run.combo.value(), 10),
                     1.0 * game.rerolls() / run::kBoards,
                     run.boss ? 1.0 * run.boss->health / run.boss->most_health() : 0,
                     yes_if(run.boss && run.boss->is_about_to_fire())});
  out.table("perks", "perk level", run::kMostPerks, run.build,
            [&](const run::Held& held) { return perk_row(held.perk, held.level); });
  out.table("offered", "perk level", run::kOffered, game.offered(),
            [&](const run::Perk* perk) { return perk_row(perk, run.level_of(*perk) + 1); });
  const run::Boss::Parts parts = run.boss ? run.boss->parts() : run::Boss::Parts{};
  out.table("boss", "harm x y width height", parts.size(), parts, [&](const run::Boss::Part& part) {
    if (!run.boss || !part.is_there) return std::array<double, 5>{};
    return std::array{amount(part.harm, 2), across(part.box.center().x), down(part.box.center().y),
                      extent(part.box.width), extent(part.box.height)};
  });
  out.table("motes", "shot prize threat x y vx vy", kMotes, run.motes, [](const run::Mote& mote) {
    using Kind = run::Mote::Kind;
    return std::array{yes_if(mote.kind == Kind::shot),
                      yes_if(mote.kind == Kind::prize),
                      yes_if(mote.kind == Kind::threat),
                      across(mote.center.x),
                      down(mote.center.y),
                      speed(mote.velocity.x),
                      speed(mote.velocity.y)};
  });
}

// `ThePerks` lists a run's perks, and is null for other rules.
template <class TheRules, Bricks kBricks, const run::Perks& (*ThePerks)() = nullptr>
class BrickTask {
 public:
  using Rules = TheRules;
  static constexpr bool kIsRun = std::is_base_of_v<run::RunGame, Rules>;
  static constexpr bool kIsClassic =
      std::is_same_v<decltype(std::declval<const Rules&>().court()), const court::Classic&>;
  static constexpr std::array<const char*, kTallies - 1> kTallyNames{"score", "lives", "level"};

  BrickTask(const Setup& setup, const Rules& game)
      : players_(game.players()),
        rows_(kBricks == Bricks::words ? rows_for_words(setup) : game.court().wall.size()) {}

  // For each player: stay, left or right, and in arcade play each of those while firing.
  std::vector<int> choices() const {
    std::vector<int> each(players_, kIsClassic ? 3 : 6);
    return each;
  }

  // `is_first` is whether this is the first tick of its step.
  Input input(const Rules& game, const int* action, bool is_first, std::int64_t tick) const {
    Input input{.move = kMoves[action[0]], .action = !kIsClassic && action[0] >= 3};
    if (!kIsClassic && players_ > 1) input.second = {kMoves[action[1]], {}, action[1] >= 3};
    if (game.status() != Status::ready) return input;
    if constexpr (kIsRun) {
      if (!game.offered().empty()) return is_first ? choice_of(game, action[0]) : Input{};
    }
    // The agent need not serve. A serve takes a fresh press, so the key goes up and down.
    input.action = tick % 2 == 0;
    input.second.action = false;
    return input;
  }

  static std::int64_t worth(const Rules& game) { return game.court().score; }
  static int reward_for(const Events& /*events*/) { return 0; }
  static std::array<std::int64_t, kTallies - 1> tallies(const Rules& game) {
    return {game.court().score, game.court().lives, game.level()};
  }

  template <class Out>
  void see_moving(Out& out, const Rules& game) const {
    out.row("game", "waiting lives level",
            std::array{yes_if(game.status() == Status::ready), amount(game.court().lives, 3),
                       amount(game.level() - 1, 10)});
    if constexpr (kIsClassic) {
      see_classic(out, game.court());
    } else {
      see_arcade(out, game.court());
    }
    if constexpr (kIsRun) see_run(out, game, ThePerks());
  }

  static std::uint64_t edition(const Rules& game) {
    return static_cast<std::uint64_t>(game.level()) << 32 | game.court().wall.edition();
  }

  template <class Out>
  void see_resting(Out& out, const Rules& game) const {
    const auto bricks = [&](const char* columns, auto row) {
      out.table("bricks", columns, rows_, game.court().wall.bricks(),
                [&](const court::Brick& brick) {
                  return brick.stands() ? row(brick) : decltype(row(brick)){};
                });
    };
    if constexpr (kBricks == Bricks::words) {
      bricks("hits x y width height points kind bonus", [](const court::Brick& brick) {
        return std::array{hits_of(brick),
                          across(brick.box.center().x),
                          down(brick.box.center().y),
                          extent(brick.box.width),
                          extent(brick.box.height),
                          amount(brick.score, 100),
                          code_of(brick.kind->symbol),
                          code_of(brick.bonus)};
      });
    } else if constexpr (kIsClassic) {
      bricks("there", [](const court::Brick& /*brick*/) { return std::array{1.0}; });
    } else {
      bricks("hits armour kind bonus", [](const court::Brick& brick) {
        return std::array{hits_of(brick), static_cast<int>(brick.kind->armour) / 2.0,
                          code_of(brick.kind->symbol), code_of(brick.bonus)};
      });
    }
  }

 private:
  static constexpr std::array kMoves{0, -1, 1, 0, -1, 1};

  static double hits_of(const court::Brick& brick) { return brick.hits / 4.0; }

  int players_;
  int rows_;
};

}  // namespace broadside::python
