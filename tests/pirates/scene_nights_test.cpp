// Scene files of format 2: rigs, crews and nights, read and written.
#include <gtest/gtest.h>

#include "core/random.h"
#include "pirates/fixtures.h"
#include "replay/recording_format.h"
#include "support/errors.h"

namespace broadside::pirates {
namespace {

constexpr std::string_view kTwoNights = R"({"format": 2, "name": "A \"short\" trip", "nights": [
  {"name": "Dusk", "ships": [
    {"rig": "cutter", "x": 250, "y": 422, "speed": 0.17},
    {"rig": "cutter", "x": 610, "y": 435, "speed": -0.18, "bob": 0}
  ]},
  {"fog": 2, "ships": [
    {"name": "Wren", "rig": "skiff", "x": 400, "y": 400, "speed": -0.2, "crew": [[12, -48], [-30, -50.5, 16]]},
    {"x": 100, "y": 500, "speed": 0, "bob": 2, "parts": [
      {"rect": [-30, 0, 60, 9], "fill": "#553311"},
      [
        {"circle": [0, -12, 10]},
        {"line": [-9, -22, 9, -22], "stroke": "#11111180", "width": 3}
      ]
    ]}
  ]}
]}
)";

std::string night_of(std::string_view ships) {
  return fmt::format(R"({{"format":2,"ships":[{}]}})", ships);
}

std::string skiff_with(std::string_view keys) {
  return fmt::format(R"({{"rig":"skiff","x":400,"y":400,"speed":0{}}})", keys);
}

// Every number and colour of every shape, in order.
std::string spelt_out(const Fleet& fleet) {
  std::string all;
  for (const ShipDesign& ship : fleet) {
    all += fmt::format("ship {} {} {} {}\n", ship.start.x, ship.start.y, ship.speed, ship.bob);
    for_each_shape(ship.parts, [&](const Shape& shape) {
      const Rect box = shape.bounds();
      all += fmt::format("{} {} {} {} {} {}", shape.outline.index(), box.left, box.top, box.width,
                         box.height, shape.width);
      for (const Colour paint : {shape.fill, shape.stroke}) {
        all += fmt::format(" {} {} {} {}", paint.red, paint.green, paint.blue, paint.alpha);
      }
      if (const auto* line = std::get_if<Line>(&shape.outline)) {
        all += fmt::format(" {} {}", line->from.x, line->from.y);
      } else if (const auto* polygon = std::get_if<Polygon>(&shape.outline)) {
        for (const Vec corner : polygon->corners) all += fmt::format(" {} {}", corner.x, corner.y);
      }
      all += '\n';
    });
  }
  return all;
}

TEST(SceneNights, PlayAsLevelsAndAreMadeAtPar) {
  auto game = scene_game(kTwoNights);
  EXPECT_EQ(game.summary().levels, 2);
  EXPECT_EQ(game.battle().night().title, "Dusk");
  autoplay_night(game);
  ASSERT_EQ(game.status(), Status::ready);
  click(game, {1, 1});
  EXPECT_EQ(game.battle().night().title, "A \"short\" trip");
  EXPECT_EQ(game.battle().night().fog, 2);

  auto resumed = scene_game(kTwoNights);
  load(resumed, saved(game));
  autoplay_night(resumed);
  EXPECT_EQ(resumed.status(), Status::won);
  EXPECT_EQ(resumed.totals().clicks, 2 + 3);
  EXPECT_EQ(resumed.totals().par, 2 + 3);

  EXPECT_EQ(game_of(Route::scene, kTwoNights, 2, 0).battle().heads_left(), 3);
  EXPECT_TRUE(fails_with("only nights 1 to 2", [] { game_of(Route::scene, kTwoNights, 3, 0); }));
}

TEST(SceneNights, AddUpInAnInspection) {
  const Content content{
      "Trip", std::make_shared<const std::string>(content_text(Route::scene, kTwoNights))};
  EXPECT_EQ(print_object([&](JsonWriter& out) { kind().source.inspect(content, out); }),
            R"({"name":"Trip","ships":4,"heads":7,"par":5,"nights":[)"
            R"({"name":"Dusk","ships":2,"heads":4,"par":2},)"
            R"({"name":"A \"short\" trip","ships":2,"heads":3,"par":3}]})");
}

TEST(SceneRigs, AreTheShipsOfTheVoyage) {
  for (const Route route : {Route::voyage, Route::daily}) {
    const Voyage voyage(content_text(route, shipyard_json()), 3);
    const Scene scene = read_scene(write_scene({"", voyage.scene_nights()}));
    ASSERT_EQ(scene.nights.size(), voyage.last_night(1));
    for (int number = 1; number <= voyage.last_night(1); ++number) {
      EXPECT_EQ(spelt_out(scene.nights[number - 1].fleet()), spelt_out(voyage.night(number).fleet));
    }
  }
}

// A recording of format 2 stores only their names.
TEST(SceneRigs, NeverChange) {
  const auto text =
      std::make_shared<const std::string>(content_text(Route::voyage, shipyard_json()));
  EXPECT_EQ(digest_of({.text = text}), "5683918225f5019e");
  EXPECT_EQ(usual_crew(Rig::galleon).back().costume, kCostumes - 1);
}

TEST(SceneRigs, CarryTheCrewThatTheFileGivesFacingTheWayTheySail) {
  const ShipDesign wren = read_scene(kTwoNights).nights[1].ships[0].design();
  EXPECT_EQ(wren.heads(), (std::vector<Circle>{{{-12, -48}, 11}, {{30, -50.5}, 11}}));

  // A ghost takes its body and hat along, and leaves the ship as it was.
  const auto shapes_of = [](const Hierarchy& parts) {
    int count = 0;
    for_each_shape(parts, [&](const Shape& /*shape*/) { ++count; });
    return count;
  };
  for (int index = 0; index < kRigs; ++index) {
    const auto rig = static_cast<Rig>(index);
    Crew crew = usual_crew(rig);
    crew.back().head.y = -400;
    const ShipDesign moved{.parts = rig_parts(rig, crew)};
    EXPECT_EQ(shapes_of(moved.parts), shapes_of(rig_design(rig).parts));
    EXPECT_LT(moved.extent().top, -425);
    EXPECT_LT(ShipDesign{.parts = ghost_parts(crew.back())}.extent().bottom(), -350);
  }
}

TEST(SceneWriter, LaysAFileOutAsAPersonWould) {
  EXPECT_EQ(write_scene(read_scene(kTwoNights)), kTwoNights);
}

TEST(SceneWriter, KeepsShipsOfTheirOwnShapesWhole) {
  std::vector<std::string> files{std::string(classic_json()), std::string(shipyard_json())};
  Random random(17);
  const auto any = [&] { return random.uniform(0, 99); };
  const std::vector<std::string> paints{"", R"(,"fill":"#0000")", R"(,"stroke":"#0000")",
                                        R"(,"fill":"#123","stroke":"#123")",
                                        R"(,"fill":"#eef2ff","stroke":"#4567","width":0)"};
  for (const std::string& paint : paints) {
    std::string parts = head_json(any(), any());
    for (const char* kind : {"ellipse", "rect", "line"}) {
      parts +=
          fmt::format(R"(,{{"{}":[{},{},{},{}]{}}})", kind, -any(), any(), any(), any(), paint);
    }
    files.push_back(scene_json({ship_json({any(), any()}, -any() / 50, parts, any() / 99)}));
  }
  for (const std::string& file : files) {
    const std::string written = write_scene(read_scene(file));
    EXPECT_EQ(spelt_out(fleet_in(written)), spelt_out(fleet_in(file)));
    EXPECT_EQ(write_scene(read_scene(written)), written);
  }
}

TEST(SceneNights, NameTheirFaults) {
  const std::string night = fmt::format(R"({{"ships":[{}]}})", skiff_with(""));
  const auto nights = [](const std::string& all) {
    return fmt::format(R"({{"format":2,"nights":[{}]}})", all);
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {scene_json({skiff_with("")}), R"(ships[0]: "rig" needs "format": 2)"},
      {R"({"format":"2"})", "no quotes round the number"},
      {R"({"format":1,"nights":[]})", R"("nights" needs "format": 2)"},
      {R"({"format":2,"nights":[],"ships":[]})", R"(unknown key "ships")"},
      {night_of(R"({"rig":"sloop","x":1,"y":400,"speed":1})"), "is not a rig; choose from skiff"},
      {night_of(R"({"x":1,"y":400,"speed":1})"), R"(needs a "rig", or "parts")"},
      {night_of(R"({"rig":"brig","x":1,"y":99,"speed":1})"), "a head of this ship cannot be"},
      {night_of(skiff_with(R"(,"parts":[])")), R"(unknown key "parts")"},
      {night_of(skiff_with(R"(,"crew":[])")), "crew: expected a list of 1 to 8 heads"},
      {night_of(skiff_with(R"(,"crew":[1,2])")), "crew[0]: expected a head"},
      {night_of(skiff_with(R"(,"crew":[[0,0,17]])")), "a whole number from 1 to 16"},
      {night_of(skiff_with(R"(,"crew":[[0,0],[0,-500]])")), "crew[1]: this head cannot be"},
      {night_of(copies_of(skiff_with(""), 25)), "ships[24]: the night has over 24 rigs"},
      {nights(night + R"(,{"fog":1.5,"ships":[]})"), "nights[1].fog: the fog must be a whole"},
      {nights(night + R"(,{"ships":[]})"), "nights[1].ships: expected a list of one or more"},
      {nights(copies_of(night, 51)), "1 to 50 nights"}};
  for (const auto& bad : cases) EXPECT_TRUE(fails_with(bad.second, [&] { read_scene(bad.first); }));

  const std::string full = skiff_with(fmt::format(R"(,"crew":[{}])", copies_of("[0,0]", kMaxCrew)));
  const std::string crowded = fmt::format(R"({{"ships":[{}]}})", copies_of(full, kMaxRiggedShips));
  EXPECT_EQ(read_scene(nights(copies_of(crowded, kMaxNights))).nights.size(), kMaxNights);
}

TEST(SceneNights, ThatCannotBePlayedYetOpenAsDrafts) {
  for (const std::string& ships :
       {std::string(), skiff_with(R"(,"crew":[])"), skiff_with(R"(,"crew":[[0,-500]])")}) {
    const Scene draft = read_scene(night_of(ships), SceneSource::draft);
    EXPECT_EQ(read_scene(write_scene(draft), SceneSource::draft), draft);
  }
}

}  // namespace
}  // namespace broadside::pirates
