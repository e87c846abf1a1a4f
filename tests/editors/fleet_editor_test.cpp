// The fleet editor's screen, by finger, keys and gamepad.
#include <gtest/gtest.h>

#include "editors/common/draft_store.h"
#include "editors/fleet/kind.h"
#include "editors/fleet/model/drag.h"
#include "editors/fleet/night_page.h"
#include "editors/fleet/view/sea_view.h"
#include "game/find_content.h"
#include "shell/screens/play/stage.h"
#include "support/errors.h"
#include "support/levels.h"
#include "support/matches.h"
#include "support/monkey.h"
#include "support/test_app.h"

namespace broadside::editors {
namespace {

class FleetMaker : public testing::Test, public TestApp {
 protected:
  using Gesture = shell::Gesture;

  FleetMaker() {
    app.go_to_launcher();
    choose("Make");
  }

  void start_blank() {
    choose("New fleet");
    choose("Nothing");
  }

  void tap(Vec at) {
    swipe(at, at);
    run(0.6);
    text();
  }
  void tap_on(std::string_view label) {
    app.handle({Gesture::Kind::focus, target(label).target.id});
    tap(target(label).box.center());
  }

  // The night that is shown, as a kill would leave it, at the editor's moment.
  NightDraft kept() {
    run(1);
    const Draft draft = list_drafts(fleet_editor_kind(), app.profile()).at(0);
    NightDraft night;
    night.load(night_on(draft.pages.at(draft.shown)));
    night.seek(ticks_in(std::stod(target("Time").target.value)));
    return night;
  }

  SeaCamera camera() { return SeaCamera::over({}, target("The field").box); }
  void drag(Vec from, Vec to) {
    swipe(camera().field.pixel(from), camera().field.pixel(to));
    run(0.6);
  }

  void hold_key(const char* key, double seconds) {
    app.handle({Gesture::Kind::key_down, key});
    run(seconds);
    app.handle({Gesture::Kind::key_up, key});
  }

  testing::AssertionResult shows(std::string_view words) {
    run(0.5);
    return mentions(text(), words);
  }

  // By touch, and a little off, as a finger is.
  void make_first_heads_meet() {
    const Rect bar = target("Time").box;
    tap({bar.left + 0.15 * bar.width, bar.center().y});
    const NightDraft night = kept();
    drag(night.heads_of(0).back().center + Vec{6, 9},
         night.heads_of(1).back().center + Vec{-2, 17});
  }
};

TEST_F(FleetMaker, MakesThreeNightsByTouchOnAPhoneWhichTheGameThenPlays) {
  app.set_shape(ScreenShape::of(390, 720));
  tap_on("New fleet");
  tap_on("Nothing");
  tap_on("Try it");
  EXPECT_EQ(app.title().find("Trial"), std::string::npos);
  run(10);
  tap_on("Skiff");
  tap_on("Cutter");
  EXPECT_TRUE(shows("Par 3 for 3 heads"));
  make_first_heads_meet();
  EXPECT_TRUE(shows("Par 2 for 3 heads"));

  tap_on("Nights");
  tap_on("Add a night");
  tap_on("Nothing");
  tap_on("Junk");
  tap_on("Crew");
  tap(camera().close_to(kept().place_of(0)).field.pixel(kept().place_of(0) + Vec{30, -130}));
  EXPECT_EQ(kept().night().ships.at(0).crew.at(3).head, (Vec{30, -130}));
  tap_on("Done");
  const Vec tip = SpeedArrow::of(kept()).tip;
  drag(tip, tip - Vec{21 * SpeedArrow::kUnitsPerKnot, 0});
  EXPECT_EQ(kept().knots(), -12);
  tap_on("Fog: more");

  tap_on("Nights");
  tap_on("Add a night");
  tap_on("Any night");
  tap_on("The Voyage");
  tap_on("2 · Two Boats Passing");
  tap_on("Next meeting");
  EXPECT_TRUE(shows("Par 2 for 4 heads"));
  tap_on("Save");
  tap_on("Save");

  const GameKind& game = game_named("pirates");
  const auto entry = find_entry(game, "arcade", "My fleet", 0, disk);
  Match match(game, {.mode = "arcade", .content = open_entry(entry.value(), {})});
  autoplay(match);
  EXPECT_EQ(match.game().status(), Status::won);
  EXPECT_EQ(match.game().summary().level, 3);
  EXPECT_EQ(match.game().summary().tallies.at(0).value, 2 + 4 + 2);
}

TEST_F(FleetMaker, WorksByKeysAndUndoesACarryAsOneStep) {
  start_blank();
  press({"4"});
  const pirates::SceneShip launched = kept().ship();
  press({"Space", "Right", "Right", "Up", "Space"});
  EXPECT_EQ(kept().ship().start, launched.start + (Vec{8, -4}));
  press({"Z"});
  EXPECT_EQ(kept().ship(), launched);

  press({"=", "=", "R", "C", "Down", "Delete", "D", "D", "Escape", "D"});
  EXPECT_EQ(kept().knots(), -11);
  EXPECT_TRUE(shows("for 8 heads"));
  press({"P"});
  run(2);
  press({"P"});
  EXPECT_EQ(target("Time").target.value, "2.0 s");
  run(2);
  EXPECT_FALSE(app.is_moving());
}

TEST_F(FleetMaker, WorksByAGamepadWhoseButtonsDoNotRepeat) {
  start_blank();
  press({"Pad Back"});
  app.handle({Gesture::Kind::focus, "Skiff"});
  press({"Pad A", "Pad A"});
  hold_key("Pad Down", 2);
  press({"Pad Up", "Pad B", "Pad X"});
  EXPECT_GT(kept().ship().start.y, 560);
  EXPECT_EQ(kept().knots(), -9);
  hold_key("Pad R", 1);
  EXPECT_GT(kept().now(), ticks_in(2));
  // With no ship to choose that way, the focus goes on to the tools.
  press({"Pad Right"});
  EXPECT_NE(app.outline().focused, target("The field").target.id);
}

TEST_F(FleetMaker, GoingBackLeavesTheCrewBeforeTheEditor) {
  start_blank();
  const std::string editor = app.title();
  press({"1", "C"});
  app.handle({shell::Gesture::Kind::back});
  EXPECT_EQ(app.title(), editor);
  app.handle({shell::Gesture::Kind::back});
  EXPECT_EQ(app.title(), "Make");
}

TEST_F(FleetMaker, SaysWhatIsWrongAndSavesNothingUntilItIsMended) {
  start_blank();
  press({"1", "C", "Delete"});
  EXPECT_TRUE(shows("Skiff has no head to hit."));
  press({"Save"});
  const std::string path = scratch.path("data/broadside/scenes/My fleet.json");
  EXPECT_FALSE(disk.exists(path));
  press({"Z", "Save"});
  EXPECT_EQ(read_bytes(path), R"({"format": 2, "name": "My fleet", "nights": [
  {"ships": [
    {"rig": "skiff", "x": 200, "y": 470, "speed": 0.18}
  ]}
]}
)");
}

TEST_F(FleetMaker, AsksBeforeItSavesOverAFilesComments) {
  const std::string raft =
      R"({"format": 1, "ships": [{"x": 99, "y": 400, "speed": 1, "parts": [{"circle": [0, 0, 9]}]}]})";
  for (const bool has_comment : {false, true}) {
    const std::string bytes = raft + (has_comment ? " // mine" : "");
    const std::string path = scratch.write(fmt::format("{}.json", has_comment), bytes);
    app.go_to_launcher();
    choose("Make");
    app.open_file({path, bytes});
    run(0.1);
    press({"R", "Save"});
    EXPECT_EQ(app.title() == "Replace the file?", has_comment);
    EXPECT_TRUE(mentions(read_bytes(path), has_comment ? "// mine" : R"("speed": -1, "parts")"));
  }
}

TEST_F(FleetMaker, ListsASavedFleetBeforeTheGamesOwn) {
  start_blank();
  press({"1", "Save"});
  app.go_to_launcher();
  choose("Ghost Pirates");
  choose("Fleet");
  EXPECT_LT(target("My fleet").box.left, target("The Voyage").box.left);
}

TEST_F(FleetMaker, CountsTheClicksOfATrial) {
  start_blank();
  press({"1", "-", "-", "-", "-", "-", "-", "-", "-", "-"});
  const Vec head = kept().heads_of(0).at(0).center;
  press({"T"});
  const Match match(game_named("pirates"), setup_for("pirates", "arcade", 1));
  const shell::Stage stage = shell::Stage::of(match.look().world(), app.shape(), app.shape().safe,
                                              app.kit(), app.in_hand());
  for (const Vec at : {Vec{400, 200}, head}) {
    run(1);
    click(stage.field.pixel(at));
  }
  run(5);
  EXPECT_TRUE(shows("You cleared it with 2 clicks."));
}

TEST_F(FleetMaker, KeepsAFilesOwnNameUntilTheFleetIsRenamed) {
  const std::string path = scratch.write("data/broadside/scenes/trip.json", R"(
      {"format": 2, "name": "A trip", "ships": [{"rig": "brig", "x": 99, "y": 400, "speed": 1}]})");
  app.go_to_launcher();
  choose("Make");
  choose("trip");
  press({"R", "Save"});
  EXPECT_TRUE(mentions(read_bytes(path), R"("speed": -1)"));
  choose("Save");
  app.handle({Gesture::Kind::focus, "Name"});
  app.handle({Gesture::Kind::edit, "Far out"});
  choose("Save");
  EXPECT_EQ(disk.list_folder(scratch.path("data/broadside/scenes")),
            std::vector<std::string>{"Far out.json"});
}

TEST_F(FleetMaker, LeavesOnlyFleetsThatOpenWhateverIsPressed) {
  const auto begin = [this] {
    app.go_to_launcher();
    choose("Make");
    start_blank();
    press({"2", "3"});
  };
  begin();
  Monkey monkey(app, begin,
                {"1", "6",      "R", "D", "C", "N", "B",    "-",     "=",     ",",
                 ".", "Delete", "T", "Z", "Y", "[", "Save", "Pad X", "Pad Y", "Pad Back"});
  for (int frame = 0; frame < 12'000 && !HasFailure(); ++frame) {
    monkey.play_frame();
    if (app.is_at_launcher() || app.title() == "Make" || app.session() != nullptr) begin();
  }
  app.leave();
  const Profile profile{disk, disk, [](const std::string& trouble) { ADD_FAILURE() << trouble; }};
  EXPECT_GT(list_drafts(fleet_editor_kind(), profile).size(), 3);
  for (const CatalogEntry& entry : catalog_of(game_named("pirates"), "arcade", disk)) {
    EXPECT_NO_THROW(open_entry(entry, {})) << entry.name;
  }
}

}  // namespace
}  // namespace broadside::editors
