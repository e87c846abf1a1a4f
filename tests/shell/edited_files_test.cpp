// A maker's files: which game they open in, and Restart after they are edited.
#include <gtest/gtest.h>

#include <filesystem>

#include "profile/saved/saved_games.h"
#include "support/errors.h"
#include "support/levels.h"
#include "support/matches.h"

namespace broadside::shell {
namespace {

class EditedFiles : public testing::Test, public TestApp {
 protected:
  void open(const std::string& name, const std::string& bytes) {
    app.go_to_launcher();
    app.open_file({scratch.write(name, bytes), bytes});
  }
  void restart(const char* label = "Restart") {
    if (app.title() != "Paused") app.handle({Gesture::Kind::interrupt});
    choose(label);
  }
  int remaining() const { return match().game().summary().remaining; }
};

TEST_F(EditedFiles, RestartPlaysTheLevelAsItIsNow) {
  open("MySet", one_row_level("One", "d"));
  choose("Play");
  for (const std::string bricks : {"dd", "ddddd"}) {
    scratch.write("MySet", one_row_level("One", bricks));
    restart();
    EXPECT_EQ(remaining(), bricks.size());
    EXPECT_TRUE(mentions(app.notice(), "MySet has changed"));
  }
  std::filesystem::remove(scratch.path("MySet"));
  restart();
  EXPECT_EQ(remaining(), 5);
}

TEST_F(EditedFiles, SoDoesASetInTheDataFolderThoughItsLevelIsGone) {
  const char* path = "data/broadside/levels/MineOwn";
  scratch.write(path, one_row_level("One", "d") + one_row_level("Two", "dd"));
  app.go_to_launcher();
  for (const char* label : {"Brick Out", "Level set"}) choose(label);
  app.handle({Gesture::Kind::edit, "Mine"});
  for (const char* label : {"MineOwn", "Level", "Level 2", "Start from here", "Play"})
    choose(label);
  scratch.write(path, one_row_level("One", "ddd"));
  restart();
  EXPECT_EQ(match().setup().level, 1);
  EXPECT_EQ(remaining(), 3);
}

TEST_F(EditedFiles, AndSoDoesAScene) {
  std::string scene = read_bytes(in_project("src/games/pirates/assets/scenes/classic.json"));
  open("fleet.json", scene);
  choose("Play");
  scratch.write("fleet.json", scene.replace(scene.find("Three Ships"), 5, "My"));
  restart();
  EXPECT_EQ(match().setup().content.title, "My Ships");
}

TEST_F(EditedFiles, AFaultIsNamedAndTheGameGoesOn) {
  open("MySet", one_row_level("One", "dddd"));
  choose("Play");
  press({"Space"});
  run(0.2);
  const std::string hash = match().hash();
  scratch.write("MySet", "Level:\nMe\nOne\nBrikcs:\ndd\n");
  restart();
  EXPECT_TRUE(mentions(app.notice(), "MySet: line 4"));
  EXPECT_EQ(app.title(), "Paused");
  EXPECT_EQ(match().hash(), hash);
  app.leave();
  EXPECT_EQ(list_unfinished_games(test_games(), app.profile()).size(), 1);
  scratch.write("MySet", one_row_level("One", "dd"));
  restart();
  EXPECT_EQ(remaining(), 2);
}

TEST_F(EditedFiles, ASetWhoseFirstHeadingIsBrokenGetsItsErrorAndATextIsStillAText) {
  const std::string set = one_row_level("One", "dddd");
  for (const char* lost : {"Level:\n", "One\n", "Bricks:\n"}) {
    std::string broken = set;
    broken.erase(broken.find(lost), std::string_view(lost).size());
    EXPECT_TRUE(fails_with("MySet: line", [&] { open("MySet", broken); })) << lost;
  }
  open("cv.txt", "Level:\nSenior\nBonus:\nA tenth of the salary\n");
  EXPECT_EQ(app.title(), "Word Breaker");
}

}  // namespace
}  // namespace broadside::shell
