// The command line of the real program: opening files, playing headless, help and refusals.
#include "end_to_end/command_line.h"

#include "core/text/strings.h"
#include "support/errors.h"
#include "support/levels.h"

namespace broadside {
namespace {

using CommandLine = CommandLineTest;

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
      {{"pirates", "--scene", "daily"}, "daily: it needs --rules arcade"},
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
  for (const auto& [arguments, part] : cases) {
    EXPECT_TRUE(is_refusal(run_broadside(arguments), part));
  }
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
  for (const Arguments& arguments : cases) {
    EXPECT_TRUE(is_refusal(run_broadside(arguments), "--help", 2));
  }
  EXPECT_TRUE(mentions(run_broadside({"--help"}).out, "Examples:"));
  EXPECT_TRUE(run_broadside({"--version"}).out.starts_with("broadside 2."));
}

TEST_F(CommandLine, AFleetIsAlsoCalledAScene) {
  const Finished inspected = run_broadside({"inspect", "fleet", "voyage"});
  EXPECT_EQ(inspected.status, 0);
  EXPECT_EQ(inspected.out, run_broadside({"inspect", "scene", "voyage"}).out);
  for (const char* flag : {"--fleet", "--scene"}) {
    EXPECT_TRUE(is_refusal(run_broadside({"pirates", flag, "daily"}), "needs --rules arcade"));
  }
  for (const char* noun : {"fleet", "scene"}) {
    EXPECT_TRUE(is_refusal(run_broadside({"edit", noun, "-"}), "not standard input", 2));
  }
}

TEST_F(CommandLine, AWrongCommandIsAnsweredWithTheRightOnes) {
  EXPECT_TRUE(is_refusal(run_broadside({"edit", "ships"}),
                         R"(edit takes levels or fleet, not "ships")", 2));
  EXPECT_TRUE(is_refusal(run_broadside({"inspect", "perks"}), "perks takes words or brickout", 2));
  EXPECT_TRUE(is_refusal(run_broadside({"pirate"}), "a command is words, brickout, pirates,"));
  EXPECT_TRUE(is_refusal(run_broadside({"word", text}), "a command is words,", 2));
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

TEST_F(CommandLine, EachCommandsHelpFitsATerminalAndHasOnlyItsOwnExamples) {
  for (const char* command : {"words", "brickout", "pirates", "resume", "report", "inspect"}) {
    const std::string help = run_broadside({command, "--help"}).out;
    EXPECT_TRUE(mentions(help, std::string("\n  broadside ") + command));
    EXPECT_FALSE(mentions(help, "broadside verify"));
    for (std::string_view rest = help; !rest.empty();) {
      const std::string_view line = take_until(rest, '\n');
      EXPECT_LE(line.size(), 80) << line;
    }
  }
}

}  // namespace
}  // namespace broadside
