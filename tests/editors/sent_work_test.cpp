// Work that goes to a friend, and comes back to an editor from play.
#include "core/text/strings.h"
#include "editors/maker.h"

namespace broadside::editors {
namespace {

class SentWorks : public Maker {
 protected:
  // Serves, and pauses.
  void play_sent(const char* game, const std::string& title, const std::string& file) {
    broadside::Setup setup = setup_for(game, "arcade", 1, file);
    setup.content.title = title;
    setup.challenge = Challenge{};
    app.play(Session(game_named(game), std::move(setup)));
    press({"Space"});
    run(0.1);
    press({"Escape"});
  }

  void draw_a_few_frames() {
    for (int frame = 0; frame < 3; ++frame) {
      text();
      run(0.02);
    }
  }

  // What is said of each row of the picker that is not of the catalog, less its time.
  std::vector<std::string> own_rows() {
    open_make();
    choose("New level set");
    choose("Any level");
    draw_a_few_frames();
    std::vector<std::string> rows;
    for (const Layout::Node& node : app.outline().layout.nodes()) {
      const std::string& value = node.target.value;
      if (node.target.id.starts_with("own ")) rows.push_back(value.substr(0, value.rfind(" · ")));
    }
    std::sort(rows.begin(), rows.end());
    return rows;
  }

  std::size_t count_drawn() {
    DisplayList list;
    app.draw(list);
    return list.items().size();
  }

  const std::string mine = one_row_level("", "d");
  const std::string theirs = one_row_level("", "ee");
};

TEST_F(SentWorks, AreListedBesideOnesOwnOfTheSameNameAndToldApart) {
  scratch.write("data/broadside/levels/My levels", mine);
  for (const std::string& file : {mine, theirs, theirs + theirs}) {
    play_sent("brickout", "My levels", file);
  }
  EXPECT_EQ(own_rows(),
            (std::vector<std::string>{"Sent to you · 1 level", "Sent to you · 2 levels"}));
}

TEST_F(SentWorks, AnEarlierVersionOfOnesOwnIsNotListed) {
  bring(scratch.write("data/broadside/levels/My levels", mine));
  choose("Save");
  choose("Play it from the start");
  press({"Space"});
  run(0.1);
  scratch.write("data/broadside/levels/My levels", theirs);
  EXPECT_TRUE(own_rows().empty());
}

TEST_F(SentWorks, ThePauseMenuOpensACopyOfAllOfItAndLeavesOnesOwnAlone) {
  scratch.write("data/broadside/levels/My levels", mine);
  play_sent("brickout", "My levels", theirs + mine);
  choose("Edit a copy");
  tap({2, 0});
  EXPECT_EQ(kept_bricks(), "eed");
  EXPECT_EQ(kept_levels().size(), 2U);
  press({"Save"});
  EXPECT_EQ(read_bytes(own_file("My levels")), mine);
  EXPECT_EQ(read_bytes(own_file("Copy of My levels")), one_row_level("", "eed") + mine);
  choose("Back");
  EXPECT_EQ(app.title(), "Make");
}

TEST_F(SentWorks, AFleetIsFoundUnderMakeAndInThePauseMenu) {
  const auto fleet = [](const std::string& rig) {
    return R"({"format": 2, "name": "My fleet", "ships": [{"rig": ")" + rig +
           R"(", "x": 250, "y": 422, "speed": 0.2}]})";
  };
  scratch.write("data/broadside/scenes/My fleet.json", fleet("cutter"));
  play_sent("pirates", "My fleet", fleet("brig"));
  choose("Edit a copy");
  EXPECT_TRUE(mentions(app.title(), "Copy of My fleet"));
  open_make();
  EXPECT_TRUE(mentions(text(), "Sent to you"));
  app.handle({Gesture::Kind::choose, "sent 0"});
  EXPECT_TRUE(mentions(app.title(), "Copy of My fleet"));

  play_sent("pirates", "My fleet", fleet("cutter"));
  choose("Back to the editor");
  run(0.1);
  EXPECT_EQ(app.title(), "Editor: " + isolated("My fleet"));
}

TEST_F(SentWorks, AMakerGoesBackFromPlayToTheSameDraft) {
  start_blank();
  tap({0, 0});
  choose("Save");
  choose("Play it from the start");
  press({"Escape"});
  choose("Back to the editor");
  tap({1, 0});
  EXPECT_EQ(kept_bricks(), "dd");
  EXPECT_EQ(drafts().size(), 1U);
}

TEST_F(SentWorks, AnEmptyLevelIsWarnedOfAndAnEmptySetIsNotShared) {
  start_blank();
  choose("Save");
  choose("Share");
  EXPECT_EQ(app.notice(), "There is nothing to break yet.");
  EXPECT_EQ(app.title(), "Save and share");

  open_make();
  bring(scratch.write("Two", mine + one_row_level("", "")));
  choose("Save");
  EXPECT_TRUE(mentions(text(), "Level 2 has nothing to break."));
  choose("Share");
  EXPECT_EQ(app.title(), "Share");
}

TEST_F(SentWorks, MakePicturesTheFirstLevelThatHasBricks) {
  bring(scratch.write("Two", one_row_level("", "") + one_row_level("", "ddd")));
  press({"]"});
  tap({3, 0});
  open_make();
  const std::size_t with_four = count_drawn();
  choose("Two");
  tap({4, 0});
  press({"["});
  open_make();
  EXPECT_EQ(count_drawn(), with_four + 1);
}

}  // namespace
}  // namespace broadside::editors
