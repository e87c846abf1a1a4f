// What the picture promises: heads in plain sight, the figures, and little to repaint.
#include <gtest/gtest.h>

#include "draw/painting/damage.h"
#include "pirates/fixtures.h"
#include "support/errors.h"
#include "support/huds.h"

namespace broadside::pirates {
namespace {

DisplayList frame_of(const GhostPirates& game, const View& view) {
  DisplayList list;
  PiratesLook(game).draw(list, view);
  return list;
}

// The primitives of one type, with those inside stamps moved to where they land.
template <class Wanted>
std::vector<Wanted> all_of_type(const DisplayList& list) {
  std::vector<Wanted> found;
  for (const DisplayList::Item& item : list.items()) {
    if (const auto* wanted = std::get_if<Wanted>(&item.primitive)) found.push_back(*wanted);
    if (const auto* stamp = std::get_if<Stamp>(&item.primitive)) {
      DisplayList inner;
      inner.add_scaled(*stamp->drawing, 1, stamp->at, DisplayList::kEverywhere);
      for (const Wanted& wanted : all_of_type<Wanted>(inner)) found.push_back(wanted);
    }
  }
  return found;
}

class PirateLook : public testing::Test {
 protected:
  // Back to front, and without their flattened reflections.
  std::vector<Oval> ovals_of_width(const GhostPirates& game, double width) const {
    std::vector<Oval> ovals = all_of_type<Oval>(frame_of(game, view));
    std::erase_if(ovals, [&](const Oval& oval) {
      return oval.rect.width != width || oval.rect.height < width;
    });
    return ovals;
  }

  DrawingCache drawings;
  View view{drawings};
};

TEST_F(PirateLook, DrawsAHeadBetweenItsLastTwoPlaces) {
  auto game = scene_game(scene_json({ship_json({100, 100}, 4, head_json(0, 0, 25))}));
  play(game, {}, 10);
  EXPECT_EQ(ovals_of_width(game, 50).at(0).rect.center(), (Vec{140, 100}));
  view.blend = 0.25;
  EXPECT_EQ(ovals_of_width(game, 50).at(0).rect.center(), (Vec{137, 100}));
}

TEST_F(PirateLook, PutsHeadsInFrontOfNearerShipsAndOfGreenHeads) {
  const std::string wall =
      head_json(0, 0, 25) + "," + head_json(0, 200) + R"(,{"ellipse":[0,0,25,90],"fill":"#000"})";
  auto game = scene_game(
      scene_json({ship_json({100, 100}, 0, head_json(0, 0, 25)), ship_json({145, 100}, 0, wall)}));
  click(game, {150, 100});
  const std::vector<Oval> ovals = ovals_of_width(game, 50);
  ASSERT_EQ(ovals.size(), 3);
  EXPECT_EQ(ovals[0].fill, kBlack);
  EXPECT_EQ(ovals[1].fill, kHitGreen);
  EXPECT_EQ(ovals[2].rect.center(), (Vec{100, 100}));
}

TEST_F(PirateLook, RingsHeadsWhileOneClickCouldTakeThem) {
  auto game = scene_game(scene_json({ship_json({100, 100}, 1, head_json(0, 0, 25)),
                                     ship_json({150, 100}, 0, head_json(0, 0, 25))}));
  EXPECT_EQ(ovals_of_width(game, 50).size(), 2);
  play(game, {}, 10);
  EXPECT_EQ(ovals_of_width(game, 50).size(), 4);
  EXPECT_EQ(ovals_of_width(game, 50).back().stroke, kLantern);
}

TEST_F(PirateLook, LeavesOutHugeShapesThatCostTooMuchToPaintButNoSmallHead) {
  std::vector<std::string> ships(500, ship_json({400, 300}, 0, head_json(0, 0, 2000)));
  ships.insert(ships.end(), 500, ship_json({100, 100}, 0, head_json(0, 0, 25)));
  const auto game = scene_game(scene_json(ships));
  EXPECT_EQ(ovals_of_width(game, 50).size(), 500);
  EXPECT_GE(ovals_of_width(game, 4000).size(), 1);
  EXPECT_LE(ovals_of_width(game, 4000).size(), 60);
}

TEST_F(PirateLook, DrawsAFineOutlineThroughTwoThousandOfItsCorners) {
  std::string corners = "[0,0]";
  for (int corner = 1; corner < 20'000; ++corner) corners += fmt::format(",[{},0]", corner / 100);
  const std::string parts = fmt::format(R"({{"polygon":[{}]}},{})", corners, head_json());
  const auto game = scene_game(scene_json({ship_json({100, 100}, 0, parts)}));
  std::size_t most = 0;
  for (const Path& path : all_of_type<Path>(frame_of(game, view))) {
    most = std::max(most, path.points.size());
  }
  EXPECT_EQ(most, 2000);
}

TEST_F(PirateLook, StampsEveryHeadInSightOnEveryNightOfTheVoyage) {
  for (int night = 1; night <= 12; ++night) {
    const auto game = voyage_game(night);
    const DisplayList frame = frame_of(game, view);
    const std::vector<Oval> ovals = all_of_type<Oval>(frame);
    int in_sight = 0;
    for (const Seen::Head& head : see(game).heads) {
      if (!kField.contains(head.circle.center)) continue;
      ++in_sight;
      EXPECT_TRUE(std::any_of(ovals.begin(), ovals.end(), [&](const Oval& oval) {
        return length(oval.rect.center() - head.circle.center) < 1e-6 &&
               std::abs(oval.rect.height - 2 * head.circle.radius) < 1e-6;
      })) << night;
    }
    EXPECT_GT(in_sight, 0) << night;
    // Only a crowd too costly to stamp has its heads drawn afresh in each frame.
    EXPECT_TRUE(std::none_of(frame.items().begin(), frame.items().end(), [](const auto& item) {
      return std::holds_alternative<Oval>(item.primitive);
    })) << night;
  }
}

TEST_F(PirateLook, EndsWithTheClicksAgainstParAndTheBest) {
  auto game = scene_game(classic_json());
  click(game, {5, 5});
  const PiratesLook look(game);
  EXPECT_TRUE(mentions(said_by(hud_for(look)), "Clicks 1 Par 9"));
  autoplay_night(game);
  EXPECT_TRUE(mentions(said_by(hud_for(look)), "1 over par Clicks 10 Par 9"));
  EXPECT_TRUE(mentions(said_by(look.hud({}, {}, 9)), "Your best is 9 clicks"));
  EXPECT_TRUE(mentions(said_by(look.hud({}, {}, 12)), "A new best! It was 12"));
  EXPECT_EQ(look.message(), "The fleet is sunk. 10 clicks, par 9. 1 over par.");
}

TEST_F(PirateLook, SaysTheVoyageIsDoneOnlyOfAWholeOne) {
  for (const int first : {1, 11}) {
    auto game = voyage_game(first);
    while (game.status() != Status::won) play(game, game.autoplay());
    EXPECT_EQ(hud_for(PiratesLook(game)).card.value().heading,
              first == 1 ? "The voyage is done" : "Nights 11 to 12 are quiet");
  }
}

TEST_F(PirateLook, TeachesMissesAndParInTheWordsOfTheDevice) {
  auto game = scene_game(classic_json());
  const PiratesLook look(game);
  EXPECT_TRUE(
      mentions(said_by(hud_for(look, {}, {Hand::Device::touch})),
               "Tap every ghost's head Misses count. Par is the fewest it should take: 9 taps."));
  click(game, {5, 5});
  EXPECT_TRUE(mentions(said_by(hud_for(look)), "Misses count"));
  autoplay_night(game);
  EXPECT_FALSE(hud_for(look).tip);
}

TEST_F(PirateLook, DarkensAStarAsSoonAsItIsOutOfReach) {
  auto game = voyage_game(3);
  const PiratesLook look(game);
  for (const int stars : {3, 2, 2, 1}) {
    EXPECT_EQ(hud_for(look).stars, stars) << game.battle().clicks();
    click(game, {5, 5});
  }
}

TEST_F(PirateLook, DarkensAStarForAHitOnlyIfItSpoilsPar) {
  // Par is two for three heads in a row, of which the middle one overlaps both others.
  const std::string row = head_json(-12) + "," + head_json() + "," + head_json(12);
  const auto scene = std::make_shared<const std::string>(
      content_text(Route::scene, scene_json({ship_json({100, 100}, 0, row)})));
  for (const auto& [x, stars] :
       {std::pair{80.0, 3}, {94.0, 3}, {100.0, 2}, {106.0, 3}, {120.0, 3}}) {
    GhostPirates game({.mode = "arcade", .content = {"", scene}});
    ASSERT_GT(count_of(EventType::head_hit, click(game, {x, 100})), 0);
    EXPECT_EQ(hud_for(PiratesLook(game)).stars, stars) << x;
  }
}

TEST_F(PirateLook, KeepsEveryStarLitOnTheWayToPar) {
  for (int night = 1; night <= 14; ++night) {
    auto game = voyage_game(night, 7);
    const PiratesLook look(game);
    while (game.status() == Status::playing) {
      if (play(game, game.autoplay()).all().empty()) continue;
      ASSERT_EQ(hud_for(look).stars, 3) << night;
    }
  }
}

TEST_F(PirateLook, KeepsCaptionsOffTheHeadsStillToHit) {
  auto game = scene_game(scene_json({ship_json({100, 100}, 0, head_json() + "," + head_json(50))}));
  click(game, {100, 100});
  EXPECT_EQ(PiratesLook(game).kept_clear(), (std::vector{Rect{140, 90, 20, 20}}));
}

TEST_F(PirateLook, FadesAShipAtTheSideOnlyWhereTheSeaShowsBeyondIt) {
  const auto game = scene_game(scene_json(
      {ship_json({760, 100}, 1, R"({"rect":[-80,20,160,30],"fill":"#123456"},)" + head_json())}));
  const auto hull_opacity_at = [&](double x, const Framing& framing) {
    const DisplayList picture = drawn_for(PiratesLook(game), framing);
    for (const DisplayList::Item& item : picture.items()) {
      const auto* stamp = std::get_if<Stamp>(&item.primitive);
      if (stamp != nullptr && stamp->at == Vec{760, 100} && item.bounds.contains({x, 145})) {
        return stamp->opacity;
      }
    }
    return 0.0;
  };
  const Framing wide = framing_on({1920, 1080});
  EXPECT_EQ(hull_opacity_at(798, {}), 1);
  EXPECT_EQ(hull_opacity_at(740, wide), 1);
  EXPECT_NEAR(hull_opacity_at(775, wide), 0.5, 0.1);
  EXPECT_LT(hull_opacity_at(798, wide), 0.1);
  EXPECT_EQ(hull_opacity_at(802, wide), 0);
}

TEST_F(PirateLook, KeepsSkySeaAndFogStillForReducedMotion) {
  const auto game = voyage_game(11);
  for (const bool is_reduced : {false, true}) {
    view.reduced_motion = is_reduced;
    const DisplayList before = frame_of(game, view);
    view.seconds += 1;
    EXPECT_EQ(changed_bounds(before, frame_of(game, view)).empty(), is_reduced);
  }
}

}  // namespace
}  // namespace broadside::pirates
