// --bot, through the real program.
#include "core/text/strings.h"
#include "end_to_end/command_line.h"
#include "support/errors.h"

namespace broadside {
namespace {

class BotCommand : public CommandLineTest {
 protected:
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
};

TEST_F(BotCommand, ABotsBadLineGetsAnErrorAndChangesNothing) {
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

TEST_F(BotCommand, ABotCanPlayAgainOrQuitAtTheEnd) {
  const std::string lose = "{\"click\":[60,570]}\n{\"aim\":0,\"ticks\":3000}\n";
  const auto all = answers({"words", text, "--seed", "1", "--lives", "1"},
                           lose + "{\"click\":[640,570]}\n" + lose + "{\"click\":[750,570]}\n{}\n");
  ASSERT_EQ(all.size(), 6);
  EXPECT_TRUE(mentions(all[1], "\"label\":\"PLAY AGAIN\""));
  EXPECT_EQ(json_value(all[2], "tick"), "0");
}

TEST_F(BotCommand, ABotsResetLeavesTheFirstGameRecorded) {
  const auto all = answers({"brickout", "--seed", "1", "--record", recording},
                           "{\"action\":true,\"ticks\":50}\n{\"reset\":{\"seed\":2}}\n{}\n");
  ASSERT_EQ(all.size(), 3);
  const Finished verified = run_broadside({"verify", recording});
  EXPECT_EQ(json_value(verified.out, "verified"), "true");
  EXPECT_EQ(json_value(verified.out, "hash"), json_value(all[0], "hash"));
}

TEST_F(BotCommand, TheExampleBotWinsBothBrickGames) {
  for (const char* game : {"words", "brickout"}) {
    const std::string bot = in_project("examples/bot.py");
    const Finished run = Process({bot, broadside_with({}).front(), game, "--seed", "7"}).wait();
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_TRUE(run.out.starts_with("won")) << run.out;
  }
}

TEST_F(BotCommand, TheExampleBotPlaysEveryOtherGameToItsEndAndExplainsItsUse) {
  const std::string bot = in_project("examples/bot.py");
  for (const auto& [game, rules] : {std::pair("brickout", "run"),
                                    {"words", "study"},
                                    {"pirates", "classic"},
                                    {"pirates", "arcade"}}) {
    const Finished run =
        Process({bot, broadside_with({}).front(), game, "--rules", rules, "--seed", "1"}).wait();
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_TRUE(run.out.starts_with("won") || run.out.starts_with("lost")) << run.out;
  }
  EXPECT_TRUE(Process({bot}).wait().err.starts_with("usage: "));
}

TEST_F(BotCommand, ABotsNextGameDoesNotKeepTheSpeedThatItChose) {
  std::string moves = "{\"lift\":-1}\n";
  for (int ball = 0; ball < 3; ++ball) moves += "{}\n{\"move\":1,\"ticks\":400}\n";
  moves += "{\"click\":[600,570]}\n";
  EXPECT_EQ(answers({"brickout", "--seed", "7"}, moves).back(),
            answers({"brickout", "--seed", "8"}, "{\"ticks\":0}\n").back());
}

}  // namespace
}  // namespace broadside
