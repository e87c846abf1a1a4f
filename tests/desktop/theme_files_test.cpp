// Decoding a theme's images and sounds.
#include <gtest/gtest.h>

#include <set>

#include "core/assets.h"
#include "court/look/images.h"
#include "desktop/audio/audio.h"
#include "desktop/paint/images/theme_images.h"
#include "desktop/test_canvas.h"
#include "support/errors.h"
#include "support/matches.h"
#include "support/scratch.h"

namespace broadside::desktop {
namespace {

class DecodedTheme : public testing::Test {
 protected:
  Scratch scratch;
  Disk disk;
  shell::Theme theme = shell::load_theme("default", disk);
};

TEST_F(DecodedTheme, EveryBrickAndBonusHasItsOwnPictureInBothThemes) {
  std::set<std::string_view> names{"brick-invisible"};
  for (char symbol = ' '; symbol <= '~'; ++symbol) {
    if (const auto bonus = court::bonus_for(symbol)) names.insert(court::image_of(*bonus));
    const court::BrickKind* kind = court::brick_kind(symbol);
    if (kind != nullptr) names.insert(court::image_of(court::Brick::of_kind(*kind, {})));
  }
  names.erase("");
  ASSERT_EQ(names.size(), 26 + 29);
  std::set<std::string> pictures;
  for (const char* name : {"default", "1981"}) {
    const shell::Theme shipped = shell::load_theme(name, disk);
    for (const std::string_view image : names) {
      pictures.emplace(bytes_of(render_picture(shipped.images.at(std::string(image)), 50, 25)));
    }
  }
  EXPECT_EQ(pictures.size(), 2 * names.size());
}

TEST_F(DecodedTheme, TheGifThemeKeepsItsSixColoursAtAnySize) {
  std::set<std::string> colours;
  for (const auto& image : shell::load_theme("1981", disk).images) {
    const Surface picture = render_picture(image.second, 333, 251);
    for (std::string_view rest = bytes_of(picture); !rest.empty(); rest.remove_prefix(4)) {
      if (rest[3] != 0) colours.emplace(rest.substr(0, 3));
    }
  }
  EXPECT_EQ(colours.size(), 6);
}

TEST_F(DecodedTheme, AThemeOfOneBallChangesTheBallAndNothingElse) {
  scratch.write("mine/Ball.GIF", shell::assets().at("themes/1981/ball-explosive.gif"));
  scratch.write("mine/notes.txt", "not part of a theme");
  const Match match = match_of("brickout", "classic", 1);
  TestCanvas usual(theme, 800, 600);
  TestCanvas themed(shell::load_theme(scratch.path("mine"), disk), 800, 600);
  usual.canvas.paint(picture_of(match));
  themed.canvas.paint(picture_of(match));
  const Rect ball = see(match.game()).balls.at(0).circle.bounds().grown(1);
  EXPECT_EQ(difference(usual, themed).value().joined(ball), ball);
}

TEST_F(DecodedTheme, AThemesFaultsAreNamed) {
  const std::vector<std::array<std::string, 3>> cases{
      {"a/ball.gif", "GIF89a", "a/ball.gif: it is not a readable image"},
      {"b/ball.svg", "just words", "b/ball.svg: it is not a readable image"},
      {"c/ball.gif",
       std::string(shell::assets().at("themes/1981/ball.gif")).replace(6, 4, "\x01\x10\x01\x01"),
       "c/ball.gif: it is 4097 by 257 pixels, over the limit of 4096"},
      {"d/brick.wav", "RIFF", "d/brick.wav: it is not a readable WAV"},
      {"e/paddle.png", std::string((8 << 20) + 1, 'x'),
       "e/paddle.png: it is over the limit of 8 MiB"},
      {"f/bal.gif", "", "such as ball.gif"}};
  for (const auto& bad : cases) {
    scratch.write(bad[0], bad[1]);
    EXPECT_TRUE(fails_with(bad[2], [&] {
      const shell::Theme broken = shell::load_theme(scratch.path(bad[0].substr(0, 1)), disk);
      check_pictures(broken);
      check_sounds(broken);
    }));
  }
  EXPECT_TRUE(
      fails_with("nowhere: there is no such theme", [&] { shell::load_theme("nowhere", disk); }));
}

}  // namespace
}  // namespace broadside::desktop
