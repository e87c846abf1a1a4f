// Which cards a sitting asks.
#include "study/schedule.h"

#include <gtest/gtest.h>

#include <set>

namespace broadside::study {
namespace {

TEST(Schedule, AsksWhatIsDueThenWhatIsNewAndKnownCardsOnlyToFillUp) {
  Deck deck;
  for (int number = 0; number < 8; ++number) deck.push_back({std::to_string(number), "x"});
  Schedule schedule;
  schedule.note(deck[0], 100, true);
  schedule.note(deck[7], 90, true);
  schedule.note(deck[6], 100, false);
  const auto picked = [&](int most) {
    const std::vector<int> order = schedule.pick(deck, most, 100, 1);
    return std::set<int>(order.begin(), order.end());
  };
  EXPECT_EQ(picked(2), (std::set{6, 7}));
  EXPECT_EQ(picked(4), (std::set{1, 2, 6, 7}));
  EXPECT_FALSE(picked(7).contains(0));
  EXPECT_EQ(picked(20).size(), 8);
  EXPECT_NE(schedule.pick(deck, 8, 100, 1), schedule.pick(deck, 8, 100, 2));
}

}  // namespace
}  // namespace broadside::study
