// The fleet editor's model: a night, its edits, and par as you go.
#include <gtest/gtest.h>

#include "core/random.h"
#include "editors/fleet/model/drag.h"
#include "editors/fleet/model/live_par.h"
#include "editors/fleet/night_page.h"
#include "games/pirates/voyage/night.h"
#include "support/errors.h"

namespace broadside::editors {
namespace {

using pirates::Rig;

NightDraft draft_of_ships(std::string_view ships) {
  NightDraft draft;
  draft.load(night_on({"", fmt::format(R"({{"format":2,"ships":[{}]}})", ships)}));
  return draft;
}

NightDraft two_skiffs() {
  return draft_of_ships(R"({"rig":"skiff","x":200,"y":400,"speed":0.25},
                           {"rig":"skiff","x":600,"y":500,"speed":-0.125})");
}

LivePar& solved(LivePar& par, const NightDraft& draft) {
  par.follow(draft);
  while (par.is_working()) par.work();
  return par;
}

TEST(NightDraft, MovesAShipAtTheMomentThatIsShown) {
  NightDraft draft = two_skiffs();
  draft.seek(1000);
  draft.move_ship({300, 420});
  EXPECT_EQ(draft.ship().start, (Vec{50, 420}));

  // It has come round once by then, and so is in sight from the start.
  draft.seek(4000);
  draft.move_ship({300, 9999});
  EXPECT_NEAR(draft.place_of(draft.ship_index()).x, 300, 0.5);
  EXPECT_EQ(draft.ship().start, (Vec{-700 + 800 + draft.fleet()[1].extent().width, 570}));
  EXPECT_EQ(draft.ship_index(), 1) << "it is now the nearer";
}

TEST(NightDraft, PullsAHeadOntoAnotherAndSoLowersPar) {
  NightDraft draft = two_skiffs();
  LivePar par;
  EXPECT_EQ(solved(par, draft).par(), 2);
  draft.seek(1200);
  const Vec apart = draft.heads_of(1)[0].center - draft.heads_of(0)[0].center;
  Drag drag = Drag::on_ships(draft, draft.heads_of(0)[0].center, 10);
  EXPECT_FALSE(drag.move(draft, apart + Vec{0, -30}, 10));
  EXPECT_TRUE(drag.move(draft, apart + Vec{5, -6}, 10));
  EXPECT_EQ(draft.heads_of(0), draft.heads_of(1));

  EXPECT_EQ(solved(par, draft).par(), 1);
  ASSERT_EQ(par.meetings().size(), 1);
  EXPECT_NEAR(par.meetings()[0].tick, 1200, 45);
  EXPECT_EQ(par.meeting_from(5000, 1), par.meetings()[0].tick);
}

TEST(NightDraft, SetsSpeedAndDirectionByTheArrow) {
  NightDraft draft = two_skiffs();
  draft.choose_ship(1);
  Drag drag = Drag::on_ships(draft, SpeedArrow::of(draft).tip, 10);
  drag.move(draft, {16 * SpeedArrow::kUnitsPerKnot, 40}, 10);
  EXPECT_EQ(draft.knots(), 10);
  draft.turn_about();
  draft.speed_up(-10);
  EXPECT_EQ(draft.ship().speed, 0);
  draft.speed_up(1);
  EXPECT_EQ(draft.knots(), -1) << "it weighs anchor the way it was going";
}

TEST(NightDraft, PutsAGhostWhereItIsPointedOnAShipThatSailsLeft) {
  NightDraft draft = two_skiffs();
  draft.choose_ship(1);
  Drag drag = Drag::on_crew(draft, {635, 450}, 10);
  EXPECT_EQ(draft.ship().crew.at(1).head, (Vec{-35, -50}));
  drag.move(draft, {-10, -20}, 0);
  EXPECT_EQ(draft.heads_of(1).at(1).center, (Vec{625, 430}));
  draft.choose_ghost(0);
  draft.remove_ghost();
  EXPECT_EQ(draft.ship().crew, (pirates::Crew{{{-25, -70}, 1}})) << "it keeps its costume";
}

TEST(NightDraft, TurnsAShipOfItsOwnShapesAndLeavesTheFilesOrder) {
  NightDraft draft = draft_of_ships(R"({"x":100,"y":500,"speed":1,"parts":[{"circle":[30,0,9]}]},
                                       {"x":100,"y":100,"speed":1,"parts":[{"circle":[0,0,9]}]})");
  const std::string before = page_of_night(draft.night()).text;
  draft.move_ship({100, 520});
  draft.add_ghost();
  draft.turn_about();
  EXPECT_EQ(draft.heads_of(0), (std::vector<Circle>{{{70, 520}, 9}}));
  draft.turn_about();
  draft.move_ship({100, 500});
  EXPECT_EQ(page_of_night(draft.night()).text, before);
}

TEST(NightDraft, SaysWhyANightCannotBePlayed) {
  const Page sound = page_of_night(two_skiffs().night());
  const auto refuses = [&](const NightDraft& draft, std::string_view cause) {
    return fails_with(cause, [&] { write_fleet("", {sound, page_of_night(draft.night())}); });
  };
  EXPECT_TRUE(refuses({}, "Night 2: There are no ships yet."));
  NightDraft draft = two_skiffs();
  draft.remove_ghost();
  EXPECT_TRUE(refuses(draft, "Night 2: Skiff has no head to hit."));
  draft.load(two_skiffs().night());
  draft.set_knots(0);
  draft.move_ship({800, 400});
  EXPECT_TRUE(refuses(draft, "Skiff has a head out of reach."));
  EXPECT_TRUE(fails_with("at most 50 nights", [&] { write_fleet("", Pages(51, sound)); }));
}

TEST(LivePar, SharesACrowdOutOverManyFramesAndAgreesWithTheGame) {
  NightDraft draft;
  for (int ship = 0; ship < 30; ++ship) draft.launch(static_cast<Rig>(ship % pirates::kRigs));
  EXPECT_EQ(draft.ship_count(), pirates::kMaxRiggedShips);
  LivePar par;
  par.follow(draft);
  int frames = 0;
  for (; par.is_working(); ++frames) par.work();
  EXPECT_GT(frames, 5);
  EXPECT_EQ(par.par(), (pirates::Night{"", 0, draft.fleet()}.par()));
}

TEST(NightDraft, IsKeptExactlyAndHoldsItsShipStillThroughAnyEdits) {
  Random random(17);
  NightDraft draft = two_skiffs();
  const auto any_point = [&] {
    const double x = random.uniform(-50, 850);
    return Vec{x, random.uniform(0, 650)};
  };
  const std::vector<std::function<void()>> in_place{
      [&] { draft.turn_about(); },           [&] { draft.set_knots(1 + random.below(50)); },
      [&] { draft.add_ghost(any_point()); }, [&] { draft.move_ghost(any_point(), 20); },
      [&] { draft.remove_ghost(); },         [&] { draft.dress_ghost(-1); }};
  for (int round = 0; round < 300; ++round) {
    draft.seek(random.below(kLastMoment));
    if (draft.ship_count() > 4) draft.remove_ship();
    if (random.chance(0.3)) draft.launch(static_cast<Rig>(random.below(pirates::kRigs)));
    draft.choose_ship(random.below(draft.ship_count()));
    draft.move_ship(any_point(), 20);
    const Vec place = draft.place_of(draft.ship_index());
    in_place[random.below(static_cast<int>(in_place.size()))]();
    ASSERT_LE(length(draft.place_of(draft.ship_index()) - place), 0.5) << round;
    ASSERT_TRUE(
        std::ranges::is_sorted(draft.fleet(), {}, [](const auto& ship) { return ship.start.y; }));
    ASSERT_EQ(night_on(page_of_night(draft.night())), draft.night()) << round;
  }
}

}  // namespace
}  // namespace broadside::editors
