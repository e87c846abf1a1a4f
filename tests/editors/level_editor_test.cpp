// Drawing levels, by every device.
#include <cairo.h>

#include "core/random.h"
#include "editors/levels/forecast.h"
#include "editors/levels/palette.h"
#include "editors/levels/starts/lettering.h"
#include "editors/maker.h"

namespace broadside::editors {
namespace {

using LevelDrawing = Maker;

TEST_F(LevelDrawing, AQuickDragLeavesNoGapsAndATapTakesABrickBack) {
  start_blank();
  drag({0, 0}, {5, 0});
  choose("Blue brick");
  tap({1, 0});
  tap({2, 0});
  tap({2, 0});
  EXPECT_EQ(kept_bricks(), "dg.ddd");
}

TEST_F(LevelDrawing, ADoubleTapCountsOnceAndTheNextCellIsItsOwnTap) {
  start_blank();
  for (const double seconds : {10.0, 10.2}) click(place_of({0, 0}), seconds);
  click(place_of({1, 0}), 10.3);
  EXPECT_EQ(kept_bricks(), "dd");
  for (const double seconds : {11.0, 11.2}) click(place_of({1, 0}), seconds);
  EXPECT_EQ(kept_bricks(), "d");
}

TEST_F(LevelDrawing, TheToolInHandIsNamed) {
  start_blank();
  EXPECT_TRUE(mentions(text(), "Paint · Red brick"));
  choose("Fill");
  choose("Mirror");
  EXPECT_TRUE(mentions(text(), "Fill · Mirror · Red brick"));
}

TEST_F(LevelDrawing, FillsMirrorsMovesAndFlips) {
  start_blank();
  choose("Mirror");
  drag({0, 1}, {2, 1});
  drag({2, 0}, {2, 1});
  choose("Mirror");
  choose("Fill");
  choose("Green brick");
  tap({0, 0});
  EXPECT_EQ(kept_bricks(), "ffd........d\nddd........ddd");

  choose("Move");
  drag({0, 0}, {5, 5});
  drag({0, 0}, {4, 1});
  EXPECT_EQ(kept_bricks(), "...........d\n....ffd....ddd\n....ddd");
  choose("Flip");
  choose("Leave a copy");
  drag({5, 1}, {0, 1});
  EXPECT_EQ(kept_bricks(), "...........d\ndff.dff....ddd\nddd.ddd") << "it stops at the wall";
  choose("Clear");
  choose("Mirror the left half");
  EXPECT_EQ(kept_bricks(), "\n....dffffd\n....dddddd");
}

TEST_F(LevelDrawing, ABonusNeedsABrickThatBreaksAndGoesWithIt) {
  start_blank();
  drag({0, 0}, {2, 0});
  choose("Steel");
  tap({2, 0});
  choose("Bonuses");
  choose("Extra life");
  drag({5, 0}, {0, 0});
  EXPECT_TRUE(mentions(text(), "A bonus goes in a brick"));
  EXPECT_EQ(rows_of(kept_levels()[0].bonuses), "ll");
  choose("Bricks");
  choose("Erase");
  tap({0, 0});
  EXPECT_EQ(rows_of(kept_levels()[0].bonuses), ".l");
}

TEST_F(LevelDrawing, KeysAndAPadDrawAsAPointerDoes) {
  start_blank();
  press({"Up", "Up", "Up", "Up", "W"});
  app.handle({Gesture::Kind::key_down, "Space"});
  press({"Right", "Right"});
  app.handle({Gesture::Kind::key_up, "Space"});
  press({"Pad Down", "Pad R", "Pad A"});
  EXPECT_EQ(kept_bricks(), ".......eee\n.........h");
  press({"Pad Y", "Undo", "Redo"});
  EXPECT_EQ(kept_bricks(), ".......eee");

  press({"Pad Back"});
  EXPECT_EQ(app.outline().focused, "Try it");
  press({"Pad Back", "Up", "Up"});
  EXPECT_NE(app.outline().focused, "canvas") << "the edge leads on to the buttons";
}

TEST_F(LevelDrawing, ThePaletteHasEveryBrickAndBonusUnderANameOfItsOwn) {
  std::set<std::string> names;
  for (const auto layer : {Brush::Layer::bricks, Brush::Layer::bonuses}) {
    for (const Brush& brush : brushes_for(layer)) names.insert(legend_for(brush).name);
  }
  EXPECT_EQ(std::ssize(names), 26 + court::kBonusCount);
}

TEST_F(LevelDrawing, EveryStepIsUndoneAndRedone) {
  start_blank();
  tap({0, 0});
  Random random(5);
  std::vector<std::vector<Level>> states{kept_levels()};
  const std::array actions{"Copy", "Move it earlier", "Move it later", "Delete"};
  for (int step = 0; step < 40; ++step) {
    if (random.chance(0.5)) {
      tap(Cell::at(random.below(brickout::kCells)));
    } else {
      choose("Levels");
      choose(actions[random.below(4)]);
      choose("Back");
    }
    if (kept_levels() != states.back()) states.push_back(kept_levels());
  }
  ASSERT_GT(states.size(), 25U);
  for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
    choose("Undo");
    ASSERT_EQ(kept_levels(), *state);
  }
  for (std::size_t step = 1; step < states.size(); ++step) choose("Redo");
  EXPECT_EQ(kept_levels(), states.back());
}

TEST_F(LevelDrawing, LevelsAreAddedNamedAndReordered) {
  start_blank();
  choose("Levels");
  type_in("Title", "F");
  type_in("Title", "First");
  type_in("Author", "A ");
  EXPECT_EQ(target("Author").target.value, "A ");
  type_in("Author", "A maker");
  choose("Add a level");
  choose("Any level");
  choose("Broadside");
  choose("1 · Set Sail");
  choose("Levels");
  choose("Move it earlier");
  const std::vector<Level> levels = kept_levels();
  ASSERT_EQ(levels.size(), 2U);
  EXPECT_EQ(levels[0].title + '|' + levels[1].title + '|' + levels[1].author,
            "Set Sail|First|A maker");
}

TEST_F(LevelDrawing, MarksSealedBricksAndForecastsWithinASecond) {
  start_blank();
  EXPECT_TRUE(mentions(text(), "nothing to break"));
  drag({0, 0}, {13, 0});
  choose("Steel");
  drag({0, 1}, {13, 1});
  EXPECT_TRUE(mentions(text(), "14 sealed bricks"));
  tap({4, 1});
  run(1);
  EXPECT_FALSE(mentions(text(), "sealed"));
  EXPECT_TRUE(mentions(text(), "About "));
}

TEST(LevelForecast, AFullWallOfStrongBricksIsLongerAndHarderThanARow) {
  const auto rating = [](const std::string& bricks) {
    Level level = empty_level();
    level.bricks.replace(0, bricks.size(), bricks);
    Forecast forecast(level);
    while (!forecast.is_ready()) forecast.work();
    return forecast.rating();
  };
  const Rating row = rating(std::string(14, 'd'));
  const Rating wall = rating(std::string(brickout::kCells, 'c'));
  EXPECT_EQ(row.difficulty, 1);
  EXPECT_GT(wall.difficulty, 2);
  EXPECT_GT(wall.minutes, 4 * row.minutes);
}

TEST_F(LevelDrawing, ATrialIsPlayedAndLeavesNothingButTheDraft) {
  start_blank();
  drag({0, 17}, {13, 17});
  press({"T"});
  EXPECT_EQ(app.title(), "Trial");
  press({"T", "T"});
  for (int second = 0; second < 600 && app.title() == "Trial"; ++second) {
    press({"Space"});
    run(1, 10);
  }
  EXPECT_EQ(app.title(), "Editor: My levels");
  EXPECT_NE(app.notice(), "");
  app.leave();
  EXPECT_EQ(disk.list_folder(disk.data_folder()), std::vector<std::string>{"drafts"});
}

TEST_F(LevelDrawing, AWordIsSetInCapitalsAndGoesOnInTheNextLevel) {
  const auto spelled = [&](const char* words) {
    return levels_spelling(words, disk.unicode(), device);
  };
  EXPECT_EQ(rows_of(spelled("Hé yo").at(0).bricks),
            "\n\n...d.d.hhh\n...d.d.h\n...ddd.hh\n...d.d.h\n...d.d.hhh\n\n"
            "...g.g.eee\n...g.g.e.e\n....g..e.e\n....g..e.e\n....g..eee");
  EXPECT_EQ(spelled("one two six ten").size(), 2U);
  EXPECT_TRUE(spelled("  ").empty());
  const std::vector<Level> others = spelled("Я海");
  ASSERT_EQ(others.size(), 2U);
  for (const Level& level : others) {
    const auto empty = std::count(level.bricks.begin(), level.bricks.end(), '.');
    EXPECT_TRUE(empty > 100 && empty < 220) << rows_of(level.bricks);
  }
}

TEST_F(LevelDrawing, APictureKeepsItsColoursAndLosesItsBackground) {
  const std::string path = scratch.path("flag.png");
  cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 800, 300);
  cairo_t* cairo = cairo_create(surface);
  cairo_set_source_rgb(cairo, 1, 1, 1);
  cairo_paint(cairo);
  for (const double half : {0.0, 1.0}) {
    cairo_set_source_rgb(cairo, 0.6 * (1 - half), 0.1, 0.9 * half);
    cairo_rectangle(cairo, 50 + 350 * half, 100, 350, 50);
    cairo_fill(cairo);
  }
  cairo_destroy(cairo);
  cairo_surface_write_to_png(surface, path.c_str());
  cairo_surface_destroy(surface);

  bring(path);
  EXPECT_EQ(kept_bricks(), "\n\ndddddddggggggg\ndddddddggggggg");
  EXPECT_EQ(kept_levels()[0].title, "flag");

  bring(scratch.write("torn.png", read_bytes(path).substr(0, 200)));
  EXPECT_TRUE(mentions(app.notice(), "not a readable picture"));
  EXPECT_EQ(kept_levels().size(), 1U);
}

TEST_F(LevelDrawing, APictureOf64MillionPixelsIsTakenAndALargerOneRefused) {
  const auto picture_of = [this](int width, int height) {
    const std::string path = scratch.path("large.png");
    cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_A1, width, height);
    cairo_surface_write_to_png(surface, path.c_str());
    cairo_surface_destroy(surface);
    return File{path, read_bytes(path)};
  };
  const shell::PictureResult taken = desktop::read_small_picture(picture_of(8000, 8000));
  ASSERT_TRUE(taken);
  EXPECT_EQ(taken->width, shell::SmallPicture::kMaxSide);

  bring(picture_of(8000, 8001).name);
  EXPECT_TRUE(mentions(app.notice(), "large.png: it is over the limit of 64 million pixels"));
  EXPECT_TRUE(drafts().empty());
}

}  // namespace
}  // namespace broadside::editors
