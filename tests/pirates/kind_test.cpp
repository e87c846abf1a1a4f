// What the shell is told about Ghost Pirates.
#include "games/pirates/kind.h"

#include <gtest/gtest.h>

#include "core/text/date.h"
#include "desktop/os/disk.h"
#include "pirates/fixtures.h"
#include "support/scratch.h"

namespace broadside::pirates {
namespace {

TEST(PiratesKind, SeedsOnlyTheDailyChallengeFromTheDate) {
  const Scratch scratch;
  desktop::Disk disk;
  const int before = utc_date(disk.now());
  const std::vector<CatalogEntry> catalog = kind().source.catalog("arcade", disk);
  ASSERT_EQ(catalog.size(), 3);
  EXPECT_FALSE(catalog[0].open({}).seed || catalog[1].open({}).seed);
  EXPECT_EQ(catalog[2].name, "daily");
  EXPECT_GE(catalog[2].open({}).seed.value_or(0), before);
  EXPECT_LE(catalog[2].open({}).seed.value_or(0), utc_date(disk.now()));
}

TEST(PiratesKind, RecognisesADroppedSceneButNotProseAboutShips) {
  const auto recognises = kind().source.recognises;
  EXPECT_TRUE(recognises({"a.txt", "\xef\xbb\xbf\r\n" + std::string(classic_json())}));
  for (const char* start : {"// Mine\n", "/* {\n */", "```json\n"}) {
    EXPECT_TRUE(recognises({"a.txt", start + std::string(classic_json())})) << start;
  }
  EXPECT_TRUE(recognises({"a.txt", "{“format”: 2, “nights”: [{“ships”: []}]}"}));
  EXPECT_FALSE(recognises({"a.txt", R"(She said "ships" twice.)"}));
  EXPECT_FALSE(recognises({"a.json", R"({"format":1,"game":"words"})"}));
  EXPECT_FALSE(recognises({"a.json", ""}));
}

}  // namespace
}  // namespace broadside::pirates
