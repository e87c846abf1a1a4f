// Sailing, clicking and sinking, with the mouse and with the keys.
#include <gtest/gtest.h>

#include "core/random.h"
#include "pirates/fixtures.h"

namespace broadside::pirates {
namespace {

std::vector<Vec> green_heads(const Game& game) {
  std::vector<Vec> centers;
  for (const Seen::Head& head : see(game).heads) {
    if (head.hit) centers.push_back(head.circle.center);
  }
  return centers;
}

Vec head_at(const Game& game, int index) {
  return see(game).heads.at(index).circle.center;
}

TEST(ClassicPirates, HasThreeShipsOfThreeAtDifferentSpeeds) {
  const Fleet fleet = fleet_in(classic_json());
  ASSERT_EQ(fleet.size(), 3);
  for (int ship = 0; ship < 3; ++ship) {
    EXPECT_EQ(fleet[ship].heads().size(), 3);
    EXPECT_NE(std::abs(fleet[ship].speed), std::abs(fleet[(ship + 1) % 3].speed));
  }
}

TEST(BuiltInShips, HaveHeadsThatAreEasyToClick) {
  for (const std::string_view json : {classic_json(), shipyard_json()}) {
    for (const ShipDesign& ship : fleet_in(json)) {
      for (const Circle& head : ship.heads()) EXPECT_GE(head.radius, 9) << ship.name;
    }
  }
}

TEST(PirateClick, OnTwoOverlappingHeadsTurnsBothGreenAndCountsOnce) {
  const std::string crew = head_json() + "," + head_json(0, 100);
  auto game =
      scene_game(scene_json({ship_json({100, 100}, 0, crew), ship_json({112, 100}, 0, crew)}));
  const Events events = click(game, {106, 100});
  EXPECT_EQ(green_heads(game), (std::vector<Vec>{{100, 100}, {112, 100}}));
  EXPECT_EQ(game.totals().clicks, 1);
  EXPECT_EQ(count_of(EventType::head_hit, events), 2);
  EXPECT_EQ(events.all().back().subject, 2);
  EXPECT_EQ(PiratesLook(game).sound(events.all().back()), "combo");
}

TEST(PirateClick, OnTheMoonAHatOrTheSeaCountsAndHitsNothing) {
  auto game = scene_game(classic_json());
  const Vec moon{596, 110};
  const Vec hat = head_at(game, 0) - Vec{0, 20};
  const Vec sea{30, 580};
  for (const Vec point : {moon, hat, sea}) {
    EXPECT_EQ(count_of(EventType::miss, click(game, point)), 1);
  }
  EXPECT_EQ(game.totals().clicks, 3);
  EXPECT_EQ(game.summary().remaining, 9);
}

TEST(PirateClick, LandsOnWhatThePlayerSawHoweverFastItMoves) {
  auto game = scene_game(scene_json({ship_json({100, 100}, 40, head_json())}));
  play(game, {}, 3);
  EXPECT_EQ(count_of(EventType::head_hit, click(game, head_at(game, 0))), 1);
}

TEST(PirateClick, BuildsAStreakThatAMissEnds) {
  auto game = scene_game(classic_json());
  EXPECT_EQ(click(game, head_at(game, 0)).all().front().streak, 1);
  EXPECT_EQ(click(game, head_at(game, 1)).all().front().streak, 2);
  EXPECT_EQ(count_of(EventType::miss, click(game, head_at(game, 1))), 1);
  EXPECT_EQ(click(game, head_at(game, 3)).all().front().streak, 1);
}

TEST(PirateShip, SailsOnWithTwoOfThreeHeadsGreenAndSinksWithTheThird) {
  auto game = scene_game(classic_json());
  click(game, head_at(game, 0));
  click(game, head_at(game, 1));
  const Vec before = head_at(game, 2);
  play(game, {}, 2 * kSinkingTicks);
  EXPECT_EQ(game.battle().afloat(), 3);
  EXPECT_GT(head_at(game, 2).x, before.x);

  const Vec last = head_at(game, 2);
  EXPECT_EQ(count_of(EventType::ship_sunk, click(game, last)), 1);
  EXPECT_EQ(game.battle().afloat(), 2);
  EXPECT_EQ(see(game).heads.front().ship, 1);
  EXPECT_EQ(count_of(EventType::miss, click(game, last)), 1);
}

TEST(PirateShip, LeavesOneSideAndReturnsAtTheOther) {
  for (const double speed : {2, -2}) {
    auto game = scene_game(scene_json({ship_json({400, 100}, speed, head_json())}));
    play(game, {}, 205);
    EXPECT_EQ(head_at(game, 0).x, 400 + 205 * speed);
    play(game, {});
    EXPECT_EQ(head_at(game, 0).x, 400 - 204 * speed);
  }
}

TEST(PirateShip, BobsAndMovesWithoutDrift) {
  auto game = scene_game(scene_json({ship_json({100.1, 300}, 0.3, head_json(0.7), 4)}));
  double highest = 300;
  for (int tick = 0; tick < 50'000; ++tick) {
    play(game, {});
    highest = std::min(highest, game.battle().ships()[0].offset().y);
  }
  EXPECT_EQ(highest, 296);
  EXPECT_EQ(head_at(game, 0),
            (game.battle().ships()[0].course().at(50'000) + Vec{on_grain(0.7), 0}));
}

TEST(PirateGame, IsWonOnceTheLastShipHasGoneUnder) {
  auto game = scene_game(scene_json({ship_json({100, 100}, 0, head_json())}));
  click(game, {100, 100});
  click(game, {100, 100});
  play(game, {}, kSinkingTicks - 3);
  EXPECT_EQ(game.status(), Status::playing);
  const Events events = play(game, {}, 5);
  EXPECT_EQ(game.status(), Status::won);
  EXPECT_EQ(events.cleared().value().level, 1);
  EXPECT_EQ(PiratesLook(game).message(), "The fleet is sunk. 1 click, par 1. Not a click wasted.");
}

TEST(Crosshair, IsMovedByTheArrowsAndClicksOnceForEachPressOfSpace) {
  auto game = scene_game(scene_json({ship_json({795, 5}, 0, head_json() + "," + head_json(-50))}));
  EXPECT_FALSE(game.crosshair().is_shown());
  play(game, {.move = 1, .lift = -1}, ticks_in(1.5));
  EXPECT_TRUE(game.crosshair().is_shown());
  EXPECT_EQ(game.crosshair().spot(), (Spot{800, 0}));
  play(game, {.action = true}, 50);
  EXPECT_EQ(game.totals().clicks, 1);
  EXPECT_EQ(game.summary().remaining, 1);

  play(game, {.move = -1}, ticks_in(0.06));
  EXPECT_GT(game.crosshair().at().x, 794) << "a tap must be finer than a head";
  click(game, {10, 10});
  EXPECT_FALSE(game.crosshair().is_shown());
}

// Puts runs of `shapes` into lists of their own, some of them many lists deep.
Hierarchy random_tree(std::span<const Shape> shapes, Random& random) {
  Hierarchy list;
  while (!shapes.empty()) {
    const std::size_t run = 1 + random.below(static_cast<int>(shapes.size()));
    Element element =
        run == 1 ? Element{shapes[0]} : Element{random_tree(shapes.first(run), random)};
    for (int depth = random.chance(0.1) ? 10 : 0; depth > 0; --depth) {
      element = {Hierarchy{std::move(element)}};
    }
    list.push_back(std::move(element));
    shapes = shapes.subspan(run);
  }
  return list;
}

// Each head goes into the list that follows it, which is its hat.
void put_heads_in_hats(Hierarchy& list) {
  for (std::size_t index = 0; index < list.size(); ++index) {
    if (auto* inner = std::get_if<Hierarchy>(&list[index].content)) {
      put_heads_in_hats(*inner);
    } else if (std::get<Shape>(list[index].content).is_circle()) {
      std::get<Hierarchy>(list.at(index + 1).content).push_back(list[index]);
      list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    }
  }
}

Hierarchy regrouped(const Hierarchy& parts, Random& random) {
  std::vector<Shape> shapes;
  for_each_shape(parts, [&](const Shape& shape) { shapes.push_back(shape); });
  for (int last = static_cast<int>(shapes.size()) - 1; last > 0; --last) {
    std::swap(shapes[last], shapes[random.below(last + 1)]);
  }
  return random_tree(shapes, random);
}

// Where every shape is and whether it is hit, in an order that no grouping changes.
auto picture_of(const Battle& battle) {
  std::vector<std::tuple<double, double, double, bool, std::optional<Tick>>> picture;
  for (const Ship& ship : battle.ships()) {
    for_each_shape(ship.parts(), [&](const Shape& shape) {
      const Rect box = shape.bounds().moved(shape.moved);
      picture.emplace_back(box.left, box.top, box.width, shape.is_hit, ship.sunk_at());
    });
  }
  std::sort(picture.begin(), picture.end());
  return picture;
}

// On or near a head.
Spot shaky_click(const Battle& battle, Random& random) {
  const Ship& ship = battle.ships()[random.below(3)];
  std::vector<Vec> heads;
  ship.for_each_head([&](const Shape& head) { heads.push_back(head.circle().center); });
  const Vec aim = heads[random.below(3)];
  const double x = random.uniform(-13, 13);
  return Spot::nearest(aim + Vec{x, random.uniform(-13, 13)});
}

TEST(PirateShip, PlaysTheSameHoweverItsShapesAreGrouped) {
  const auto night = std::make_shared<const Night>(Night{"", 0, fleet_in(classic_json())});
  for (int trial = 0; trial < 30; ++trial) {
    Random random(trial);
    Fleet fleet = night->fleet;
    for (ShipDesign& ship : fleet) {
      put_heads_in_hats(ship.parts);
      if (trial > 0) ship.parts = regrouped(ship.parts, random);
    }
    Battle original(night);
    Battle changed(std::make_shared<const Night>(Night{"", 0, fleet}));
    EXPECT_EQ(changed.night().par(), night->par());
    Events events;
    while (original.afloat() > 0) {
      const auto spot =
          random.chance(0.1) ? std::optional(shaky_click(original, random)) : std::nullopt;
      original.step(spot, events);
      changed.step(spot, events);
      if (!spot) continue;
      ASSERT_EQ(picture_of(changed), picture_of(original)) << "trial " << trial;
    }
  }
}

}  // namespace
}  // namespace broadside::pirates
