// The click that a finger's tap becomes.
#include <gtest/gtest.h>

#include "core/random.h"
#include "pirates/fixtures.h"

namespace broadside::pirates {
namespace {

// Returns how many heads it hits.
int tap_at(GhostPirates& game, Vec point, double fingertip = 40) {
  const Input meant =
      PiratesLook(game).interpret({.click = Spot::nearest(point)}, {.fingertip = fingertip});
  return count_of(EventType::head_hit, play(game, meant));
}

GhostPirates heads_at(const std::vector<Vec>& places) {
  std::vector<std::string> ships{ship_json({700, 500}, 0, head_json())};
  for (const Vec place : places) ships.push_back(ship_json(place, 0, head_json()));
  return scene_game(scene_json(ships));
}

TEST(Finger, HitsAHeadWithinAFingertipOfItsRimAndNoFurther) {
  auto game = heads_at({{100, 100}});
  EXPECT_EQ(tap_at(game, {100, 151}), 0);
  EXPECT_EQ(tap_at(game, {100, 111}, 0), 0);
  EXPECT_EQ(tap_at(game, {100, 150}), 1);
  EXPECT_EQ(game.battle().clicks(), 3);
}

TEST(Finger, TakesTheMostHeadsThatOneClickCan) {
  auto pair = heads_at({{100, 100}, {118, 100}});
  EXPECT_EQ(tap_at(pair, {60, 100}), 2);
  auto three = heads_at({{100, 100}, {82, 100}, {112, 94}, {112, 106}});
  EXPECT_EQ(tap_at(three, {99, 100}), 3);
}

TEST(Finger, MeansTheNearestHeadThatIsStillToHit) {
  auto game = heads_at({{100, 100}, {140, 100}, {150, 100}});
  EXPECT_EQ(tap_at(game, {110, 100}), 1);
  EXPECT_EQ(tap_at(game, {110, 100}), 2);
}

TEST(Finger, NeverDoesWorseThanTheBareTapOnASailingFleet) {
  const GhostPirates start = voyage_game(9);
  int helped = 0;
  for (int seed = 1; seed <= 200; ++seed) {
    Random random(seed);
    GhostPirates game = start;
    play(game, {}, random.below(ticks_in(30)));
    const std::vector<Seen::Head> heads = see(game).heads;
    const Vec head = heads.at(random.below(static_cast<int>(heads.size()))).circle.center;
    if (!kField.grown(-40).contains(head)) continue;
    const double reach = random.uniform(0, 39);
    const Vec tap = head + turned({reach, 0}, random.uniform(0, 6.3));
    GhostPirates bare = game;
    const int unhelped = tap_at(bare, tap, 0);
    EXPECT_GE(tap_at(game, tap), std::max(1, unhelped)) << seed;
    helped += unhelped == 0 ? 1 : 0;
  }
  EXPECT_GT(helped, 30);
}

}  // namespace
}  // namespace broadside::pirates
