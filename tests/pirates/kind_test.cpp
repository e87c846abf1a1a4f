// What the shell is told about Ghost Pirates.
#include "games/pirates/kind.h"

#include <gtest/gtest.h>

#include "desktop/disk.h"
#include "pirates/fixtures.h"
#include "support/scratch.h"

namespace broadside::pirates {
namespace {

TEST(PiratesKind, SeedsOnlyTheDailyChallengeFromTheDate) {
  const Scratch scratch;
  desktop::Disk disk;
  const int before = disk.today();
  const std::vector<Offer> offers = kind().source.offers(Rules::arcade, disk);
  ASSERT_EQ(offers.size(), 3);
  EXPECT_FALSE(offers[0].seed || offers[1].seed);
  EXPECT_EQ(offers[2].name, "daily");
  EXPECT_GE(offers[2].seed.value_or(0), before);
  EXPECT_LE(offers[2].seed.value_or(0), disk.today());
}

TEST(PiratesKind, RecognisesADroppedSceneButNotProseAboutShips) {
  const auto recognises = kind().source.recognises;
  EXPECT_TRUE(recognises({"a.txt", "\xef\xbb\xbf\r\n" + std::string(classic_json())}));
  EXPECT_FALSE(recognises({"a.txt", R"(She said "ships" twice.)"}));
  EXPECT_FALSE(recognises({"a.json", R"({"format":1,"game":"words"})"}));
  EXPECT_FALSE(recognises({"a.json", ""}));
}

}  // namespace
}  // namespace broadside::pirates
