// Two paddles in one court: they never trap a ball, share the credit, and are recorded like one.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/random.h"
#include "core/text/strings.h"
#include "court/arcade_bench.h"
#include "court/rules/brick_game.h"
#include "court/rules/event_type.h"
#include "replay/bot.h"
#include "replay/share/challenge.h"
#include "replay/verify.h"
#include "support/errors.h"
#include "support/matches.h"

namespace broadside::court {
namespace {

struct PairBench : ArcadeBench {
  explicit PairBench(std::string_view bricks = "") : ArcadeBench(bricks) {
    partner = paddle;
    begin_level(Wall(wall));
  }
};

Setup setup_for_two(std::string_view game, std::uint64_t seed) {
  Setup setup = setup_for(game, "arcade", seed);
  setup.options["players"] = "2";
  return setup;
}

const Arcade& arcade_of(const Match& match) {
  return static_cast<const Arcade&>(dynamic_cast<const BrickGame&>(match.game()).court());
}

// Each player jumps at the ball, or runs at it, from a side of their own.
Input squeezing(const Arcade& arcade, Random& random) {
  const double ball = arcade.rally.balls.front().ball.center().x;
  std::array<Steering, 2> both;
  for (const int player : {0, 1}) {
    const Rect& box = arcade.paddle_of(player).box();
    const double reach = (player == 0 ? -1 : 1) * (box.width / 2 + 12 - random.below(40));
    if (random.below(4) == 0) {
      both[player].move = box.center().x < ball ? 1 : -1;
    } else {
      both[player].aim = Spot::nearest({ball + reach, 0}).x;
    }
    both[player].action = random.below(30) == 0;
  }
  return {.move = both[0].move, .aim = both[0].aim, .action = both[0].action, .second = both[1]};
}

TEST(TwoPaddles, BeginApartAndEachFollowsItsOwnInput) {
  PairBench bench;
  const double quarter = bench.walls.width / 4;
  EXPECT_EQ(bench.paddle.surface_center().x, bench.walls.left + quarter);
  EXPECT_EQ(bench.partner->surface_center().x, bench.walls.right() - quarter);
  bench.run(1, {.aim = 700, .second = {.aim = 100}});
  EXPECT_EQ(bench.paddle.surface_center().x, 700) << "they pass through each other";
  EXPECT_EQ(bench.partner->surface_center().x, 100);
}

TEST(TwoPaddles, ABallCaughtBetweenThemIsReturnedOnceByTheNearer) {
  PairBench bench;
  const Rect box = bench.paddle.box();
  bench.throw_ball({400, box.center().y - 2}, {0, 1});
  const int half = static_cast<int>(box.width / 2);
  bench.run(1, {.aim = 400 - half, .second = {.aim = 398 + half}});
  bench.run(40);
  EXPECT_EQ(count_of(EventType::paddle_bounce, bench.events), 1);
  EXPECT_EQ(bench.teamwork.shares[0].returns, 0);
  EXPECT_EQ(bench.teamwork.shares[1].returns, 1);
  EXPECT_LT(bench.ball().center().y, box.top - 20);
}

TEST(TwoPaddles, ABrickCountsForWhoeverTouchedTheBallLast) {
  PairBench bench("d");
  const Rect brick = bench.at(0).box;
  bench.throw_ball({brick.center().x, brick.bottom() + bench.rules.ball_radius + 1}, {0, -1});
  bench.rally.balls.front().player = 1;
  bench.run(1);
  EXPECT_EQ(bench.teamwork.shares[0].bricks, 0);
  EXPECT_EQ(bench.teamwork.shares[1].bricks, 1);
  EXPECT_EQ(bench.teamwork.shares[1].points, bench.score);
}

class BothBrickGames : public testing::TestWithParam<const char*> {
 protected:
  const GameKind& kind = game_named(GetParam());
  Scratch scratch;
  desktop::Disk disk;
};

TEST_P(BothBrickGames, NoSqueezeHoldsABallOrLetsItFallThroughAPaddle) {
  int returns = 0;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    Match match(kind, setup_for_two(GetParam(), seed));
    const Arcade& arcade = arcade_of(match);
    Random random(seed);
    int low_ticks = 0;
    while (match.tick() < 8000 && !match.is_over()) {
      match.step(squeezing(arcade, random));
      returns += count_of(EventType::paddle_bounce, match.events());
      bool is_low = false;
      for (const ArcadeBall& live : arcade.rally.balls) {
        const Ball& ball = live.ball;
        if (live.is_held || match.game().status() != Status::playing) continue;
        ASSERT_TRUE(ball.center().x > arcade.walls.left && ball.center().x < arcade.walls.right());
        is_low = is_low || ball.center().y > arcade.paddle.box().top;
        const bool is_inside = arcade.player_touching({ball.center().x, ball.center().y}) >= 0;
        ASSERT_FALSE(is_inside && ball.velocity().y > 0) << seed << " at " << match.tick();
      }
      low_ticks = is_low ? low_ticks + 1 : 0;
      ASSERT_LT(low_ticks, ticks_in(2)) << seed << " at " << match.tick();
    }
  }
  EXPECT_GT(returns, 100);
}

TEST_P(BothBrickGames, BothCanMoveBeforeTheServeAndTheBallGoesAlong) {
  Match match(kind, setup_for_two(GetParam(), 1));
  hold(match, {.aim = 300, .second = {.aim = 500}}, 3);
  EXPECT_EQ(match.game().status(), Status::ready);
  EXPECT_EQ(match.game().steered_x(0), 300);
  EXPECT_EQ(match.game().steered_x(1), 500);
  EXPECT_EQ(see(match.game()).balls.at(0).circle.center.x, 300);
}

TEST_P(BothBrickGames, EitherServesAndTheBallGoesToEachInTurn) {
  Match match(kind, setup_for_two(GetParam(), 1));
  const Arcade& arcade = arcade_of(match);
  for (const int holder : {0, 1, 0}) {
    hold(match, {}, ticks_in(2));
    EXPECT_EQ(arcade.rally.balls.front().player, holder);
    hold(match, {.second = {.action = true}});
    ASSERT_EQ(match.game().status(), Status::playing);
    while (match.game().status() == Status::playing) {
      const int away = arcade.rally.balls.front().ball.center().x < 400 ? 800 : 0;
      match.step({.aim = away, .second = {.aim = away}});
    }
  }
}

TEST_P(BothBrickGames, TheEndShowsSharesThatAddUpToTheScore) {
  Match match(kind, setup_for_two(GetParam(), 2));
  autoplay_until(match, [&] { return match.tick() == 6000; });
  while (!match.is_over()) match.step({.aim = 0, .action = match.tick() % 2 == 0, .second = {-1}});
  const auto& [first, second] = arcade_of(match).teamwork.shares;
  EXPECT_GT(std::min(first.returns, second.returns), 0);
  EXPECT_EQ(first.points + second.points, score_of(match));
  const FigureTable table = match.look().hud({}, {}, {}).card.value().table;
  EXPECT_EQ(table.at(0), (std::vector<std::string>{"", "Player 1", "Player 2"}));
  EXPECT_EQ(table.at(1), (std::vector<std::string>{"Points", with_commas(first.points),
                                                   with_commas(second.points)}));
}

TEST_P(BothBrickGames, AGameThatIsResumedOftenEndsAsIfPlayedStraightAndVerifies) {
  const std::string path = scratch.path("two.broadside");
  Match straight(kind, setup_for_two(GetParam(), 3));
  {
    Session start(kind, straight.setup());
    start.record_to(disk, path);
    start.save_anyway();
  }
  Random random(3);
  for (int sitting = 0; sitting < 8; ++sitting) {
    Session session = Session::resume(test_games(), path, disk, disk);
    ASSERT_EQ(session.match().hash(), straight.hash());
    for (int tick = 0; tick < 431 && !straight.is_over(); ++tick) {
      const Input input = squeezing(arcade_of(straight), random);
      straight.step(input);
      session.step(input);
    }
    session.save();
  }
  const Recording recording(test_games(), {"two.broadside", read_bytes(path)});
  EXPECT_EQ(verify(recording).failure, std::nullopt);
  Match loaded(kind, recording.setup());
  recording.restore(recording.checkpoints(), loaded);
  EXPECT_EQ(loaded.hash(), straight.hash());
}

TEST_P(BothBrickGames, ALinkKeepsBothPaddles) {
  const Match match(kind, setup_for_two(GetParam(), 4));
  const SharedGame shared =
      read_challenge(test_games(), write_challenge(match, false, disk).json, disk);
  EXPECT_EQ(Match(shared.kind, shared.setup).game().players(), 2);
}

TEST_P(BothBrickGames, ABotSteersAndSeesEachPaddle) {
  Bot bot(Session(kind, setup_for_two(GetParam(), 5)));
  bot.answer(R"({"action":true})");
  const Json seen = parse_json(bot.answer(R"({"aim":500,"second":{"aim":300}})"));
  const auto middle = [](const Json& box) {
    return box[0].get<double>() + box[2].get<double>() / 2;
  };
  EXPECT_EQ(middle(seen["paddles"][0]), 500);
  EXPECT_EQ(middle(seen["paddles"][1]), 300);
  EXPECT_EQ(seen["paddle"], seen["paddles"][0]);
  EXPECT_TRUE(mentions(bot.answer(R"({"second":{"lift":1}})"), "move, aim and action"));
  EXPECT_TRUE(mentions(bot.answer(R"({"second":1})"), "must be an object"));
}

TEST_P(BothBrickGames, WithOnePaddleTheSecondPlayersInputDoesNothing) {
  Match match = match_of(GetParam(), "arcade", 6);
  Match untouched = match_of(GetParam(), "arcade", 6);
  hold(match, {.second = {.move = 1, .action = true}}, 50);
  hold(untouched, {}, 50);
  EXPECT_EQ(match.hash(), untouched.hash());
}

INSTANTIATE_TEST_SUITE_P(TwoPaddles, BothBrickGames, testing::Values("words", "brickout"),
                         [](const auto& run) { return std::string(run.param); });

}  // namespace
}  // namespace broadside::court
