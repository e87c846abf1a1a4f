// --record, `resume`, `replay` and `verify`, through the real program.
#include <csignal>
#include <filesystem>
#include <thread>

#include "core/random.h"
#include "end_to_end/command_line.h"
#include "support/errors.h"

namespace broadside {
namespace {

using RecordingCommands = CommandLineTest;

TEST_F(RecordingCommands, RecordsResumesReplaysAndVerifies) {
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

TEST_F(RecordingCommands, TwoHundredKillsLoseNothingThatWasSaved) {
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

TEST_F(RecordingCommands, ARecordingReplacesOnlyOneThatThisVersionCanOpen) {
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

TEST_F(RecordingCommands, SaysWhenAPersonsSaveBecomesAssisted) {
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
