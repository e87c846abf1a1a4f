// Classic Brick Out: its wall, its paddle's sections, its serve and its speeds.
#include <gtest/gtest.h>

#include <set>

#include "brickout/helpers.h"
#include "court/rules/classic.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/rules/classic_rules.h"
#include "support/huds.h"
#include "support/matches.h"

namespace broadside::brickout {
namespace {

TEST(ClassicBrickOut, HasEightFullRowsUnderThreeEmptyOnes) {
  const Match match = match_of("brickout", "classic", 1);
  const Seen seen = see(match.game());
  ASSERT_EQ(seen.bricks.size(), 112);
  EXPECT_EQ(seen.bricks.front().box, (Rect{50, 100, 50, 25}));
  EXPECT_EQ(seen.bricks.back().box, (Rect{700, 275, 50, 25}));
  const std::vector<std::string> images = images_in(match);
  EXPECT_EQ(images.size(), 112 + 3);
  EXPECT_EQ(std::set(images.begin(), images.end()).size(), 8 + 3);
}

TEST(ClassicBrickOut, EachSectionSetsTheVelocityWhateverItWas) {
  const std::vector<std::pair<double, Vec>> sections{
      {336, {-2.8, -1.2}}, {341, {-2.8, -1.2}}, {361, {-2, -2}},    {399, {-1, -2.7}},
      {401, {1, -2.7}},    {439, {2, -2}},      {459, {2.8, -1.2}}, {464, {2.8, -1.2}}};
  for (const auto& [x, velocity] : sections) {
    court::Classic classic(empty_court(1), classic_paddle(), kBallRadius, section_return);
    classic.ball.place({x, 540});
    classic.ball.set_velocity({0, 5});
    Events events;
    classic.step({}, events);
    EXPECT_EQ(classic.ball.velocity(), velocity) << x;
  }
}

TEST(ClassicBrickOut, EveryBallWaitsAtTheLeftForAFreshPress) {
  Match match = match_of("brickout", "classic", 1);
  for (int ball = 0; ball < 3; ++ball) {
    EXPECT_EQ(see(match.game()).balls.at(0).circle.center, (Vec{57.5, 360}));
    hold(match, {}, 100);
    match.step({.move = 1});
    EXPECT_EQ(see(match.game()).balls.at(0).velocity, (Vec{2, 2}));
    hold(match, {.move = 1}, 400);
    EXPECT_EQ(match.game().status(), ball < 2 ? Status::ready : Status::lost);
  }
  EXPECT_EQ(match.look().message(), "You knocked out 0 of 112 bricks.");
}

TEST(ClassicBrickOut, ChoosingASpeedServesNoBall) {
  Match match = match_of("brickout", "classic", 1);
  match.step({.click = Spot::nearest(match.look().buttons().at(0).box.center())});
  EXPECT_LT(match.game().pace(), 1);
  for (const int lift : {-1, 0, -1}) match.step({.lift = lift});
  EXPECT_GT(match.game().pace(), 1);
  EXPECT_EQ(match.game().status(), Status::ready);
}

TEST(ClassicBrickOut, ABallThatBreaksThroughRunsAlongTheTop) {
  Match match = match_of("brickout", "classic", 2);
  int from_above = 0;
  autoplay_until(match, [&] {
    for (const Event& event : match.events().all()) {
      if (event.is(court::EventType::paddle_bounce)) from_above = 0;
      if (!event.is(court::EventType::brick_broken)) continue;
      from_above += see(match.game()).balls.at(0).circle.center.y < 100 ? 1 : 0;
    }
    return from_above == 3;
  });
  EXPECT_EQ(from_above, 3);
}

TEST(ClassicBrickOut, TheAutoplayerClearsTheWallDifferentlyForEverySeed) {
  std::set<std::int64_t> lengths;
  for (int seed = 1; seed <= 100; ++seed) {
    Match match = match_of("brickout", "classic", seed);
    autoplay(match);
    ASSERT_EQ(match.game().status(), Status::won) << seed;
    ASSERT_EQ(score_of(match), 112);
    lengths.insert(match.tick());
  }
  EXPECT_GT(lengths.size(), 95);
}

TEST(ClassicBrickOut, TakesItsSpeedFromTheCardAndServesAtAnyOtherTap) {
  Match match = match_of("brickout", "classic", 1);
  const Look& look = match.look();
  const Framing phone = on_a_phone();
  match.step(look.interpret(press_of(hud_for(look, phone), "Fast"), phone));
  EXPECT_EQ(match.game().status(), Status::ready);
  EXPECT_TRUE(hud_for(look, phone).card.value().buttons.at(2).is_chosen);
  match.step(look.interpret({.click = Spot{240, 435}}, phone));  // in the rules' box for Slow
  EXPECT_EQ(match.game().status(), Status::playing);
  EXPECT_EQ(match.game().pace(), 1.5);
}

}  // namespace
}  // namespace broadside::brickout
