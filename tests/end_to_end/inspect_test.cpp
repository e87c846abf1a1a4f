// `inspect`, and the options that say how a file is read, through the real program.
#include "end_to_end/command_line.h"
#include "support/errors.h"

namespace broadside {
namespace {

using InspectCommand = CommandLineTest;

TEST_F(InspectCommand, InspectsWordsFromAFileOrStandardInputInAnyLocale) {
  const auto expected = [](const std::string& title) {
    return R"({"lines":[["Oh","say"],["What","so"]],"words":4,"pages":1,"score":143,)"
           R"("format":"text","title":")" +
           title + "\",\"chapters\":[]}\n";
  };
  setenv("LC_ALL", "C", 1);
  EXPECT_EQ(run_broadside({"inspect", "words", text}).out, expected("notes.txt"));
  EXPECT_EQ(run_broadside({"inspect", "words", "-"}, text).out, expected("standard input"));
}

TEST_F(InspectCommand, ReadsAListAsADeckOnlyUnderStudyRules) {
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

TEST_F(InspectCommand, ListsAndInspectsLevelSets) {
  EXPECT_EQ(json_value(run_broadside({"inspect", "levels"}).out, "name"), "\"Broadside\"");
  EXPECT_EQ(json_value(run_broadside({"inspect", "levels", "broadside"}).out, "author"),
            "\"Broadside\"");
  EXPECT_TRUE(is_refusal(run_broadside({"brickout", "--levels", "Nonesuch"}), "inspect levels"));
}

TEST_F(InspectCommand, InspectsAThemeAndPlaysWordsUnderOne) {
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

TEST_F(InspectCommand, NamesTheEncodingOptionForBytesThatDoNotDecode) {
  const std::string latin = scratch.write("latin.txt", "caf\xe9 noir");
  EXPECT_TRUE(is_refusal(run_broadside({"words", latin}), "--encoding windows-1252"));
  const std::string wide = scratch.write("wide.txt", std::string("h\0i\0", 4));
  EXPECT_TRUE(is_refusal(run_broadside({"words", wide}), "utf-16le"));
  EXPECT_TRUE(mentions(run_broadside({"inspect", "words", latin, "--encoding", "windows-1252"}).out,
                       "café"));
}

TEST_F(InspectCommand, ReadsADocumentByItsFormatButStandardInputAsText) {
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

}  // namespace
}  // namespace broadside
