// Recordings into results, and those as text, JSON and CSV.
#include <gtest/gtest.h>

#include "replay/class/class_report.h"
#include "support/errors.h"
#include "support/pupils.h"
#include "support/test_app.h"

namespace broadside {
namespace {

class Results : public testing::Test {
 protected:
  File sit(const Pupil& pupil, const study::Deck& deck = kitchen_deck()) {
    return record_sitting(pupil, scratch.path(fmt::format("{}.broadside", ++files)), deck);
  }
  void add(File file) { results.add(test_games(), std::move(file)); }
  std::vector<std::string> marks() const {
    std::vector<std::string> all;
    for (const PupilResult& pupil : results.pupils()) all.push_back(pupil_marks(pupil));
    return all;
  }

  Scratch scratch;
  ClassResults results;
  int files = 0;
};

TEST_F(Results, CountByPupilAndByCardWithTheHardestFirst) {
  add(sit({"Ann", {"spoon", "key"}, 1}));
  add(sit({"Ben", {"spoon"}, 2}));
  add(sit({"Cem", {}, 3}));
  const std::string json = report_json(results);
  EXPECT_TRUE(json.starts_with(
      R"({"players":[{"name":"Ann","file":"1.broadside","verified":true,"assisted":false,)"
      R"("asked":8,"right":6,"asked_first":6,"right_first":4,"finished":true,)"))
      << json;
  EXPECT_TRUE(mentions(
      json, R"("cards":[{"prompt":"spoon","answer":"Löffel","asked":5,"right":3,"asked_first":3,)"
            R"("right_first":1},{"prompt":"key","answer":"Schlüssel","asked":4,"right":3,)"));
  EXPECT_EQ(results.cards().size(), 6);
  EXPECT_TRUE(mentions(report_text(results), "4/6      6/8  75%  Ann\n"));
}

TEST_F(Results, MarkEachKindOfTroubleAndGoOn) {
  File edited = sit({"Eve", {"cup"}});
  edited.bytes.replace(edited.bytes.rfind("\"asked\":7"), 9, "\"asked\":6");
  add(edited);
  add({"photo.jpg", "\xff\xd8\xff"});
  add({"empty.broadside", ""});
  add({"fleet.broadside", read_bytes(released("1.0/recordings/pirates-classic.broadside"))});
  add(sit({.name = "Finn", .most_answers = 2}));
  add(sit({.name = "Gus", .is_assisted = true}));
  add(sit({"Hana"}));
  EXPECT_EQ(marks(),
            (std::vector<std::string>{"damaged", "damaged", "damaged", "not a study sitting",
                                      "unfinished after 2 of 6", "assisted", ""}));
  const PupilResult eve = results.pupils().front();
  EXPECT_EQ(eve.name, "Eve");
  EXPECT_EQ(eve.answers.asked, 0);
  int asked = 0;
  for (const CardResult& card : results.cards()) asked += card.answers.asked;
  EXPECT_EQ(asked, 2 + 6 + 6);
}

TEST_F(Results, CountASittingOnceHoweverOftenAndEarlyItIsSent) {
  const File whole = sit({"Ann"});
  const File early{"early", whole.bytes.substr(0, whole.bytes.size() / 2)};
  for (const File& file : {early, whole, whole, early}) add(file);
  EXPECT_EQ(marks(), (std::vector<std::string>{"repeated, unfinished after 3 of 6", "", "repeated",
                                               "repeated, unfinished after 3 of 6"}));
  EXPECT_EQ(results.cards().front().answers.asked, 1);

  add(sit({"ann", {"cup"}}));
  EXPECT_EQ(marks()[1], "same name as another");
  EXPECT_EQ(results.cards().front().answers.asked_first, 2);
}

TEST_F(Results, NamelessPupilsWithTheSameCardsAreNoRepeats) {
  add(sit({"", {"cup"}}));
  add(sit({"", {"key"}}));
  EXPECT_EQ(marks(), (std::vector<std::string>{"", ""}));
  EXPECT_EQ(pupil_label(results.pupils()[1]), "2.broadside");
}

TEST_F(Results, KeepNamesAndCardsAsText) {
  add(sit({"=1+1"}, {{"say \"hi\", Jo", "@SUM(A1)"}, {"-ing", "+49"}}));
  add({"\x1b[2Jbad\n.broadside", "{"});
  const std::string csv = report_csv(results);
  EXPECT_TRUE(csv.starts_with("\xef\xbb\xbf\"Pupil\",\"Deck\",\"Asked\","));
  EXPECT_TRUE(mentions(csv, "\r\n\"'=1+1\",\"Kitchen\",2,2,2,2,\"\",\"1.broadside\"\r\n"));
  EXPECT_TRUE(mentions(csv, "\r\n\"say \"\"hi\"\", Jo\",\"'@SUM(A1)\",1,1,1,1\r\n"));
  EXPECT_TRUE(mentions(csv, "\r\n\"'-ing\",\"'+49\",1,1,1,1\r\n"));
  EXPECT_TRUE(mentions(csv, "\"\",,,,,\"damaged\""));
  EXPECT_FALSE(mentions(csv + report_text(results) + report_json(results), "\x1b"));
}

TEST(PercentRight, IsTheNearestButAHundredOnlyWithNoMistake) {
  EXPECT_EQ(percent_right({.asked = 7, .right = 6}), 86);
  EXPECT_EQ(percent_right({.asked = 300, .right = 299}), 99);
  EXPECT_EQ(percent_right({.asked = 3, .right = 3}), 100);
}

}  // namespace
}  // namespace broadside
