// The places behind Brick Out's field.
#include <gtest/gtest.h>

#include <set>

#include "desktop/paint/canvas.h"
#include "draw/painting/damage.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/look/places.h"
#include "support/huds.h"
#include "support/levels.h"
#include "support/matches.h"

namespace broadside::brickout {
namespace {

bool shows_themes_background(const Match& match, const View& view) {
  DisplayList list;
  match.look().draw(list, view);
  return std::any_of(list.items().begin(), list.items().end(), [](const DisplayList::Item& item) {
    const auto* image = std::get_if<Image>(&item.primitive);
    return image != nullptr && image->name == "background";
  });
}

// As WCAG defines it, of a pixel whose bytes are blue, green and red.
double luminance_of(const unsigned char* pixel) {
  const auto linear = [](double byte) { return std::pow((byte / 255 + 0.055) / 1.055, 2.4); };
  return 0.0722 * linear(pixel[0]) + 0.7152 * linear(pixel[1]) + 0.2126 * linear(pixel[2]);
}

// In square units, of the stamps and of an image as large as the field.
double backdrop_area(const DisplayList& picture) {
  double area = 0;
  for (const DisplayList::Item& item : picture.items()) {
    const bool is_backdrop =
        std::holds_alternative<Stamp>(item.primitive) ||
        (std::holds_alternative<Image>(item.primitive) && item.bounds == kField);
    if (is_backdrop) area += item.bounds.width * item.bounds.height;
  }
  return area;
}

TEST(Places, TheCampaignPassesThroughEachOnceAndALongerSetGoesRoundAgain) {
  const std::vector<Chapter> legs = match_of("brickout", "arcade", 1).look().legs();
  ASSERT_EQ(legs.size(), kPlaces.size());
  for (std::size_t leg = 0; leg < legs.size(); ++leg) {
    EXPECT_EQ(legs[leg].title, kPlaces.at(leg).name);
    EXPECT_EQ(legs[leg].first_level, 3 * leg + 1);
  }
  std::string set;
  for (int level = 0; level < 25; ++level) set += one_row_level("", "d");
  EXPECT_EQ(match_of("brickout", "arcade", 1, set).look().legs().back().title, "Lantern Harbour");
}

TEST(Places, OtherSetsStartInManyOfThem) {
  std::set<std::string> starts;
  for (std::string bricks = "d"; bricks.size() <= 14; bricks += 'd') {
    const std::string set = one_row_level("", bricks, "", "Another");
    starts.insert(match_of("brickout", "arcade", 1, set).look().legs().at(0).title);
  }
  EXPECT_GE(starts.size(), 5);
}

TEST(Places, GiveWayToAChosenThemeAndToHighContrastAndLeaveClassicAlone) {
  DrawingCache drawings;
  const Match arcade = match_of("brickout", "arcade", 1);
  EXPECT_FALSE(shows_themes_background(arcade, {drawings}));
  EXPECT_TRUE(shows_themes_background(arcade, {.drawings = drawings, .has_chosen_theme = true}));
  EXPECT_EQ(backdrop_area(drawn_for(arcade.look(), {}, true)), 0);
  EXPECT_TRUE(shows_themes_background(match_of("brickout", "classic", 1), {drawings}));
}

TEST(Places, AVoyageEndsAtHomeButALevelAloneDoesNot) {
  auto setup = setup_for("brickout", "arcade", 1, one_row_level("", "d"));
  for (const bool is_alone : {false, true}) {
    setup.options["alone"] = is_alone ? "on" : "off";
    Match match(game_named("brickout"), setup);
    autoplay(match);
    DrawingCache drawings;
    DisplayList ending;
    DisplayList home;
    match.look().draw(ending, {drawings});
    draw_view_of(home, {drawings}, kHomecoming);
    EXPECT_EQ(ending.items() == home.items(), !is_alone);
  }
}

TEST(Places, StandStillAndKeepNoMorePixelsThanTheThemesBackdrop) {
  const Framing framing = framing_on({1920, 1080});
  const double classic =
      backdrop_area(drawn_for(match_of("brickout", "classic", 1).look(), framing));
  for (const Place& place : kPlaces) {
    DrawingCache drawings;
    DisplayList first;
    DisplayList later;
    draw_place(first, {.drawings = drawings, .framing = framing}, place);
    draw_place(later, {.drawings = drawings, .seconds = 5, .framing = framing}, place);
    EXPECT_TRUE(changed_bounds(first, later).empty()) << place.name;
    EXPECT_LE(backdrop_area(first), classic) << place.name;
  }
}

// Only lamps, stars and the like are brighter.
TEST(Places, GiveTheBallAContrastOfThreeToOneNearlyEverywhere) {
  const std::array<unsigned char, 3> ball{kPaper.blue, kPaper.green, kPaper.red};
  const double brightest = (luminance_of(ball.data()) + 0.05) / 3 - 0.05;
  for (const Place& place : kPlaces) {
    const desktop::Surface picture = desktop::make_surface(CAIRO_FORMAT_RGB24, 800, 600);
    desktop::Canvas canvas;
    canvas.set_target(picture, 1);
    DrawingCache drawings;
    DisplayList list;
    draw_place(list, {drawings}, place);
    canvas.paint(std::move(list));
    const unsigned char* pixel = cairo_image_surface_get_data(picture.get());
    int too_bright = 0;
    for (int index = 0; index < 800 * 600; ++index, pixel += 4) {
      const auto [y, x] = std::div(index, 800);
      if (kWalls.contains({x + 0.5, y + 0.5}) && luminance_of(pixel) > brightest) ++too_bright;
    }
    EXPECT_LT(too_bright, 0.01 * kWalls.width * kWalls.height) << place.name;
  }
}

}  // namespace
}  // namespace broadside::brickout
