// Languages through the real program.
#include "end_to_end/window.h"
#include "support/errors.h"

namespace broadside {
namespace {

using LanguageWindow = WindowTest;

TEST_F(LanguageWindow, FollowsTheSystemUnlessItIsTold) {
  setenv("LANGUAGE", "sv:de_CH", 1);
  open({"pirates", "--rules", "arcade"});
  EXPECT_TRUE(is_titled("Die Reise")) << title();
  close();
  open({"pirates", "--rules", "arcade", "--language", "en"});
  EXPECT_TRUE(is_titled("The Voyage")) << title();
}

TEST(LanguageFlag, ChangesAScreenshotAndNothingThatIsPrinted) {
  const Scratch scratch;
  const auto run_in = [&](const std::string& code) {
    setenv("LANGUAGE", code.c_str(), 1);
    return run_broadside({"brickout", "--rules", "run", "--seed", "1", "--bot", "--language", code,
                          "--screenshot", scratch.path(code + ".png")},
                         scratch.write("moves", "{\"mvoe\":1}\n{\"ticks\":5}\n"));
  };
  const Finished english = run_in("en");
  EXPECT_TRUE(mentions(english.out, "is not a key"));
  EXPECT_EQ(run_in("ar").out, english.out);
  EXPECT_NE(read_bytes(scratch.path("ar.png")), read_bytes(scratch.path("en.png")));
  EXPECT_TRUE(is_refusal(run_broadside({"verify", "nothing"}), "there is no such file"));
  EXPECT_TRUE(is_refusal(run_broadside({"--language", "xx"}), "one of en, ar, de", 2));
}

}  // namespace
}  // namespace broadside
