// What counts as a chance, that par is the fewest clicks, and that the autoplayer makes it.
#include <gtest/gtest.h>

#include "core/random.h"
#include "games/pirates/solver/chances.h"
#include "games/pirates/voyage/charted_nights.h"
#include "pirates/fixtures.h"

namespace broadside::pirates {
namespace {

std::string lone_head(Vec start, double speed = 0, double radius = 10) {
  return ship_json(start, speed, head_json(0, 0, radius));
}

testing::AssertionResult autoplays_to_par(GhostPirates& game) {
  autoplay_night(game);
  const Battle& battle = game.battle();
  if (game.status() != Status::playing && battle.clicks() == battle.night().par()) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << battle.clicks() << " clicks for par " << battle.night().par() << ", and "
         << battle.heads_left() << " heads left";
}

// Par, once the autoplayer has proved it.
int par_of(const std::vector<std::string>& ships) {
  auto game = scene_game(scene_json(ships));
  EXPECT_TRUE(autoplays_to_par(game));
  return game.battle().night().par();
}

TEST(Chance, NeedsASharedAreaSixUnitsAcross) {
  EXPECT_EQ(par_of({lone_head({100, 100}), lone_head({113.9, 100})}), 1);
  EXPECT_EQ(par_of({lone_head({100, 100}), lone_head({114.1, 100})}), 2);
  EXPECT_EQ(par_of({lone_head({100, 100}), lone_head({108, 111})}), 1);
  EXPECT_EQ(par_of({lone_head({100, 100}), lone_head({109, 111})}), 2);
}

// The heads share enough while their centres close from 14 units apart to 14 the other way.
TEST(Chance, NeedsAQuarterOfASecond) {
  EXPECT_EQ(par_of({lone_head({100, 100}, 28.0 / 31), lone_head({400, 100})}), 1);
  EXPECT_EQ(par_of({lone_head({100, 100}, 28.0 / 28), lone_head({400, 100})}), 2);
}

TEST(Chance, MustComeInTheFirstMinute) {
  EXPECT_EQ(par_of({lone_head({100, 100}, 0.0625), lone_head({555, 100})}), 1);
  EXPECT_EQ(par_of({lone_head({100, 100}, 0.0625), lone_head({570, 100})}), 2);
}

TEST(Chance, MustBeOnTheField) {
  EXPECT_EQ(par_of({lone_head({-300, 100}, 0.125), lone_head({-250, 100}, 0.0625)}), 2);
  EXPECT_EQ(par_of({lone_head({0, 100}, 0.125), lone_head({50, 100}, 0.0625)}), 1);
}

TEST(Chance, NeedsOneAreaThatAllItsHeadsShare) {
  EXPECT_EQ(par_of({lone_head({100, 100}), lone_head({113, 100}), lone_head({106.5, 111.3})}), 2);
  EXPECT_EQ(par_of({lone_head({100, 100}), lone_head({111, 100}), lone_head({105.5, 109.5})}), 1);
}

// Six heads in two rows. The middle four share a spot, but taking it leaves two apart.
TEST(Par, IsTheFewestClicksEvenWhereTheLargestChanceIsATrap) {
  EXPECT_EQ(par_of({lone_head({96, 96}), lone_head({104, 96}), lone_head({96, 104}),
                    lone_head({104, 104}), lone_head({84, 100}), lone_head({116, 100})}),
            2);
}

// Tries every set of heads at every tick, and then every way to cover the fleet with them.
int par_by_brute_force(const Fleet& fleet) {
  const std::vector<Target> targets = targets_of(fleet);
  const unsigned sets = 1U << targets.size();
  std::vector<int> fewest(sets, static_cast<int>(targets.size()));
  fewest[0] = 0;
  StepBudget budget(0);
  for (unsigned set = 1; set < sets; ++set) {
    Chance chance;
    for (const Target& target : targets) {
      if ((set >> target.number & 1U) != 0) chance.targets.push_back(&target);
    }
    int run = chance.targets.size() == 1 ? kChanceTicks : 0;
    for (Tick tick = 0; tick < kChanceDeadline && run < kChanceTicks; ++tick) {
      run = chance.shared_point(tick, budget) ? run + 1 : 0;
    }
    if (run == kChanceTicks) fewest[set] = 1;
    for (unsigned part = set; part != 0; part = (part - 1) & set) {
      fewest[set] = std::min(fewest[set], fewest[part] + fewest[set ^ part]);
    }
  }
  return fewest.back();
}

TEST(Par, AgreesWithBruteForce) {
  for (int trial = 0; trial < 8; ++trial) {
    Random random(trial);
    std::vector<std::string> ships;
    for (int ship = 0; ship < 3; ++ship) {
      const Vec start{random.uniform(0, 800), random.uniform(100, 112)};
      const std::string crew = head_json() + "," + head_json(30, random.uniform(-16, 16));
      ships.push_back(ship_json(start, random.uniform(-0.5, 0.5), crew, 2));
    }
    EXPECT_EQ(par_of(ships), par_by_brute_force(fleet_in(scene_json(ships)))) << trial;
  }
}

TEST(Par, CountsHeadsThatOfferNoChanceOneByOne) {
  const std::string late = lone_head({-1000, 50}, 0.125);
  const std::string tiny = lone_head({100.5, 100.5}, 0, 1);
  const std::string fast = lone_head({0, 200}, -50);
  const std::string peeping = lone_head({300, -8});
  EXPECT_EQ(par_of({late, tiny, fast, peeping}), 4);
}

TEST(Par, IsOneForAHeapOfHeads) {
  EXPECT_EQ(par_of(std::vector(300, lone_head({100, 100}, 0.25))), 1);
}

TEST(Par, IsProvedForACrowdToo) {
  Random random(1);
  std::vector<std::string> ships;
  for (int ship = 0; ship < 300; ++ship) {
    const Vec start{random.uniform(0, 800), random.uniform(100, 200)};
    ships.push_back(lone_head(start, random.uniform(-0.4, 0.4)));
  }
  EXPECT_LT(par_of(ships), 150);
}

TEST(PirateAutoplayer, MakesParOnTheClassicGame) {
  auto game = scene_game(classic_json());
  EXPECT_TRUE(autoplays_to_par(game));
  EXPECT_EQ(game.status(), Status::won);
}

testing::AssertionResult leaves_time_between_clicks(const Plan& plan) {
  for (std::size_t index = 1; index < plan.size(); ++index) {
    if (plan[index].tick - plan[index - 1].tick < ticks_in(0.75)) {
      return testing::AssertionFailure() << "hurried at tick " << plan[index].tick;
    }
  }
  return testing::AssertionSuccess();
}

TEST(PirateAutoplayer, MakesParOnEveryNightOfTheVoyage) {
  auto game = voyage_game();
  for (int night = 1; night <= kChartedNights; ++night) {
    SCOPED_TRACE(night);
    ASSERT_EQ(game.summary().level, night);
    const Night& tonight = game.battle().night();
    EXPECT_EQ(tonight.par() < count_heads(tonight.fleet), night > 1);
    EXPECT_TRUE(leaves_time_between_clicks(tonight.plan));
    ASSERT_TRUE(autoplays_to_par(game));
    for (int tick = 0; tick < ticks_in(5) && game.status() == Status::ready; ++tick) {
      play(game, game.autoplay());
    }
  }
  EXPECT_EQ(game.status(), Status::won);
  EXPECT_EQ(game.totals().clicks, game.totals().par);
  EXPECT_EQ(game.totals().stars, 36);
}

// In batches of seeds, so that the sanitizers, under which a fleet takes a second, can take a few.
class GeneratedFleets : public testing::TestWithParam<int> {};
constexpr int kSeedsInABatch = 20;
INSTANTIATE_TEST_SUITE_P(TwoHundred, GeneratedFleets, testing::Range(0, 200, kSeedsInABatch));

TEST_P(GeneratedFleets, AreEachPlayedToPar) {
  for (int seed = GetParam(); seed < GetParam() + kSeedsInABatch; ++seed) {
    SCOPED_TRACE(seed);
    auto game = voyage_game(kChartedNights + 1 + seed % 5, seed);
    const Night& night = game.battle().night();
    EXPECT_LT(night.par(), count_heads(night.fleet));
    EXPECT_TRUE(leaves_time_between_clicks(night.plan));
    ASSERT_TRUE(autoplays_to_par(game));
  }
}

TEST(PirateAutoplayer, FinishesWhateverAPersonLeft) {
  for (const int idle : {100, ticks_in(10), ticks_in(90)}) {
    auto game = voyage_game(8);
    click(game, see(game).heads[4].circle.center);
    play(game, {.move = -1, .action = true}, idle);
    autoplay_night(game);
    EXPECT_EQ(game.status(), Status::ready) << idle;
  }
}

TEST(ParSearch, GivesTheSamePlanHoweverThinlyItIsSliced) {
  const Night night = Voyage(content_text(Route::voyage, shipyard_json()), 0).night(12);
  ParSearch search(night.fleet);
  std::optional<Plan> plan;
  int slices = 0;
  for (; !plan; ++slices) plan = search.advance(50);
  EXPECT_GT(slices, 100);
  ASSERT_EQ(plan->size(), night.plan.size());
  for (std::size_t click = 0; click < plan->size(); ++click) {
    EXPECT_EQ((*plan)[click].tick, night.plan[click].tick);
    EXPECT_EQ((*plan)[click].spot, night.plan[click].spot);
    EXPECT_EQ((*plan)[click].heads, night.plan[click].heads);
  }
}

}  // namespace
}  // namespace broadside::pirates
