// Settings files as people and later versions write them.
#include <filesystem>

#include "profile/saved_data.h"

namespace broadside::shell {
namespace {

TEST_F(SavedData, DamagedSettingsAreKeptAsideEveryTime) {
  for (const char* damaged : {"{oops", "[900]"}) {
    scratch.write(kSettings, damaged);
    store_settings(profile, [](Settings& settings) { settings.volume = 20; });
    EXPECT_EQ(load_settings(profile).volume, 20);
  }
  EXPECT_EQ(read_bytes(scratch.path(kSettings) + ".damaged"), "{oops");
  EXPECT_TRUE(mentions(read_bytes(scratch.path(kSettings) + ".damaged-2"), "900"));
  EXPECT_EQ(reports.size(), 2);
}

TEST_F(SavedData, TwoCopiesKeepEachOthersSettings) {
  store_settings(profile, [](Settings& settings) { settings.high_contrast = true; });
  app.go_to_launcher();
  press({"F11"});
  EXPECT_TRUE(device.is_fullscreen);
  EXPECT_TRUE(load_settings(profile).high_contrast && load_settings(profile).fullscreen);
}

TEST_F(SavedData, AnAbsentSettingHasItsDefault) {
  for (const char* few :
       {R"({"format":1,"high_contrast":true})", "\uFEFF{\"high_contrast\":true}"}) {
    scratch.write(kSettings, few);
    EXPECT_EQ(load_settings(profile), Settings{.high_contrast = true});
  }
  EXPECT_TRUE(reports.empty());
}

TEST_F(SavedData, ABadOrUnknownSettingIsNamedAndTheOthersHold) {
  scratch.write(kSettings, R"({"volume":110,"sped":2,"theme":"1981","keys":{"up":7,"down":"S"}})");
  Settings expected{.theme = "1981"};
  expected.keys[3] = "S";
  EXPECT_EQ(load_settings(profile), expected);
  for (const char* named : {"\"volume\" must be", "\"sped\" is no setting", "\"keys.up\" must"}) {
    EXPECT_TRUE(mentions(reports.at(0), named));
  }
}

TEST_F(SavedData, ChangingOneSettingKeepsEveryOtherKeyAsItWasWritten) {
  scratch.write(kSettings, R"({"volume":110,"later":[1],"keys":{"jump":"J"},"speed":2})");
  store_settings(profile, [](Settings& settings) { settings.speed = 3; });
  EXPECT_TRUE(mentions(disk.read_file(scratch.path(kSettings), 1000).bytes,
                       R"({"volume":110,"later":[1],"keys":{"jump":"J","left":"Left",)"));
  EXPECT_EQ(load_settings(profile).speed, 3);
}

TEST_F(SavedData, AKeyThatDoesNotExistIsNamedAndItsDefaultWorks) {
  scratch.write(kSettings, R"({"keys":{"left":"Lft","right":"left shift"}})");
  app.go_to_launcher();
  app.refresh();
  EXPECT_TRUE(mentions(text(), R"("keys.left" is "Lft", which is no key)"));
  EXPECT_EQ(app.settings().keys[0], "Left");
  EXPECT_EQ(app.settings().keys[1], "Left Shift");
}

TEST_F(SavedData, ALinkedSettingsFileStaysALink) {
  scratch.write("config/broadside/other", "");
  scratch.write("dotfiles/other", "");
  std::filesystem::create_symlink("../../dotfiles/mine.json", scratch.path(kSettings));
  for (const int volume : {10, 20}) {
    store_settings(profile, [&](Settings& settings) { settings.volume = volume; });
    EXPECT_EQ(load_settings(profile).volume, volume);
  }
  EXPECT_TRUE(std::filesystem::is_symlink(scratch.path(kSettings)));
  EXPECT_TRUE(mentions(read_bytes(scratch.path("dotfiles/mine.json")), "\"volume\":20"));
}

TEST_F(SavedData, AnotherCopysSettingsAreFollowedButNotOverTheCommandLine) {
  App slowed(test_games(), disk, disk, device, {.speed = 0.5});
  slowed.go_to_launcher();
  store_settings(profile, [](Settings& settings) { settings = {.volume = 5, .speed = 2}; });
  slowed.refresh();
  EXPECT_EQ(slowed.settings(), (Settings{.volume = 5, .speed = 0.5}));
}

}  // namespace

}  // namespace broadside::shell
