// Arcade Brick Out: going from level to level, what it shows, and both versions of its rules.
#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "brickout/helpers.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/rules/arcade_rules.h"
#include "support/errors.h"
#include "support/huds.h"
#include "support/levels.h"
#include "support/matches.h"

namespace broadside::brickout {
namespace {

TEST(ArcadeBrickOut, ShowsALevelWithNothingToBreakForAMomentAndPassesIt) {
  Match match =
      match_of("brickout", "arcade", 1, one_row_level("Gate", "EE##") + one_row_level("End", ""));
  hold(match, {}, ticks_in(1));
  EXPECT_TRUE(mentions(match.look().message(), "Gate"));
  hold(match, {}, ticks_in(3));
  EXPECT_EQ(match.game().status(), Status::won);
}

TEST(ArcadeBrickOut, AdvancesOnceWhenTheLastThreeBricksBreakTogether) {
  const std::string ring =
      replaced(one_row_level("Ring", "EEEEEddd"), std::string("ddd......\n") + kEmptyRow,
               "dddEEEEEE\nEEEEEE*EEEEEEE\n");
  Match match = match_of("brickout", "arcade", 1,
                         ring + one_row_level("Two", "d") + one_row_level("Three", "d"));
  autoplay_until(match, [&] { return match.game().summary().remaining == 0; });
  EXPECT_EQ(count_of(court::EventType::brick_broken, match.events()), 3);
  hold(match, {}, ticks_in(10));
  EXPECT_EQ(match.game().summary().level, 2);
  EXPECT_EQ(match.game().status(), Status::ready);
}

TEST(ArcadeBrickOut, DarknessHidesBricksButNotTheBallAndNamesItself) {
  const std::string set =
      replaced(one_row_level("Dusk", "cccccccccccccc", "dddddddddddddd"), "ccc", "ddd");
  Match match = match_of("brickout", "arcade", 1, set);
  autoplay_until(match,
                 [&] { return count_of(court::EventType::bonus_caught, match.events()) > 0; });
  const std::vector<std::string> images = images_in(match);
  EXPECT_TRUE(std::none_of(images.begin(), images.end(), [](const std::string& name) {
    return name.starts_with("brick") || name == "background";
  }));
  EXPECT_EQ(images.back(), "ball");
  EXPECT_TRUE(mentions(said_by(hud_for(match.look())), "Darkness 20"));
}

TEST(ArcadeBrickOut, SaysEveryLevelIsClearOnlyOfAGameFromTheFirst) {
  auto setup =
      setup_for("brickout", "arcade", 1, one_row_level("One", "d") + one_row_level("Two", "d"));
  for (setup.level = 1; setup.level <= 2; ++setup.level) {
    Match match(game_named("brickout"), setup);
    EXPECT_EQ(match.look().level_title(2), "Two");
    autoplay(match);
    EXPECT_EQ(hud_for(match.look()).card.value().heading,
              setup.level == 1 ? "Every level is clear" : "The last level is clear");
    EXPECT_TRUE(match.look().message().starts_with("Every level is clear. You scored"));
  }
}

TEST(ArcadeBrickOut, ExplainsEveryBonusAndSpecialBrickWithItsPicture) {
  std::set<std::string> pictures;
  for (const Legend& entry : match_of("brickout", "arcade", 1).look().legend()) {
    EXPECT_TRUE(
        std::filesystem::exists(in_project("assets/themes/default/" + entry.image + ".svg")));
    EXPECT_FALSE(entry.name.empty() || entry.note.empty()) << entry.image;
    pictures.insert(entry.image);
  }
  EXPECT_EQ(pictures.size(), court::kBonusCount + 8);
}

TEST(ArcadeBrickOut, WritesNothingOnTheThemesBackground) {
  for (const char* mode : {"classic", "arcade"}) {
    const Match match = match_of("brickout", mode, 1);
    EXPECT_EQ(text_in(picture_of(match)), "");
    EXPECT_TRUE(mentions(said_by(hud_for(match.look())), "Score 0 Balls"));
  }
}

// For each bonus that the autoplayer catches, with the effects before and after that tick.
template <class OnCatch>
void catch_on_kids(int rules_version, const std::string& bonuses, OnCatch on_catch) {
  Setup setup =
      setup_for("brickout", "arcade", 0, one_row_level("Gifts", "dddddddddddddd", bonuses));
  setup.rules_version = rules_version;
  setup.options["difficulty"] = "kids";
  for (setup.seed = 1; setup.seed <= 12; ++setup.seed) {
    Match match(game_named("brickout"), setup);
    const court::Arcade& arcade = dynamic_cast<const ArcadeBrickOut&>(match.game()).court();
    court::BonusTimers before;
    autoplay_until(match, [&] {
      for (const Event& event : match.events().all()) {
        if (!event.is(court::EventType::bonus_caught)) continue;
        on_catch(static_cast<court::Bonus>(event.subject), before, arcade.rally.effects);
      }
      before = arcade.rally.effects;
      return false;
    });
  }
}

TEST(ArcadeBrickOut, OnKidsTheRandomBonusWasSometimesHarmfulAndNowNeverIs) {
  for (const int version : {1, Setup::kNewGame}) {
    int caught = 0;
    int harmful = 0;
    catch_on_kids(version, std::string(kColumns, '?'), [&](court::Bonus bonus, auto, auto) {
      ++caught;
      harmful += court::kind_of(bonus).is_harmful() ? 1 : 0;
    });
    EXPECT_GT(caught, 50);
    EXPECT_EQ(harmful > 0, version == 1);
  }
}

TEST(ArcadeBrickOut, OnKidsExtraTimeWasSevenSecondsAndIsNow28) {
  for (const auto& [version, seconds] : {std::pair{1, 7}, {Setup::kNewGame, 28}}) {
    std::set<int> added;
    catch_on_kids(version, "}&}&}&}&}&}&}&", [&](court::Bonus bonus, auto before, auto after) {
      constexpr court::Bonus kMagnet = court::Bonus::bonus_magnet;
      if (bonus != court::Bonus::extra_time || !before.is_running(kMagnet)) return;
      added.insert(after.ticks_left(kMagnet) + 1 - before.ticks_left(kMagnet));
    });
    ASSERT_FALSE(added.empty());
    EXPECT_EQ(*added.begin(), ticks_in(seconds));
  }
}

TEST(ArcadeBrickOut, TheAutoplayerWinsTheCampaign) {
  Match match = match_of("brickout", "arcade", 1);
  autoplay(match);
  EXPECT_EQ(match.game().status(), Status::won);
  EXPECT_EQ(match.game().summary().level, 24);
}

}  // namespace
}  // namespace broadside::brickout
