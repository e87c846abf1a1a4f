// `link`, following a link, `report` and choosing its files, with real programs.
#include <filesystem>

#include "core/text/strings.h"
#include "desktop/window/file_dialog.h"
#include "end_to_end/process.h"
#include "support/errors.h"
#include "support/pupils.h"

namespace broadside {
namespace {

class ClassCommands : public testing::Test {
 protected:
  static std::string link_for(Arguments game) {
    game.insert(game.begin(), "link");
    const Finished run = run_broadside(game);
    EXPECT_EQ(run.status, 0) << run.err;
    return std::string(trimmed(run.out));
  }
  static std::string played(Arguments arguments) {
    arguments.insert(arguments.end(), {"--autoplay", "--headless", "--ticks", "2000"});
    const Finished run = run_broadside(arguments);
    EXPECT_EQ(run.status, 0) << run.err;
    return run.out;
  }

  Scratch scratch;
  std::string deck = in_project("tests/study/files/german.tsv");
};

TEST_F(ClassCommands, ALinkPlaysAsItsArgumentsDo) {
  const std::string text = scratch.write("private/notes.txt", "Oh, say what so");
  for (const Arguments& game :
       {Arguments{"words", text, "--seed", "7", "--lives", "5"},
        Arguments{"words", deck, "--rules", "study", "--cards", "9", "--seed", "7"},
        Arguments{"brickout", "--levels", "Broadside", "--level", "3", "--seed", "7"},
        Arguments{"pirates", "--rules", "arcade", "--seed", "7"}}) {
    EXPECT_EQ(played({link_for(game)}), played(game));
  }
  const std::string recording = scratch.path("game.broadside");
  played({link_for({"words", text}), "--record", recording});
  EXPECT_FALSE(mentions(read_bytes(recording), "private"));
}

TEST_F(ClassCommands, EveryReleasedLinkStartsItsGame) {
  const std::string all = read_bytes(released("1.0/links.jsonl"));
  ASSERT_FALSE(all.empty());
  for (std::string_view rest = all; !rest.empty();) {
    const std::string line(take_until(rest, '\n'));
    const std::string quoted = json_value(line, "link");
    const std::string recording = scratch.path("game.broadside");
    played({quoted.substr(1, quoted.size() - 2), "--record", recording});
    for (const char* key : {"game", "rules", "rules_version", "seed", "level", "digest"}) {
      EXPECT_EQ(json_value(read_bytes(recording), key), json_value(line, key)) << line;
    }
  }
}

TEST_F(ClassCommands, TheAddressComesFromTheOptionOrTheSettingOrIsLeftOut) {
  EXPECT_TRUE(link_for({"pirates"}).starts_with("broadside#challenge="));
  scratch.write("config/broadside/settings.json", R"({"link_base":"https://example.org/set"})");
  EXPECT_TRUE(link_for({"pirates"}).starts_with("https://example.org/set#challenge="));
  EXPECT_TRUE(link_for({"pirates", "--base", "https://example.org/given"})
                  .starts_with("https://example.org/given#challenge="));
  EXPECT_TRUE(is_refusal(run_broadside({"link", "pirates", "--base", "file:///a"}), "https://", 2));
}

TEST_F(ClassCommands, WhatIsWrongWithALinkIsSaid) {
  const std::string link = link_for({"pirates"});
  EXPECT_TRUE(is_refusal(run_broadside({link.substr(0, 60)}), "damaged or cut short"));
  EXPECT_TRUE(is_refusal(run_broadside({link, "--seed", "1"}), "its own rules", 2));
  EXPECT_TRUE(is_refusal(
      run_broadside({"link", "words", in_project("package-lock.json"), "--words", "all"}),
      "too long for a link"));
  const std::string notes = scratch.write("notes.html", "<p>Mine");
  EXPECT_TRUE(is_refusal(run_broadside({"link", "pirates", "--html", notes}), "another name"));
}

TEST_F(ClassCommands, TheProgramSavesAPageFromTheOneBesideItAndOpensThat) {
  const std::string program = scratch.path("bin/broadside");
  std::filesystem::create_directories(scratch.path("bin"));
  std::filesystem::copy(broadside_with({}).front(), program);
  const std::string saved = scratch.path("fleet.html");
  const Arguments save{program, "link", "pirates", "--seed", "3", "--html", saved};
  EXPECT_TRUE(is_refusal(Process(save).wait(), "./play web"));
  scratch.write("share/broadside/broadside.html",
                read_bytes(in_project("src/web/page/index.html")));
  ASSERT_EQ(Process(save).wait().status, 0);
  EXPECT_EQ(played({saved}), played({"pirates", "--seed", "3"}));
}

TEST_F(ClassCommands, AReportComesAsTextJsonOrCsvWhateverIsMissing) {
  const std::string ann = scratch.path("ann.broadside");
  record_sitting({"Ann", {"key"}}, ann);
  const std::string missing = scratch.path("missing.broadside");
  const Finished json = run_broadside({"report", missing, ann, "--json"});
  EXPECT_EQ(json.status, 0);
  EXPECT_EQ(json_value(json.out, "verified"), "false");
  EXPECT_EQ(json_value(json.out, "prompt"), "\"key\"");
  EXPECT_TRUE(
      mentions(run_broadside({"report", missing, ann}).out, "missing.broadside  [damaged]"));
  EXPECT_TRUE(run_broadside({"report", ann, "--csv"}).out.ends_with("\"Löffel\",1,1,1,1\r\n"));
  EXPECT_TRUE(is_refusal(run_broadside({"report", ann, "--csv", "--json"}), "excludes", 2));
}

TEST_F(ClassCommands, TheDesktopsDialogGivesMorePathsThanAPipeHolds) {
  fake_program(scratch, "zenity", "seq -f '/a class/%g.broadside' 9000");
  desktop::FileDialog dialog(desktop::FileDialog::Purpose::open_several);
  std::optional<std::vector<std::string>> paths;
  ASSERT_TRUE(eventually([&] { return (paths = dialog.answer()).has_value(); }));
  ASSERT_EQ(paths->size(), 9000);
  EXPECT_EQ(paths->back(), "/a class/9000.broadside");
}

}  // namespace
}  // namespace broadside
