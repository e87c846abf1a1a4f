// Links and saved pages: what they hold, and finding one among words.
#include <gtest/gtest.h>

#include "core/random.h"
#include "replay/share/challenge.h"
#include "replay/share/link.h"
#include "replay/share/saved_page.h"
#include "support/errors.h"
#include "support/matches.h"
#include "support/pupils.h"

namespace broadside {
namespace {

class Links : public testing::Test {
 protected:
  std::string link_to(std::string_view json, std::string_view base = "") {
    return write_link(base, json, disk.compressor()).value();
  }
  std::optional<std::string> read(std::string_view text) {
    return read_link(text, disk.compressor());
  }
  std::string deck_challenge(const broadside::Setup& setup) {
    return write_deck_challenge({game_named("words"), setup}, setup.content, disk).json;
  }

  Scratch scratch;
  desktop::Disk disk;
};

TEST_F(Links, LeadToAHostedPageAndToNoOtherPlace) {
  EXPECT_TRUE(link_to("{}", "https://example.org/a.html?b#old")
                  .starts_with("https://example.org/a.html?b#challenge="));
  for (const char* base : {"", "file:///home/ann/broadside.html", "content://mail/1", "https://",
                           "http:///home/ann", "example.org", "https://a b", "https://a\n"}) {
    EXPECT_TRUE(link_to("{}", base).starts_with("broadside#challenge=")) << base;
  }
}

TEST_F(Links, AreFoundAmongWordsAndEmphasisWhateverTheirLength) {
  for (std::string json = "1"; json.size() < 40; json += std::to_string(json.size() * 37)) {
    const std::string link = link_to(json);
    for (const std::string& text :
         {link, "Try (" + link + ").", "__" + link + "__", link + "- now"}) {
      EXPECT_EQ(read(text), json) << text;
    }
  }
  EXPECT_EQ(read("no link here"), std::nullopt);
}

TEST_F(Links, ADamagedOneIsRefusedUnlessALongTextOnlyQuotesIt) {
  const std::string link = link_to(R"({"content":"salt and paper"})");
  std::string changed = link;
  changed[link.size() - 3] = changed[link.size() - 3] == 'A' ? 'B' : 'A';
  for (const std::string& bad :
       {link.substr(0, link.size() - 4), changed, link + "AAAA", link_to("{no")}) {
    EXPECT_TRUE(fails_with("damaged or cut short", [&] { read(bad); })) << bad;
  }
  EXPECT_EQ(read(changed + std::string(1000, ' ')), std::nullopt);
}

TEST_F(Links, AreNotMadeBeyondTheirLimits) {
  Random random(1);
  std::string noise;
  while (noise.size() < 12'000) noise += static_cast<char>('a' + random.below(16));
  EXPECT_FALSE(write_link("", '"' + noise + '"', disk.compressor()));
  const std::string shorter = '"' + noise.substr(0, 10'000) + '"';
  EXPECT_EQ(read(link_to(shorter)), shorter);
  const std::string largest = std::string((256 << 10) - 2, ' ') + "{}";
  EXPECT_EQ(read(link_to(largest)), largest);
  EXPECT_FALSE(write_link("", largest + ' ', disk.compressor()));
  EXPECT_FALSE(disk.compressor().unpack(disk.compressor().pack(largest), largest.size() - 1));
}

TEST_F(Links, HoldADeckOfTwoHundredPairsButNotTheShapeOfTheScreen) {
  auto setup =
      setup_for("words", "study", 5, read_bytes(in_project("tests/study/files/german.tsv")));
  setup.options = {{"cards", "12"}, {"field", "tall"}};
  ASSERT_EQ(study::read_deck(*setup.content.text).size(), 200);
  const std::string link = link_to(deck_challenge(setup), "https://example.org/broadside.html");
  EXPECT_LT(link.size(), kMaxLinkLength / 2);

  const SharedGame shared = read_challenge(test_games(), read(link).value(), disk);
  EXPECT_TRUE(shared.is_deck());
  EXPECT_EQ(*shared.setup.content.text, *setup.content.text);
  EXPECT_EQ(shared.setup.options.at("cards"), "12");
  EXPECT_FALSE(shared.setup.options.contains("field"));
}

TEST_F(Links, NameABuiltInDeck) {
  const auto setup = setup_for("words", "study", 5);
  const std::string json = deck_challenge(setup);
  EXPECT_TRUE(mentions(json, R"("content":"")"));
  EXPECT_EQ(*read_challenge(test_games(), json, disk).setup.content.text, *setup.content.text);
}

TEST_F(Links, ToASittingLeaveItsPupilOut) {
  const Pupil pupil{"Marisol", {"fork"}};
  Session session(game_named("words"), sitting_for(pupil));
  answer_as(pupil, session);
  const std::string json = write_challenge(session.match(), false, disk).json;
  EXPECT_FALSE(mentions(json, "Marisol"));
  EXPECT_EQ(*read_challenge(test_games(), json, disk).setup.content.text,
            *sitting_for({}).content.text);
}

TEST_F(Links, ASavedPageHoldsAnyTextAsText) {
  const File built{"page", read_bytes(in_project("src/web/page/index.html"))};
  EXPECT_EQ(challenge_in_page(built.bytes), std::nullopt);
  auto setup = sitting_for({});
  setup.content.text = std::make_shared<const std::string>(
      study::write_deck({{"</script><b>", "<!--<script>"}, {"{{core}}", "\\u003c $&"}}));
  const std::string first = page_with_challenge(built, R"({"old":1})");
  const std::string page = page_with_challenge({"again", first}, deck_challenge(setup));

  const std::string held = challenge_in_page(page).value();
  EXPECT_FALSE(mentions(held, "<"));
  EXPECT_EQ(page.size(), built.bytes.size() + held.size());
  EXPECT_EQ(*read_challenge(test_games(), held, disk).setup.content.text, *setup.content.text);
  EXPECT_TRUE(fails_with("build the page again", [] {
    page_with_challenge({"old.html", "<!doctype html><p>"}, "{}");
  }));
}

}  // namespace
}  // namespace broadside
