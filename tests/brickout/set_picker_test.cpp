// Choosing among level sets: their order, their ratings and a surprise.
#include <gtest/gtest.h>

#include <set>

#include "profile/results/progress.h"
#include "support/errors.h"
#include "support/levels.h"
#include "support/matches.h"

namespace broadside::shell {
namespace {

class SetPicker : public testing::Test, public TestApp {
 protected:
  // Of the player's own sets, whose names end in "-mine", in the order of the list.
  std::vector<std::string> own_sets() {
    std::vector<std::string> names;
    for (const Layout::Node& node : app.outline().layout.nodes()) {
      if (node.target.label.ends_with("-mine") && node.target.is_active()) {
        names.push_back(node.target.label.substr(0, node.target.label.find('-')));
      }
    }
    return names;
  }
  void open_own_sets() {
    const std::string gentle = one_row_level("", "dddddddddddddd");
    std::string risky = one_row_level("", "cccccccccccccc", "--------------");
    risky.replace(risky.find("..............\n"), 14, "EEEEEEEEEEEEE.");
    scratch.write("data/broadside/levels/broken-mine", "Level:\n\n\nWall:\nd\n");
    scratch.write("data/broadside/levels/long-mine", gentle + gentle + gentle + gentle + gentle);
    scratch.write("data/broadside/levels/risky-mine", risky);
    scratch.write("data/broadside/levels/short-mine", one_row_level("", "d"));
    app.go_to_launcher();
    choose("Brick Out");
    choose("Level set");
    app.handle({Gesture::Kind::edit, "-mine"});
  }
};

TEST_F(SetPicker, KeepsItsOrderAndTheSetUpShowsTheRating) {
  open_own_sets();
  choose("Order: next");
  const std::vector<std::string> shortest_first = own_sets();
  open_own_sets();
  EXPECT_EQ(target("Order").target.value, "Shortest");
  EXPECT_EQ(own_sets(), shortest_first);
  EXPECT_EQ(load_settings(app.profile()).set_order, CatalogOrder::shortest);
  app.handle({Gesture::Kind::edit, "short-mine"});
  choose("Surprise me");
  EXPECT_TRUE(mentions(text(), "1 min · Gentle"));
}

TEST_F(SetPicker, SetsAreSortedByLengthOrDifficultyWithABrokenOneLast) {
  using Names = std::vector<std::string>;
  open_own_sets();
  EXPECT_EQ(own_sets(), (Names{"broken", "long", "risky", "short"}));
  choose("Order: next");
  EXPECT_EQ(own_sets(), (Names{"short", "risky", "long", "broken"}));
  choose("Order: next");
  EXPECT_EQ(own_sets(), (Names{"long", "risky", "short", "broken"}));
  choose("Order: next");
  EXPECT_EQ(own_sets(), (Names{"long", "short", "risky", "broken"}));
  choose("Order: next");
  EXPECT_EQ(own_sets(), (Names{"risky", "long", "short", "broken"}));
  for (int frame = 0; frame < 3; ++frame) {
    text();
    run(0.02);
  }
  EXPECT_EQ(target("long-mine").target.value, "3 min · Gentle · 5 levels");
}

TEST_F(SetPicker, ASurpriseIsAnyUntriedSetThatCanBePlayed) {
  Progress(app.profile()).note(match_of("brickout", "arcade", 1, one_row_level("", "d")), {1, 1});
  std::set<std::string> chosen;
  for (int turn = 0; turn < 12; ++turn) {
    open_own_sets();
    choose("Surprise me");
    chosen.insert(app.shown_game()->match.setup().content.title);
  }
  EXPECT_EQ(chosen, (std::set<std::string>{"long-mine", "risky-mine"}));
}

TEST_F(SetPicker, ASetThatBeginsWithOneHiddenBrickIsPicturedByItsNextLevel) {
  const auto count_drawn = [this](const std::string& second) {
    scratch.write("data/broadside/levels/hidden-start",
                  one_row_level("", "v") + one_row_level("", second));
    open_own_sets();
    app.handle({Gesture::Kind::edit, "hidden-start"});
    text();
    run(0.02);
    DisplayList list;
    app.draw(list);
    return list.items().size();
  };
  EXPECT_GT(count_drawn("dddddd"), count_drawn("ddd"));
}

}  // namespace
}  // namespace broadside::shell
