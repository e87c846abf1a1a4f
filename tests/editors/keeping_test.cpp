// Nothing that a maker does is lost, and nothing of theirs is replaced unasked.
#include "core/text/strings.h"
#include "editors/maker.h"
#include "game/find_content.h"
#include "replay/share/link.h"
#include "support/monkey.h"

namespace broadside::editors {
namespace {

class Keeping : public Maker {
 protected:
  static std::string saved_bricks(const std::string& path) {
    return rows_of(brickout::read_level_set(read_bytes(path)).levels.at(0).bricks);
  }
};

TEST_F(Keeping, AStrokeIsKeptAtOnceAndFoundUnderMake) {
  start_blank();
  EXPECT_TRUE(drafts().empty()) << "an untouched blank is not work";
  tap({0, 0});
  ASSERT_EQ(drafts().size(), 1U);
  tap({1, 0});
  app.handle({Gesture::Kind::interrupt});
  EXPECT_EQ(rows_of(level_on(drafts()[0].pages[0]).bricks), "dd");

  open_make();
  choose("My levels");
  tap({2, 0});
  EXPECT_EQ(kept_bricks(), "ddd");
  EXPECT_EQ(drafts().size(), 1U);
}

TEST_F(Keeping, SavedWorkIsListedBeforeTheInstalledSetsAndFollowsItsName) {
  start_blank();
  tap({0, 0});
  press({"Save"});
  EXPECT_EQ(saved_bricks(own_file("My levels")), "d");
  choose("Save");
  type_in("Name", "../Zed");
  choose("Save");
  EXPECT_EQ(disk.list_folder(own_file("")), std::vector<std::string>{"-Zed"});
  EXPECT_EQ(catalog_of(game_named("brickout"), "arcade", disk).at(1).name, "-Zed");

  type_in("Name", "Broadside");
  choose("Save");
  EXPECT_TRUE(mentions(app.notice(), "already has one called"));
}

TEST_F(Keeping, AFileThatChangedOutsideIsReplacedOnlyOnRequest) {
  const std::string path = scratch.write("sets/Mine", one_row_level("One", "e"));
  bring(path);
  tap({1, 0});
  press({"Save"});
  EXPECT_EQ(saved_bricks(path), "ed");

  scratch.write("sets/Mine", one_row_level("One", "f"));
  press({"Save"});
  choose("Cancel");
  EXPECT_EQ(saved_bricks(path), "f");
  press({"Save"});
  choose("Keep both");
  EXPECT_EQ(saved_bricks(path), "f");
  EXPECT_EQ(saved_bricks(own_file("Mine 2")), "ed");

  scratch.write("data/broadside/levels/Mine 2", one_row_level("One", "g"));
  press({"Save"});
  choose("Replace it");
  EXPECT_EQ(saved_bricks(own_file("Mine 2")), "ed");
}

TEST_F(Keeping, AFileThatAnotherWindowSavedWithThisVeryWorkIsNoConflict) {
  const std::string path = scratch.write("sets/Mine", one_row_level("One", "e"));
  bring(path);
  tap({1, 0});
  press({"Save"});
  const std::string with_two = read_bytes(path);
  press({"Undo", "Save", "Redo"});
  scratch.write("sets/Mine", with_two);
  press({"Save"});
  EXPECT_TRUE(app.is_making()) << app.title();
}

TEST_F(Keeping, AFileWithWhatTheEditorCannotHoldIsNotReplacedUnasked) {
  bring(scratch.write("Odd", one_row_level("One", "dQ")));
  EXPECT_TRUE(mentions(app.notice(), "unknown brick character"));
  press({"Save"});
  EXPECT_EQ(app.title(), "Replace the file?");
}

TEST_F(Keeping, SavedWorkOpensFromItsFileAndUnsavedWorkFromItsDraft) {
  const std::string path = scratch.write("data/broadside/levels/Mine", one_row_level("One", "e"));
  open_make();
  choose("Mine");
  tap({1, 0});
  press({"Save"});
  scratch.write("data/broadside/levels/Mine", one_row_level("One", "f"));
  open_make();
  choose("Mine");
  tap({2, 0});
  EXPECT_EQ(kept_bricks(), "f.d");
  open_make();
  bring(path);
  tap({3, 0});
  EXPECT_EQ(kept_bricks(), "f.dd");
  EXPECT_EQ(drafts().size(), 1U);
}

TEST_F(Keeping, EveryInstalledSetIsSavedAsACopyWithTheSameBricksAndBonuses) {
  const std::string folder = "/usr/share/games/lbreakouthd/levels/";
  const std::vector<std::string> names = disk.list_folder(folder);
  ASSERT_FALSE(names.empty()) << "install lbreakouthd-data, as ./check does";
  for (const std::string& name : names) {
    app.open_file({folder + name, read_bytes(folder + name)});
    press({"Save"});
    const std::string saved = read_bytes(own_file("Copy of " + name));
    EXPECT_EQ(brickout::read_level_set(saved).levels,
              brickout::read_level_set(read_bytes(folder + name)).levels)
        << name;
    choose("Back");
    choose("Delete " + isolated("Copy of " + name));
    choose("Delete");
  }
}

TEST_F(Keeping, TwoWindowsOnOneDraftFollowEachOtherOrBothAreKept) {
  start_blank();
  tap({0, 0});
  run(1);
  shell::App other(test_games(), disk, disk, device);
  other.go_to_launcher();
  edit(other, all_editors().at(0), drafts().at(0));
  const auto paint_there = [&] {
    for (const char* key : {"Left", "Space"}) {
      other.handle({Gesture::Kind::key_down, key});
      other.handle({Gesture::Kind::key_up, key});
    }
    other.advance(1);
  };
  paint_there();
  app.refresh();
  tap({1, 0});
  EXPECT_EQ(kept_bricks(), "dd\n\n\n\n......d");

  paint_there();
  EXPECT_TRUE(mentions(other.notice(), "Both versions are kept"));
  std::set<std::string> kept;
  for (const Draft& draft : drafts()) kept.insert(rows_of(level_on(draft.pages[0]).bricks));
  EXPECT_EQ(kept, (std::set<std::string>{"dd\n\n\n\n......d", "d\n\n\n\n.....dd"}));
}

TEST_F(Keeping, DeletedWorkComesBackAndAFileElsewhereStays) {
  const std::string path = scratch.write("sets/Mine", one_row_level("One", "e"));
  bring(path);
  tap({1, 0});
  open_make();
  choose("Delete Mine");
  choose("Cancel");
  EXPECT_EQ(kept_bricks(), "ed");
  choose("Delete Mine");
  choose("Delete");
  EXPECT_TRUE(drafts().empty());
  choose("Undo");
  EXPECT_EQ(kept_bricks(), "ed");
  choose("Delete Mine");
  choose("Delete");
  app.go_to_launcher();
  EXPECT_EQ(saved_bricks(path), "e");
}

TEST_F(Keeping, AFileBesideTheMakersOwnFolderIsNeitherCalledListedNorDeleted) {
  const std::string path = scratch.write("data/broadside/Mine", one_row_level("One", "e"));
  bring(path);
  tap({1, 0});
  choose("Save");
  EXPECT_TRUE(mentions(text(), "Save writes it to"));

  open_make();
  choose("Delete Mine");
  choose("Delete");
  app.go_to_launcher();
  EXPECT_EQ(saved_bricks(path), "e");
}

TEST_F(Keeping, ADamagedOrNewerDraftIsReportedAndLeftAlone) {
  for (const char* bytes : {R"({"format":2})", R"({"format":1,"name":"","path":"","file_digest":"",
      "saved_digest":"","pages":[{"title":"","text":"no level"}],"shown":0})"}) {
    const std::string path = scratch.write("data/broadside/drafts/levels/1.json", bytes);
    open_make();
    EXPECT_TRUE(mentions(app.notice(), "1.json"));
    EXPECT_EQ(read_bytes(path), bytes);
  }
}

TEST_F(Keeping, WorkGoesOnBesideADraftThatCanNoLongerBeRead) {
  start_blank();
  tap({0, 0});
  run(1);
  const std::string path = draft_path(all_editors().at(0), drafts().at(0).id, disk);
  disk.replace(path, R"({"format":99})");
  tap({2, 0});
  EXPECT_EQ(kept_bricks(), "d.d");
  EXPECT_EQ(read_bytes(path), R"({"format":99})");
}

TEST_F(Keeping, ASharedLinkHoldsTheLevelsAndNoPath) {
  bring(scratch.write("private/Mine", one_row_level("One", "e")));
  tap({1, 0});
  choose("Save");
  choose("Share");
  choose("Copy the link");
  EXPECT_FALSE(mentions(read_link(device.clipboard, disk.compressor()).value(), "private"));
  app.open_pasted_text(device.clipboard);
  EXPECT_EQ(*match().setup().content.text, one_row_level("One", "ed"));
}

using EditorMonkey = Maker;

TEST_F(EditorMonkey, ReachesEveryScreenAndLeavesOnlyDraftsAndFilesThatOpen) {
  Monkey monkey(app, [this] { open_make(); },
                {"T", "Z", "Y", "Undo", "Redo", "Save", "[",      "]",     "B",     "E",
                 "F", "V", "I", "M",    "L",    "W",    "Delete", "Pad X", "Pad Y", "Pad Back"});
  for (int frame = 0; frame < 40'000 && !HasFailure(); ++frame) {
    monkey.play_frame();
    if (app.is_at_launcher() || app.session() != nullptr) open_make();
  }
  app.leave();
  std::vector<std::string> titles{"Make",  "Editor:",    "Trial",           "Save and share",
                                  "Share", "Copy from:", "A word in bricks"};
  std::vector<std::string> troubles;
  const Profile profile{disk, disk,
                        [&](const std::string& trouble) { troubles.push_back(trouble); }};
  for (const EditorKind& editor : all_editors()) {
    for (const auto title : {editor.words.new_work, editor.words.pages, editor.words.add_page}) {
      titles.emplace_back(title);
    }
    EXPECT_FALSE(list_drafts(editor, profile).empty());
    for (const CatalogEntry& entry : catalog_of(game_named(editor.game), editor.mode, disk)) {
      EXPECT_NO_THROW(open_entry(entry, {})) << entry.name;
    }
  }
  EXPECT_EQ(troubles, std::vector<std::string>{});
  for (const std::string& title : titles) EXPECT_TRUE(monkey.visited().contains(title)) << title;
}

}  // namespace
}  // namespace broadside::editors
