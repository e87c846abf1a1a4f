// A theme's colours and misnamed files, and Word Breaker under a theme.
#include <gtest/gtest.h>

#include <set>

#include "core/random.h"
#include "shell/screens/screens.h"
#include "support/errors.h"
#include "support/matches.h"

namespace broadside::shell {
namespace {

class Themes : public testing::Test, public TestApp {
 protected:
  Theme load(std::initializer_list<std::pair<std::string, std::string>> files) {
    folder = fmt::format("theme-{}", ++made);
    for (const auto& file : files) scratch.write(folder + "/" + file.first, file.second);
    return load_theme(scratch.path(folder), disk);
  }
  void use(const std::string& name) {
    app.change_settings([&](Settings& settings) { settings.theme = name; });
  }
  DisplayList frame_of(const std::string& mode) {
    app.play(Session(game_named("words"), setup_for("words", mode, 1)), {.autoplays = true});
    run(8);
    DisplayList frame;
    app.draw(frame);
    return frame;
  }
  static std::set<std::string> page_images_in(const DisplayList& frame) {
    std::set<std::string> names;
    for (const DisplayList::Item& item : frame.items()) {
      const auto* image = std::get_if<Image>(&item.primitive);
      if (image != nullptr && image->name.starts_with("words-")) names.insert(image->name);
    }
    return names;
  }

  // Of any text against the boxes beneath its middle, over a picture of white and over one of
  // black.
  static double least_contrast_in(const DisplayList& frame) {
    double least = 21;
    for (const DisplayList::Item& item : frame.items()) {
      const auto* text = std::get_if<Text>(&item.primitive);
      if (text == nullptr) continue;
      for (const Colour picture : {kWhite, kBlack}) {
        Colour ground = picture;
        for (const DisplayList::Item* below = frame.items().data(); below != &item; ++below) {
          if (!below->bounds.contains(item.bounds.center())) continue;
          if (std::holds_alternative<Image>(below->primitive) && below->bounds.width > 400)
            ground = picture;
          if (const auto* box = std::get_if<Box>(&below->primitive))
            ground = ground.toward(box->fill, box->fill.alpha / 255.0);
        }
        least = std::min(
            least, contrast_ratio(ground.toward(text->colour, text->colour.alpha / 255.0), ground));
      }
    }
    return least;
  }

  std::string folder;
  int made = 0;
};

TEST_F(Themes, AMisnamedFileGetsTheNameThatWasMeant) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"brick_red.svg", "Did you mean brick-red.svg?"},
      {"Brick Gray.PNG", "Did you mean brick-grey.png?"},
      {"paddle.jpg", "Did you mean paddle.png? An image must be saved as SVG, PNG or GIF"},
      {"paddle.png.png", "Did you mean paddle.png?"},
      {"backgorund.gif", "Did you mean background.gif?"},
      {"words_ball.png", "Did you mean words-ball.png?"},
      {"brick.mp3", "Did you mean brick.wav? A sound must be saved as WAV"},
      {"theme.json.txt", "Did you mean theme.json?"},
      {"colors.json", "Did you mean theme.json?"},
      {"sunset.png", "No part of a theme has that name"}};
  for (const auto& [name, hint] : cases) {
    const Theme theme = load({{"ball.gif", ""}, {name, ""}});
    EXPECT_EQ(theme.warnings,
              std::vector{fmt::format("{}/{} is not used. {}", scratch.path(folder), name, hint)});
    EXPECT_TRUE(fails_with(hint, [&, only = name] { load({{only, ""}}); }));
  }
  const Theme tidy = load({{"ball.gif", ""},
                           {"ball.jpg", ""},
                           {"ball.xcf", ""},
                           {"._ball.gif", ""},
                           {"README", ""},
                           {"notes.txt", ""}});
  EXPECT_EQ(tidy.warnings, std::vector<std::string>{});
  EXPECT_FALSE(tidy.colours.dress);
}

TEST_F(Themes, ColoursAreReadAsPeopleWriteThemAndFaultsAreNamed) {
  const Theme theme = load({{"Theme.JSON",
                             "\xef\xbb\xbf{\"format\": 1,\r\n\"text\": \"#FC4\", \"label\": \" "
                             "7fe3ff\", \"papper\": \"#000\"}\r\n"}});
  EXPECT_EQ(theme.colours.text.text, rgb(0xffcc44));
  EXPECT_EQ(theme.colours.text.label, rgb(0x7fe3ff));
  EXPECT_FALSE(theme.colours.dress);
  ASSERT_EQ(theme.warnings.size(), 1);
  EXPECT_TRUE(
      mentions(theme.warnings[0], R"("papper" is no colour of a theme. Did you mean "paper"?)"));

  const std::vector<std::pair<std::string, std::string>> faults{
      {R"({"text":"#fff"})", R"(theme.json: it must be a JSON object that has "format": 1)"},
      {R"({"format":1,"ink":"red"})", R"("ink" must be a colour such as "#ffc94a", not "red")"},
      {R"({"format":1,"ink":255})", "not 255"},
      {R"({"format":2})", "format 2"},
      {R"({"format":1,})", "line 1, column 12: a trailing comma"},
      {R"({"format":1,"ink":"#000","ink":"#111"})", R"("ink" is given twice)"},
      {"{", "theme.json: "}};
  for (const auto& fault : faults) {
    EXPECT_TRUE(fails_with(fault.second, [&] { load({{"theme.json", fault.first}}); }));
  }
}

TEST_F(Themes, ColoursMayHaveCommentsAndBeSavedAsUtf16) {
  std::string utf16 = "\xff\xfe";
  for (const char byte : std::string(R"({"format":1,"text":"#fff"} // snow)")) utf16 += {byte, 0};
  EXPECT_EQ(load({{"theme.json", utf16}}).colours.text.text, kWhite);
}

TEST_F(Themes, AColourThatCannotBeReadIsChangedNoMoreThanItMustBe) {
  EXPECT_DOUBLE_EQ(contrast_ratio(kBlack, kWhite), 21);
  EXPECT_NEAR(contrast_ratio(rgb(0x767676), kWhite), 4.54, 0.005);
  const Theme theme = load({{"theme.json", R"({"format":1,"paper":"#fff","ink":"#eee"})"}});
  EXPECT_NEAR(contrast_ratio(theme.colours.dress.value().ink, kWhite), 4.6, 0.1);
  EXPECT_TRUE(mentions(theme.warnings.at(0), R"("ink" is hard to read on #ffffff)"));
  EXPECT_EQ(load_theme("1981", disk).warnings, std::vector<std::string>{});
}

TEST_F(Themes, AllTextCanBeReadUnderAnyColours) {
  app.change_settings([](Settings& settings) { settings.reduced_motion = true; });
  Random random(17);
  for (int round = 0; round < 8; ++round) {
    std::string json = R"({"format":1)";
    for (const char* key :
         {"text", "label", "paper", "ink", "heading", "slug", "second_slug", "type"}) {
      json += fmt::format(R"(,"{}":"#{:06x}")", key, random.below(1 << 24));
    }
    load({{"theme.json", json + "}"}, {"words-background.gif", ""}});
    use(scratch.path(folder));
    for (const char* mode : {"arcade", "run", "study"}) {
      EXPECT_GE(least_contrast_in(frame_of(mode)), kLeastContrast) << mode << ' ' << json;
    }
    app.push(settings_screen(app));
    DisplayList menu;
    app.draw(menu);
    EXPECT_GE(least_contrast_in(menu), kLeastContrast) << json;
  }
}

TEST_F(Themes, DressWordBreakerButNotItsClassicRulesNorHighContrast) {
  const std::set<std::string> all{"words-background", "words-ball", "words-paddle"};
  EXPECT_TRUE(page_images_in(frame_of("arcade")).empty());
  use("1981");
  for (const char* mode : {"arcade", "run"}) EXPECT_EQ(page_images_in(frame_of(mode)), all);
  EXPECT_TRUE(page_images_in(frame_of("study")).contains("words-background"));
  EXPECT_TRUE(page_images_in(frame_of("classic")).empty());
  EXPECT_EQ(app.kit().quiet(), rgb(0x38d43c));
  app.change_settings([](Settings& settings) { settings.high_contrast = true; });
  EXPECT_TRUE(page_images_in(frame_of("arcade")).empty());
}

}  // namespace
}  // namespace broadside::shell
