// Typing and stepping the number of lives.
#include "games/words/rules/lives_box.h"

#include <gtest/gtest.h>

namespace broadside::words {
namespace {

LivesBox lives_after(std::string_view keys) {
  LivesBox box("3");
  for (const char key : keys) box.take({.typed = key});
  return box;
}

TEST(LivesBox, TypingReplacesTheSelectedText) {
  EXPECT_EQ(lives_after("").value(), 3);
  EXPECT_EQ(lives_after("12").value(), 12);
  EXPECT_EQ(lives_after("12\b5").value(), 15);
}

TEST(LivesBox, HasNoValueOutsideItsRange) {
  for (const char* keys : {"\b", "0", "100", "-1", "2.5", "abc", "99999999999999"}) {
    EXPECT_FALSE(lives_after(keys).value()) << keys;
  }
}

TEST(LivesBox, StepsByKeysAndArrowsWithinItsRange) {
  LivesBox box = lives_after("98");
  box.take({.lift = -1});
  box.take({.click = Spot{360, 570}});
  EXPECT_EQ(box.value(), 99);
  box.take({.click = Spot{296, 570}});
  EXPECT_EQ(box.value(), 98);
}

}  // namespace
}  // namespace broadside::words
