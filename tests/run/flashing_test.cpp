// Under reduced motion nothing flashes more than three times in a second, whatever the build.
#include <gtest/gtest.h>

#include "run/flash_meter.h"
#include "run/rules/run_game.h"
#include "support/matches.h"

namespace broadside {
namespace {

constexpr Vec kMeteredScreen{1280, 720};
// Half of what WCAG 2 allows. A patterned thing that only moves, as the Kraken does, stirs pixels
// too.
constexpr double kMostFlashingShare = 0.014;

class Flashing : public testing::TestWithParam<const char*>, public TestApp {
 protected:
  Flashing() {
    app.set_shape(ScreenShape::of(kMeteredScreen.x, kMeteredScreen.y));
    app.change_settings([](Settings& settings) { settings.reduced_motion = true; });
  }

  void start(const std::string& pool) {
    broadside::Setup setup = setup_for(GetParam(), "run", 5);
    setup.options["perks"] = pool;
    app.play(Session(game_named(GetParam()), setup), {.autoplays = true});
  }

  // To the first serve on `board`, with no frames. The autoplayer would rather raise a perk than
  // take another, unless it `wants_them_all`.
  void skip_to(int board, bool wants_them_all) {
    const auto& game = dynamic_cast<const run::RunGame&>(match().game());
    while (!match().is_over() && (game.level() < board || game.status() != Status::playing)) {
      Input input = game.autoplay();
      for (std::size_t at = 0; wants_them_all && at < game.offered().size(); ++at) {
        if (game.run().level_of(*game.offered()[at]) == 0) input = game.offer().choices[at].input;
      }
      app.session()->step(input);
    }
    ASSERT_FALSE(match().is_over());
  }

  void watch(double seconds, const std::string& pool) {
    PixelFlashMeter pixels(theme, kMeteredScreen);
    BlinkMeter blinks;
    for (int frame = 0; frame < seconds * kMeteredFrames; ++frame) {
      app.advance(1.0 / kMeteredFrames);
      DisplayList list;
      app.draw(list);
      blinks.take(list);
      pixels.take(std::move(list));
    }
    EXPECT_EQ(blinks.blinking(), (std::map<std::string, int>{})) << pool;
    EXPECT_LE(pixels.worst_share(), kMostFlashingShare) << pool;
  }

  shell::Theme theme = shell::load_theme("default", disk);
};

TEST_P(Flashing, TheBusiestBuildsDoNotFlashOnAFullWallOrAgainstTheKraken) {
  for (const char* pool : {"consort+lodestone+powder-kegs+broadside+swivel-gun+shrapnel",
                           "hot-streak+bullseye+doubloons+treasure-map+consort+wildfire"}) {
    start(pool);
    for (const int board : {7, 8}) {
      skip_to(board, false);
      watch(board == 7 ? 30 : 10, pool);
    }
  }
}

TEST_P(Flashing, NorDoesAnyPerkInABuildOfSix) {
  const std::vector<PerkInfo> perks = game_named(GetParam()).run_mode()->perks();
  for (std::size_t first = 0; first < perks.size(); first += run::kMostPerks) {
    std::string pool(perks[first].name);
    for (std::size_t at = 1; at < run::kMostPerks; ++at) {
      pool.append("+").append(perks[(first + at) % perks.size()].name);
    }
    start(pool);
    skip_to(7, true);
    watch(6, pool);
  }
}

INSTANTIATE_TEST_SUITE_P(BrickGames, Flashing, testing::Values("words", "brickout"));

TEST(FlashMeters, TellFourFlashesInASecondFromThree) {
  TestApp shell;
  const shell::Theme theme = shell::load_theme("default", shell.disk);
  for (const int period : {10, 14}) {  // frames
    PixelFlashMeter pixels(theme, kMeteredScreen);
    BlinkMeter blinks;
    for (int frame = 0; frame < 3 * kMeteredFrames; ++frame) {
      DisplayList list;
      list.add(Box{{0, 0, kMeteredScreen.x, kMeteredScreen.y}, kInk});
      if (frame % period < 4) list.add(Box{{100, 100, 160, 100}, kLantern});
      blinks.take(list);
      pixels.take(std::move(list));
    }
    EXPECT_EQ(pixels.worst_share() > kMostFlashingShare, period == 10);
    EXPECT_EQ(blinks.blinking().size(), period == 10 ? 1 : 0);
  }
}

}  // namespace
}  // namespace broadside
