// Bringing a document: waiting for it, choosing its encoding, and going on where it was left.
#include <gtest/gtest.h>

#include <filesystem>

#include "support/errors.h"
#include "support/matches.h"

namespace broadside::shell {
namespace {

class Bringing : public testing::Test, public TestApp {
 protected:
  Bringing() { app.go_to_launcher(); }

  void bring(const File& file) {
    app.attempt([&] { app.open_file(file); });
  }
  static File book() {
    std::string text;
    for (const char* chapter : {"Ebb", "Slack", "Flood"}) {
      text += fmt::format("# {}\n\nI didn't see the extraordinary {} tide.\n\n", chapter, chapter);
    }
    return {"tides.md", text};
  }
  std::string words_on_the_wall() {
    std::string words;
    for (const Seen::Brick& brick : see(match().game()).bricks) words += brick.word + ' ';
    return words;
  }
  void lose_every_life() {
    while (!match().is_over()) {
      if (match().game().status() == Status::ready) press({"Space"});
      const double ball = see(match().game()).balls.at(0).circle.center.x;
      app.handle({Gesture::Kind::point, "", {ball < 400 ? 800.0 : 0, 300}});
      run(0.1);
    }
    run(1);
  }
};

TEST_F(Bringing, ADocumentIsCutAnewForEachWordRule) {
  bring(book());
  click_on("Play");
  EXPECT_EQ(words_on_the_wall(), "Ebb I didn't see the extraordinary Ebb tide. ");

  bring(book());
  click_on("Classic");
  EXPECT_TRUE(mentions(text(), "Leaves out 9 words"));
  click_on("Play");
  EXPECT_EQ(words_on_the_wall(), "Ebb didn see the Ebb tide ");
}

TEST_F(Bringing, ARecentTextIsCutForTheRulesInUseIfItCanBe) {
  for (const bool was_whole : {true, false}) {
    std::filesystem::remove_all(scratch.path("data"));
    app.play(Session(game_named("words"),
                     setup_for("words", was_whole ? "arcade" : "classic", 1, book().bytes)));
    press({"Space"});
    run(0.1);
    app.go_to_launcher();
    click_on("Word Breaker");
    click_on(was_whole ? "Classic" : "Arcade");
    click_on("Text");
    click_on("From a saved game");
    EXPECT_TRUE(mentions(text(), was_whole ? "Leaves out" : "Only its short words were kept"));
    EXPECT_EQ(app.shown_game()->match.setup().options.at("words"), "short");
  }
}

TEST_F(Bringing, TheSameFileOffersToGoOnAndLosingDoesNotGoBackToTheStart) {
  bring(book());
  click_on("Chapter");
  click_on("Slack");
  click_on("Play");
  press({"Space"});
  run(0.1);
  const std::string left = match().hash();

  bring({"a copy.md", book().bytes});
  click_on("Continue from page 2");
  EXPECT_EQ(match().hash(), left);
  click_on("Resume");
  lose_every_life();
  ASSERT_EQ(match().game().status(), Status::lost);
  click_on("Play again");
  EXPECT_EQ(match().game().summary().level, 2);

  bring(book());
  click_on("Continue from page 2");
  EXPECT_EQ(match().tick(), 0);
  EXPECT_EQ(match().game().summary().level, 2);
}

TEST_F(Bringing, ALostBookIsStillOfferedAtItsPage) {
  bring(book());
  for (const char* label : {"Chapter", "Slack", "Play"}) click_on(label);
  lose_every_life();
  app.go_to_launcher();
  click_on("Word Breaker");
  click_on("Continue from page 2");
  EXPECT_EQ(words_on_the_wall(), "Slack I didn't see the extraordinary Slack tide. ");

  app.go_to_launcher();
  EXPECT_TRUE(mentions(target("Continue").target.value, "Page 2 of 3"));
  click_on("Continue");
  EXPECT_EQ(match().tick(), 0);
  EXPECT_EQ(words_on_the_wall(), "Slack I didn't see the extraordinary Slack tide. ");
}

TEST_F(Bringing, TheBookThatIsOfferedKeepsItsLongWordsAfterAClassicGame) {
  bring(book());
  for (const char* label : {"Classic", "Play"}) click_on(label);
  press({"Space"});
  run(0.1);
  app.go_to_launcher();
  for (const char* label : {"Word Breaker", "Study", "Arcade", "Play"}) click_on(label);
  EXPECT_EQ(words_on_the_wall(), "Ebb I didn't see the extraordinary Ebb tide. ");
}

TEST_F(Bringing, ABookHasOnePlaceEvenAfterARestart) {
  for (const char* chapter : {"Slack", "Flood"}) {
    bring(book());
    for (const char* label : {"Chapter", chapter, "Play"}) click_on(label);
    press({"Space"});
    run(0.1);
  }
  press({"Escape"});
  click_on("Restart");
  app.go_to_launcher();
  EXPECT_TRUE(mentions(target("Continue").target.value, "Page 3 of 3"));
  bring(book());
  EXPECT_TRUE(mentions(text(), "Continue from page 3"));
}

TEST_F(Bringing, TextThatIsNotUtf8GetsAChoiceOfEncodingsWithALineOfEach) {
  bring({"old.txt", "A first \x97 line\r\nThen \xcc\xee\xf0\xe5 again\r\n"});
  EXPECT_TRUE(mentions(text(), "Then Ìîðå again Western European"));
  EXPECT_TRUE(mentions(text(), "Then Море again Cyrillic"));
  press({"Down", "Down", "Return"});
  click_on("Classic");
  click_on("Play");
  EXPECT_EQ(words_on_the_wall(), "first line Then Море again ");

  bring({"wide.txt", std::string("h\0i\0 \0t\0h\0e\0r\0e\0", 16)});
  EXPECT_TRUE(mentions(text(), "hi there Unicode, from Windows"));
}

TEST_F(Bringing, ABadFileOrACancelledOneChangesNothing) {
  bring(book());
  click_on("Play");
  press({"Space"});
  run(0.1);
  const std::string hash = match().hash();
  bring({"cut.epub", "PK\3\4 and no more"});
  EXPECT_TRUE(mentions(text(), "cut.epub: "));
  bring({"cut.docx", "PK\3\4 and no more"});
  for (int second = 0; second < 20; ++second, run(1)) EXPECT_FALSE(mentions(text(), "cut.epub"));

  // This stands in for a PDF that never finishes.
  const std::string slow = scratch.write("bin/pdftotext", "#!/bin/sh\nexec /bin/sleep 600\n");
  std::filesystem::permissions(slow, std::filesystem::perms::owner_all);
  const std::string path = std::getenv("PATH");
  setenv("PATH", (scratch.path("bin:") + path).c_str(), 1);
  device.reads_in_background = true;
  for (int again = 0; again < 2; ++again) bring({"slow.pdf", "%PDF-1.7"});
  run(0.2);
  EXPECT_FALSE(mentions(text(), "Cancel"));
  run(0.1);
  EXPECT_TRUE(mentions(text(), "Reading slow.pdf"));
  click_on("Cancel");
  setenv("PATH", path.c_str(), 1);
  EXPECT_EQ(app.title(), "Paused");
  EXPECT_EQ(match().hash(), hash);
}

}  // namespace

}  // namespace broadside::shell
