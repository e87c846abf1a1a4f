// The desktop's Share screen, following a link, and the screen of a class's results.
#include <gtest/gtest.h>

#include "game/daily.h"
#include "replay/share/link.h"
#include "shell/sharing.h"
#include "support/errors.h"
#include "support/matches.h"
#include "support/pupils.h"

namespace broadside::shell {
namespace {

class ClassScreens : public testing::Test, public TestApp {
 protected:
  void share(const broadside::Setup& setup) {
    app.play(Session(game_named("words"), setup));
    press({"Escape"});
    choose("Share");
  }
  // As the module in the middle of each place of a code of `side` modules is painted.
  std::vector<bool> painted_modules(int side) {
    DisplayList list;
    app.draw(list);
    std::vector<bool> is_dark(static_cast<std::size_t>(side) * side);
    Rect paper;
    for (const DisplayList::Item& item : list.items()) {
      const auto* box = std::get_if<Box>(&item.primitive);
      if (box != nullptr && box->fill == kWhite) paper = box->rect;
      if (box == nullptr || box->fill != kBlack || paper.width == 0) continue;
      const double module = paper.width / (side + 8);
      for (int at = 0; at < side * side; ++at) {
        const int row = at / side;
        const Vec middle = paper.top_left() + Vec{at % side + 4.5, row + 4.5} * module;
        if (box->rect.contains(middle)) is_dark[at] = true;
      }
    }
    return is_dark;
  }
};

TEST_F(ClassScreens, ACopiedLinkIsPastedIntoTheSameGame) {
  share(setup_for("words", "classic", 42, "my own words"));
  EXPECT_TRUE(mentions(text(), "hold your text"));
  EXPECT_TRUE(mentions(text(), "link_base"));
  choose("Copy the link");
  app.go_to_launcher();
  app.handle({Gesture::Kind::paste, "Try this: " + device.clipboard + "!"});
  EXPECT_EQ(match().setup().seed, 42);
  EXPECT_TRUE(mentions(*match().setup().content.text, "own"));
}

TEST_F(ClassScreens, TheQrCodeIsTheLinkToTheHostedPage) {
  app.change_settings([](Settings& settings) { settings.link_base = "https://example.org/b"; });
  share(setup_for("words", "classic", 1));
  choose("Copy the link");
  EXPECT_TRUE(device.clipboard.starts_with("https://example.org/b#challenge="));
  const QrCode code = desktop::encode_qr(device.clipboard);
  EXPECT_EQ(painted_modules(code.side), code.is_dark);
  choose("Show it large");
  EXPECT_EQ(painted_modules(code.side), code.is_dark);
  EXPECT_EQ(desktop::encode_qr(std::string(kMaxQrBytes, 'a')).side, 177);
}

TEST_F(ClassScreens, WhatIsTooLongForAQrCodeOrALinkStillFitsAPage) {
  const auto numbers = [](int count) {
    std::string all;
    for (int at = 1; at <= count; ++at) all += fmt::format("{:x} ", at * 2'654'435'761U);
    return setup_for("words", "arcade", 1, all);
  };
  app.change_settings([](Settings& settings) { settings.link_base = "https://example.org/b"; });
  share(numbers(600));
  EXPECT_TRUE(mentions(text(), "too long for a QR code"));
  EXPECT_TRUE(mentions(text(), "./play web"));

  device.page_path = in_project("src/web/page/index.html");
  share(numbers(40'000));
  EXPECT_TRUE(mentions(text(), "too long for a link"));
  choose("Save as a web page");
  ASSERT_EQ(device.saved_files.size(), 1);
  EXPECT_EQ(device.saved_files[0].name, "test.html");
  app.go_to_launcher();
  app.open_files(device.saved_files);
  EXPECT_EQ(*match().setup().content.text, *numbers(40'000).content.text);
}

TEST_F(ClassScreens, APupilsRecordingIsNamedAfterThem) {
  share(sitting_for({"../Zoë: 7b"}));
  EXPECT_TRUE(mentions(text(), "holds your name"));
  EXPECT_FALSE(mentions(text(), "link")) << "a link would hold no result";
  choose("Save the recording");
  EXPECT_EQ(device.saved_files.at(0).name, "_Zoë_ 7b - Kitchen.broadside");
}

TEST_F(ClassScreens, SeveralRecordingsMakeAReportThatIsSavedAsCsv) {
  app.go_to_launcher();
  app.open_files({record_sitting({"Ben", {"spoon"}}, scratch.path("a.broadside")),
                  {"notes.txt", "no recording"},
                  record_sitting({"Ann", {"spoon", "key"}}, scratch.path("b.broadside"))});
  run(0.2);
  EXPECT_TRUE(mentions(
      text(), "2 sittings · 1 file is not counted Clear Ann Kitchen 4 of 6 at the first try"));
  EXPECT_TRUE(mentions(text(), "notes.txt damaged"));
  choose("By card");
  EXPECT_TRUE(mentions(text(), "from 2 sittings. Clear spoon Löffel 0 of 2 at the first try"));
  choose("Save as CSV");
  EXPECT_TRUE(mentions(device.saved_files.at(0).bytes, "\"spoon\",\"Löffel\",4,2,2,0"));
  EXPECT_FALSE(app.is_moving());
}

TEST_F(ClassScreens, WithNoHostedPageTheWebPageGoesFirstAndThereIsNoQrCode) {
  device.page_path = in_project("src/web/page/index.html");
  const auto page_is_first = [&] {
    share(setup_for("words", "classic", 1));
    return text().find("Save as a web page") < text().find("Copy the link");
  };
  EXPECT_TRUE(page_is_first());
  EXPECT_FALSE(mentions(text(), "Show it large"));
  app.change_settings([](Settings& settings) { settings.link_base = "https://example.org/b"; });
  EXPECT_FALSE(page_is_first());
}

TEST_F(ClassScreens, ADailyRunIsSharedUnderItsGameAndItsDay) {
  auto setup = setup_for("brickout", "run", 20'261'225);
  const auto details = [&] {
    const Match run(game_named("brickout"), setup);
    return share_details({run}, "", disk);
  };
  EXPECT_EQ(details().page_name, "Brick Out - " + setup.content.title + ".html");
  setup.options[std::string(kPerksOption)] = kDailyPerks;
  EXPECT_TRUE(details().name.starts_with("Brick Out · The daily run of ")) << details().name;
  EXPECT_EQ(details().page_name, "Brick Out - Daily run 2026-12-25.html");
}

TEST_F(ClassScreens, OneSittingShowsItsResultAndCanBeWatched) {
  app.go_to_launcher();
  app.open_file(record_sitting({"Ben", {"spoon"}}, scratch.path("a.broadside")));
  run(0.2);
  EXPECT_TRUE(mentions(text(), "Ben Kitchen 5 of 6 at the first try"));
  EXPECT_TRUE(mentions(text(), "Cards missed: " + isolated("spoon")));
  choose("Ben");
  EXPECT_TRUE(mentions(text(), "Cards missed spoon Löffel"));
  choose("Watch");
  EXPECT_EQ(app.title(), "Replay");
}

TEST_F(ClassScreens, LateWorkJoinsTheResultsUntilTheyAreCleared) {
  const File ben = record_sitting({"Ben"}, scratch.path("a.broadside"));
  const File ann = record_sitting({"Ann"}, scratch.path("b.broadside"));
  const auto shown_after = [&](std::vector<File> files) {
    app.report(std::move(files));
    run(0.2);
    return text();
  };
  app.go_to_launcher();
  shown_after({ben});
  choose("Back");
  EXPECT_TRUE(mentions(shown_after({ann}), "2 sittings Clear Ann"));
  choose("Add recordings");
  EXPECT_EQ(device.file_requests, 1);
  EXPECT_TRUE(mentions(shown_after({ben, ann}), "2 sittings Clear Ann"));
  choose("Clear");
  EXPECT_TRUE(app.is_at_launcher());
  EXPECT_TRUE(mentions(shown_after({ben}), "1 sitting Clear Ben"));
}

}  // namespace
}  // namespace broadside::shell
