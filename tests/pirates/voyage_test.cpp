// Night after night: the card, the stars, generated fleets, and saving.
#include <gtest/gtest.h>

#include "pirates/fixtures.h"
#include "support/errors.h"

namespace broadside::pirates {
namespace {

std::vector<Circle> heads_of(const Game& game) {
  std::vector<Circle> heads;
  for (const Seen::Head& head : see(game).heads) heads.push_back(head.circle);
  return heads;
}

TEST(Voyage, WaitsAtACardUntilAClickThatIsNotCounted) {
  for (const Input& go_on : {Input{.action = true}, Input{.click = Spot{5, 5}}}) {
    auto game = voyage_game();
    autoplay_night(game);
    const std::int64_t clicks = game.totals().clicks;
    play(game, {}, ticks_in(10));
    ASSERT_EQ(game.status(), Status::ready);
    EXPECT_EQ(PiratesLook(game).buttons().at(0).label, "SAIL ON");
    play(game, go_on);
    play(game, {.action = go_on.action}, 10);
    EXPECT_EQ(game.status(), Status::playing);
    EXPECT_EQ(game.summary().level, 2);
    EXPECT_EQ(game.totals().clicks, clicks);
  }
}

TEST(Voyage, GivesFewerStarsForWastedClicks) {
  for (const auto& [wasted, stars] : {std::pair{0, 3}, {1, 2}, {2, 2}, {3, 1}}) {
    auto game = voyage_game(2);
    play(game, {.click = Spot{5, 5}}, wasted);
    const ClearedLevel cleared = autoplay_night(game).cleared().value();
    EXPECT_EQ(cleared.level, 2);
    EXPECT_EQ(cleared.stars, stars);
  }
}

TEST(Voyage, ChartsTwelveNightsAndGeneratesTheRestFromTheSeed) {
  EXPECT_EQ(heads_of(voyage_game(12, 1)), heads_of(voyage_game(12, 2)));
  EXPECT_EQ(heads_of(voyage_game(13, 1)), heads_of(voyage_game(13, 1)));
  EXPECT_NE(heads_of(voyage_game(13, 1)), heads_of(voyage_game(13, 2)));
  EXPECT_NE(heads_of(voyage_game(13, 1)), heads_of(voyage_game(14, 1)));
  EXPECT_EQ(voyage_game(5).summary().levels, 12);
  EXPECT_EQ(voyage_game(13).summary().levels, 24);
  EXPECT_EQ(game_of(Route::daily, shipyard_json(), 1, 1).summary().levels, 1);
}

TEST(Voyage, RanksOnlyTheSameGeneratedFleetsAgainstEachOther) {
  EXPECT_EQ(voyage_game(12, 7).summary().variant, "");
  EXPECT_EQ(voyage_game(13, 7).summary().variant, "seed 7");
}

TEST(Voyage, RefusesContentAndNightsThatCannotBePlayed) {
  EXPECT_TRUE(fails_with("no night 0", [] { voyage_game(0); }));
  EXPECT_TRUE(fails_with("from 1 to 1200", [] { voyage_game(Fields::kMaxCount); }));
  EXPECT_TRUE(fails_with("only night 1", [] { game_of(Route::scene, classic_json(), 2, 0); }));
  EXPECT_TRUE(fails_with("is not a route", [] { GhostPirates({}); }));
  EXPECT_TRUE(fails_with("6 ships", [] { game_of(Route::voyage, classic_json(), 1, 0); }));
  const std::string towers = scene_json(std::vector(6, ship_json({1, 500}, 1, head_json(0, -400))));
  EXPECT_TRUE(fails_with("too large", [&] { game_of(Route::daily, towers, 1, 0); }));
}

TEST(SavedPirates, PlayOnExactlyAsTheyWouldHave) {
  auto game = voyage_game(11);
  auto resumed = voyage_game(11);
  while (game.status() != Status::won) {
    load(resumed, saved(game));
    ASSERT_EQ(heads_of(resumed), heads_of(game));
    for (int tick = 0; tick < 211; ++tick) {
      play(game, game.autoplay());
      play(resumed, resumed.autoplay());
    }
    ASSERT_EQ(saved(resumed), saved(game));
  }
}

TEST(SavedPirates, CanBeWoundBackToAnEarlierNight) {
  auto game = voyage_game();
  const std::string start = saved(game);
  const std::vector<Circle> heads = heads_of(game);
  autoplay_night(game);
  click(game, {});
  load(game, start);
  EXPECT_EQ(heads_of(game), heads);
  EXPECT_EQ(saved(game), start);
}

TEST(SavedPirates, AreRefusedIfTheyCouldNotHaveHappened) {
  auto game = scene_game(scene_json({ship_json({100, 100}, 0, head_json())}));
  const std::string good = saved(game);
  const auto is_refused = [&](std::string_view from, std::string_view to, std::string_view why) {
    const std::string bad = std::string(good).replace(good.find(from), from.size(), to);
    return fails_with(why, [&] { load(game, bad); });
  };
  EXPECT_TRUE(is_refused(R"("night":1)", R"("night":2)", "night"));
  EXPECT_TRUE(is_refused(R"("o")", R"("oo")", "for each head"));
  EXPECT_TRUE(is_refused(R"("o")", R"("x","sunk_at":1)", "sunk_at"));
  EXPECT_TRUE(is_refused(R"({"hits":"o"})", "", "every ship"));
  load(game, good);
  EXPECT_EQ(saved(game), good);
}

}  // namespace
}  // namespace broadside::pirates
