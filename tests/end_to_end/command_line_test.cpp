// The command line of the real program, with no display to open a window on.
#include <csignal>
#include <filesystem>
#include <thread>

#include "core/random.h"
#include "core/text/strings.h"
#include "end_to_end/process.h"
#include "support/errors.h"
#include "support/voyages.h"

namespace broadside {
namespace {

class CommandLine : public testing::Test {
 protected:
  CommandLine() {
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"})
      unsetenv(variable);
  }

  // The bot's answers, after the first observation.
  std::vector<std::string> answers(Arguments arguments, std::string_view lines) {
    arguments.emplace_back("--bot");
    const Finished run = run_broadside(arguments, scratch.write("moves", lines));
    EXPECT_EQ(run.status, 0) << run.err;
    std::vector<std::string> all;
    std::string_view rest = run.out;
    for (take_until(rest, '\n'); !rest.empty();) all.emplace_back(take_until(rest, '\n'));
    return all;
  }

  Scratch scratch;
  std::string text = scratch.write("заметки/notes.txt", "Oh, say\r\nWhat so\r\n");
  std::string recording = scratch.path("game.broadside");
};

TEST_F(CommandLine, InspectsWordsFromAFileOrStandardInputInAnyLocale) {
  const auto expected = [](const std::string& title) {
    return R"({"lines":[["Oh","say"],["What","so"]],"words":4,"pages":1,"score":143,)"
           R"("format":"text","title":")" +
           title + "\",\"chapters\":[]}\n";
  };
  setenv("LC_ALL", "C", 1);
  EXPECT_EQ(run_broadside({"inspect", "words", text}).out, expected("notes.txt"));
  EXPECT_EQ(run_broadside({"inspect", "words", "-"}, text).out, expected("standard input"));
}

TEST_F(CommandLine, ReadsAListAsADeckOnlyUnderStudyRules) {
  const std::string list = scratch.write("list.csv", "word,reading,meaning\n海,うみ,sea\n");
  const Finished run = run_broadside({"inspect", "deck", list, "--columns", "word,3", "--reverse"});
  EXPECT_EQ(run.out, R"({"name":"list.csv","cards":[{"prompt":"sea","answer":"海"}]})"
                     "\n");
  EXPECT_TRUE(mentions(run.err, "heading row"));
  EXPECT_TRUE(is_refusal(run_broadside({"words", list, "--reverse"}), "needs --rules study", 2));
  EXPECT_TRUE(
      is_refusal(run_broadside({"inspect", "deck", list, "--columns", "1"}), "two columns", 2));
  EXPECT_EQ(json_value(run_broadside({list, "--headless", "--ticks", "0"}).out, "rules"),
            "\"classic\"");
}

TEST_F(CommandLine, ListsAndInspectsLevelSets) {
  EXPECT_EQ(json_value(run_broadside({"inspect", "levels"}).out, "name"), "\"Broadside\"");
  EXPECT_EQ(json_value(run_broadside({"inspect", "levels", "broadside"}).out, "author"),
            "\"Broadside\"");
  EXPECT_TRUE(is_refusal(run_broadside({"brickout", "--levels", "Nonesuch"}), "inspect levels"));
}

TEST_F(CommandLine, AFileOpensInTheGameThatItIsFor) {
  const std::string set = scratch.write("MySet", one_row_level("One", "ddd"));
  const std::string scene = in_project("src/games/pirates/assets/scenes/classic.json");
  const auto opened = [](Arguments arguments) {
    arguments.insert(arguments.end(), {"--headless", "--ticks", "0"});
    return run_broadside(arguments);
  };
  EXPECT_TRUE(opened({set}).out.starts_with(R"({"game":"brickout","rules":"arcade")"));
  EXPECT_TRUE(
      opened({set, "--rules", "run"}).out.starts_with(R"({"game":"brickout","rules":"run")"));
  EXPECT_EQ(json_value(opened({scene}).out, "game"), "\"pirates\"");
  EXPECT_EQ(json_value(opened({"words", set}).out, "game"), "\"words\"");
  EXPECT_TRUE(
      is_refusal(opened({scene, "--lives", "5"}), "Ghost Pirates, which takes no --lives", 2));
  EXPECT_TRUE(
      is_refusal(opened({scratch.write("Broken", read_bytes(set).substr(7))}), "Broken: line"));
}

TEST_F(CommandLine, InspectsAThemeAndPlaysWordsUnderOne) {
  scratch.write("mine/theme.json", R"({"format":1,"paper":"#102030"})");
  scratch.write("mine/brick_red.svg", "");
  const Finished run = run_broadside({"inspect", "theme", scratch.path("mine")});
  EXPECT_EQ(json_value(run.out, "paper"), "\"#102030\"");
  EXPECT_TRUE(mentions(run.err, "Did you mean brick-red.svg?"));
  EXPECT_EQ(json_value(run_broadside({"inspect", "theme", "1981"}).out, "dresses_words"), "true");
  EXPECT_TRUE(is_refusal(run_broadside({"inspect", "theme", "nowhere"}), "no such theme"));
  const auto picture = [&](const std::string& theme) {
    const std::string path = scratch.path("shot.png");
    EXPECT_EQ(run_broadside({"words", text, "--rules", "arcade", "--seed", "1", "--headless",
                             "--ticks", "0", "--theme", theme, "--screenshot", path})
                  .status,
              0);
    return read_bytes(path);
  };
  EXPECT_FALSE(picture(scratch.path("mine")) == picture("default"));
}

TEST_F(CommandLine, PlaysHeadlessToASummaryAndTouchesNoUserData) {
  const Finished run =
      run_broadside({text, "--autoplay", "--headless", "--seed", "7", "--lives", "5"});
  EXPECT_TRUE(run.out.starts_with(R"({"game":"words","rules":"classic","seed":7,"tick":)"));
  EXPECT_TRUE(mentions(
      run.out,
      R"("status":"won","score":143,"lives":5,"level":1,"levels":1,"remaining":0,"hash":")"));
  EXPECT_EQ(json_value(run_broadside({"brickout", "--headless"}).out, "tick"), "432000");
  EXPECT_TRUE(is_refusal(run_broadside({"resume", "--headless"}), "no unfinished game"));
  EXPECT_EQ(run_broadside({"scores", "--json"}).out, "{\"scores\":[]}\n");
}

TEST_F(CommandLine, RefusesBadInputInOneLineBeforeAnyWindow) {
  const std::vector<std::pair<Arguments, std::string>> cases{
      {{"words", scratch.path("missing\n.txt")}, "no such file"},
      {{"words", scratch.path("заметки")}, "folder"},
      {{"words", scratch.write("empty.txt", "")}, "empty"},
      {{scratch.write("paper.pdf", "%PDF-1.4\n")}, "PDF"},
      {{"words", scratch.write("old.txt", "caf\xe9 noir")}, "offset 3"},
      {{"words", text, "--encoding", "klingon"}, "klingon"},
      {{"words", text, "--level", "2"}, "no page 2"},
      {{"words", text, "--record", text}, "not a recording"},
      {{"brickout", "--theme", "nowhere"}, "nowhere"},
      {{"verify", text}, "not a recording"},
      {{"replay", "/dev/zero"}, "not a recording"},
      {{"words", text, "--headless", "--screenshot", scratch.path("no/shot.png")}, "shot.png"},
      {{"words", text}, "--headless"}};
  for (const auto& [arguments, part] : cases)
    EXPECT_TRUE(is_refusal(run_broadside(arguments), part));
  EXPECT_TRUE(is_refusal(run_broadside({"words", "-"}, "/dev/zero"), "over the limit of 256 MiB"));
}

TEST_F(CommandLine, RefusesBadUsageWithStatusTwo) {
  const std::vector<Arguments> cases{{"words", "--lives", "0"},
                                     {"words", "--speed", "nan"},
                                     {"words", "--seed", "-1"},
                                     {"words", "--size", "800"},
                                     {"words", "--rules", "modern"},
                                     {"words", "-", "--bot"},
                                     {"words", "--frobnicate"},
                                     {"brickout", "--difficulty", "hard"},
                                     {"--headless"},
                                     {"inspect"},
                                     {"brickout", "--levels", "Broadside", "--rules", "classic"}};
  for (const Arguments& arguments : cases)
    EXPECT_TRUE(is_refusal(run_broadside(arguments), "--help", 2));
  EXPECT_TRUE(mentions(run_broadside({"--help"}).out, "Examples:"));
  EXPECT_TRUE(run_broadside({"--version"}).out.starts_with("broadside 1."));
}

TEST_F(CommandLine, AScreenshotHasItsSizeAndNoThemeChangesTheHash) {
  const Arguments game{"brickout", "--levels", "Broadside", "--autoplay", "--headless",
                       "--seed",   "1",        "--ticks",   "2000"};
  Arguments themed = game;
  themed.insert(themed.end(),
                {"--theme", "1981", "--size", "640x258", "--screenshot", scratch.path("shot.png")});
  EXPECT_EQ(run_broadside(themed).out, run_broadside(game).out);
  EXPECT_EQ(read_bytes(scratch.path("shot.png")).substr(16, 8),
            std::string("\0\0\2\x80\0\0\1\2", 8));
}

TEST_F(CommandLine, ABotsBadLineGetsAnErrorAndChangesNothing) {
  const auto all = answers({"words", text, "--seed", "1"},
                           "{\"action\":true}\nnonsense\n[]\n{\"move\":2}\n{\"aim\":\"far\","
                           "\"ticks\":9}\n{\"mvoe\":1}\n\n" +
                               std::string(100'000, ' ') + "\n{\"move\":1,\"ticks\":10}\r\n");
  ASSERT_EQ(all.size(), 9);
  for (int bad = 1; bad <= 7; ++bad) EXPECT_TRUE(all[bad].starts_with("{\"error\":")) << all[bad];
  EXPECT_EQ(json_value(all[8], "tick"), "11");
  EXPECT_TRUE(mentions(all[8], R"("paddle":[410.0,500.0,100.0,10.0])"));
  EXPECT_TRUE(mentions(all[8], R"({"box":[368.0,30.0,24.0,18.0],"word":"Oh","hits":1})"));
}

TEST_F(CommandLine, ABotCanPlayAgainOrQuitAtTheEnd) {
  const std::string lose = "{\"click\":[60,570]}\n{\"aim\":0,\"ticks\":3000}\n";
  const auto all = answers({"words", text, "--seed", "1", "--lives", "1"},
                           lose + "{\"click\":[640,570]}\n" + lose + "{\"click\":[750,570]}\n{}\n");
  ASSERT_EQ(all.size(), 6);
  EXPECT_TRUE(mentions(all[1], "\"label\":\"PLAY AGAIN\""));
  EXPECT_EQ(json_value(all[2], "tick"), "0");
}

TEST_F(CommandLine, ABotsResetLeavesTheFirstGameRecorded) {
  const auto all = answers({"brickout", "--seed", "1", "--record", recording},
                           "{\"action\":true,\"ticks\":50}\n{\"reset\":{\"seed\":2}}\n{}\n");
  ASSERT_EQ(all.size(), 3);
  const Finished verified = run_broadside({"verify", recording});
  EXPECT_EQ(json_value(verified.out, "verified"), "true");
  EXPECT_EQ(json_value(verified.out, "hash"), json_value(all[0], "hash"));
}

TEST_F(CommandLine, TheExampleBotWinsBothBrickGames) {
  for (const char* game : {"words", "brickout"}) {
    const std::string bot = in_project("examples/bot.py");
    const Finished run = Process({bot, broadside_with({}).front(), game, "--seed", "7"}).wait();
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_TRUE(run.out.starts_with("won")) << run.out;
  }
}

TEST_F(CommandLine, RecordsResumesReplaysAndVerifies) {
  const std::string straight =
      run_broadside({"brickout", "--autoplay", "--headless", "--seed", "3"}).out;
  run_broadside({"brickout", "--autoplay", "--headless", "--seed", "3", "--ticks", "1000",
                 "--record", recording});
  const std::string begun = read_bytes(recording);
  const std::string copy = scratch.path("copy.broadside");
  EXPECT_EQ(run_broadside({"resume", recording, "--autoplay", "--headless", "--record", copy}).out,
            straight);
  EXPECT_EQ(read_bytes(recording), begun);
  EXPECT_EQ(run_broadside({"resume", recording, "--autoplay", "--headless"}).out, straight);
  EXPECT_EQ(run_broadside({copy, "--headless"}).out, straight);
  EXPECT_EQ(
      json_value(run_broadside({"replay", recording, "--headless", "--ticks", "77"}).out, "tick"),
      "77");
  EXPECT_EQ(json_value(run_broadside({"verify", recording}).out, "verified"), "true");

  std::string forged = read_bytes(recording);
  forged.replace(forged.rfind("\"score\":112"), 11, "\"score\":999");
  const Finished run = run_broadside({"verify", scratch.write("forged.broadside", forged)});
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(json_value(run.out, "verified"), "false");
  EXPECT_TRUE(mentions(run.err, "tick " + json_value(straight, "tick")));
}

TEST_F(CommandLine, TwoHundredKillsLoseNothingThatWasSaved) {
  std::string book;
  for (int line = 0; line < 12'000; ++line) book += "hi\n";
  run_broadside({"words", scratch.write("book.txt", book), "--headless", "--ticks", "0", "--record",
                 recording});
  Random random(1);
  std::string saved = read_bytes(recording);
  for (int kill = 0; kill < 200; ++kill) {
    Process game(
        broadside_with({"resume", recording, "--autoplay", "--headless", "--ticks", "999999999"}));
    // From its first save on, so that the kill falls among saves.
    while (game.is_running() && std::filesystem::file_size(recording) <= saved.size()) {
      std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(500)));
    game.signal(SIGKILL);
    ASSERT_EQ(game.wait().status, 128 + SIGKILL);
    const std::string now = read_bytes(recording);
    ASSERT_TRUE(now.starts_with(saved.substr(0, saved.rfind('\n')))) << kill;
    saved = now;
  }
  EXPECT_EQ(json_value(run_broadside({"verify", recording}).out, "verified"), "true");
}

TEST_F(CommandLine, NamesTheEncodingOptionForBytesThatDoNotDecode) {
  const std::string latin = scratch.write("latin.txt", "caf\xe9 noir");
  EXPECT_TRUE(is_refusal(run_broadside({"words", latin}), "--encoding windows-1252"));
  const std::string wide = scratch.write("wide.txt", std::string("h\0i\0", 4));
  EXPECT_TRUE(is_refusal(run_broadside({"words", wide}), "utf-16le"));
  EXPECT_TRUE(mentions(run_broadside({"inspect", "words", latin, "--encoding", "windows-1252"}).out,
                       "café"));
}

TEST_F(CommandLine, ReadsADocumentByItsFormatButStandardInputAsText) {
  const std::string page = scratch.write("page", "<!DOCTYPE html><title>Tides</title><p>I row.");
  const auto inspect = [&](Arguments arguments) {
    arguments.insert(arguments.begin(), {"inspect", "words", "--words", "all"});
    return run_broadside(arguments, page).out;
  };
  const std::string read = R"({"lines":[["I","row."]],"words":2,"pages":1,"score":61,)"
                           R"("format":"html","title":"Tides","chapters":[]})"
                           "\n";
  EXPECT_EQ(inspect({page}), read);
  EXPECT_EQ(inspect({"-", "--format", "HTML"}), read);
  EXPECT_EQ(json_value(inspect({"-"}), "format"), "\"text\"");
  EXPECT_TRUE(
      is_refusal(run_broadside({"words", page, "--format", "rtf"}), "one of text, html", 2));
}

TEST_F(CommandLine, AScreenshotReplacesOnlyAPng) {
  const std::string before = read_bytes(text);
  const auto shoot = [&](const std::string& path) {
    return run_broadside(
        {"words", text, "--headless", "--ticks", "1", "--screenshot", path, "--record", recording});
  };
  EXPECT_TRUE(is_refusal(shoot(text), "is not a PNG"));
  EXPECT_EQ(read_bytes(text), before);
  EXPECT_TRUE(is_refusal(shoot(recording), "a file each"));
  for (int again = 0; again < 2; ++again) EXPECT_EQ(shoot(scratch.path("shot")).status, 0);
}

TEST_F(CommandLine, ABotsNextGameDoesNotKeepTheSpeedThatItChose) {
  std::string moves = "{\"lift\":-1}\n";
  for (int ball = 0; ball < 3; ++ball) moves += "{}\n{\"move\":1,\"ticks\":400}\n";
  moves += "{\"click\":[600,570]}\n";
  EXPECT_EQ(answers({"brickout", "--seed", "7"}, moves).back(),
            answers({"brickout", "--seed", "8"}, "{\"ticks\":0}\n").back());
}

TEST_F(CommandLine, ARecordingReplacesOnlyOneThatThisVersionCanOpen) {
  const std::string old = read_bytes(released("1.0/recordings/brickout-classic.broadside"));
  const auto with = [&](std::string_view from, std::string_view to) {
    return std::string(old).replace(old.find(from), from.size(), to);
  };
  const Arguments record{"brickout", "--headless", "--ticks", "1", "--record", recording};
  for (const std::string& bytes :
       {std::string("Dear diary"), with("\"format\":1", "\"format\":2"),
        with("\"rules_version\":1", "\"rules_version\":7"), with("classic", "future")}) {
    scratch.write("game.broadside", bytes);
    EXPECT_TRUE(is_refusal(run_broadside(record), "give --record another name"));
    EXPECT_EQ(read_bytes(recording), bytes);
  }
  scratch.write("game.broadside", old);
  EXPECT_EQ(run_broadside(record).status, 0);
}

TEST_F(CommandLine, SaysWhenAPersonsSaveBecomesAssisted) {
  const std::string own =
      read_bytes(released("1.0/profile/data/broadside/recordings/20261226-words-120.broadside"));
  scratch.write("game.broadside", own);
  const std::string copy = scratch.path("copy.broadside");
  EXPECT_EQ(
      run_broadside({"resume", recording, "--headless", "--ticks", "0", "--record", copy}).err, "");
  EXPECT_EQ(json_value(run_broadside({"verify", copy}).out, "assisted"), "true");
  EXPECT_EQ(read_bytes(recording), own);

  const Arguments resume{"resume", recording, "--headless", "--ticks", "5"};
  EXPECT_TRUE(mentions(run_broadside(resume).err, "is assisted from here on"));
  EXPECT_EQ(run_broadside(resume).err, "");
}

}  // namespace
}  // namespace broadside
