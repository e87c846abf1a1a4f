// Which notice shows, and for how long.
#include "shell/notices.h"

#include <gtest/gtest.h>

namespace broadside::shell {
namespace {

std::vector<std::string> all_that_show(Notices& notices) {
  std::vector<std::string> shown;
  for (; !notices.is_empty(); notices.advance(0.5)) {
    if (shown.empty() || shown.back() != notices.newest()) shown.push_back(notices.newest());
  }
  return shown;
}

TEST(Notices, OneThatHasShownDoesNotComeBack) {
  Notices notices;
  notices.add("Copied");
  notices.advance(0.5);
  notices.add("Saved");
  EXPECT_EQ(all_that_show(notices), std::vector<std::string>{"Saved"});
}

TEST(Notices, ThoseThatCameTogetherAndTroubleThatIsToldOnceWaitTheirTurn) {
  Notices notices;
  notices.add_once("Disk full");
  notices.advance(0.5);
  notices.add("Row 3");
  notices.add("Row 7");
  EXPECT_EQ(all_that_show(notices), (std::vector<std::string>{"Row 7", "Row 3", "Disk full"}));
}

}  // namespace
}  // namespace broadside::shell
