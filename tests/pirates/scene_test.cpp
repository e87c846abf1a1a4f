// Scene files: what they may hold, and what their authors are told.
#include <gtest/gtest.h>

#include "pirates/fixtures.h"
#include "support/errors.h"

namespace broadside::pirates {
namespace {

std::string with_parts(std::string_view parts) {
  return scene_json({ship_json({100, 100}, 0, head_json()), ship_json({100, 300}, 0.25, parts)});
}

std::string nested(std::string_view part, int lists) {
  return std::string(lists, '[').append(part).append(lists, ']');
}

testing::AssertionResult is_refused(std::string_view json, std::string_view message) {
  return fails_with(message, [&] { read_scene(json); });
}

TEST(SceneFile, HoldsEveryKindOfShapeInListsOfAnyDepth) {
  const Scene scene = read_scene(R"({"format": 1, "name": "<b>{}\n%s", "ships": [
    {"x": 100.001, "y": 420, "speed": -0.3, "bob": 2, "parts": [
      {"polygon": [[-60, 0], [60, 0], [45, 20]], "fill": "#553311"},
      [{"rect": [-28, -30, 16, 30], "fill": "#DDE6FFaa"}, [], {"ellipse": [0, 0, 70, 2], "stroke": "#f80"}],
      [[{"circle": [20, -40, 10]}, [{"line": [8, -55, 32, -55], "width": 3}]]]]}]})");
  EXPECT_EQ(scene.name, "<b>{} %s");
  const ShipDesign ship = scene.nights.at(0).ships.at(0).design();
  EXPECT_EQ(ship.start, (Vec{100, 420}));
  EXPECT_EQ(ship.speed, -77.0 / 256);
  EXPECT_EQ(ship.extent(), (Rect{-70, -55, 140, 75}));
  EXPECT_EQ(ship.heads(), (std::vector<Circle>{{{20, -40}, 10}}));

  std::vector<Shape> shapes;
  for_each_shape(ship.parts, [&](const Shape& shape) { shapes.push_back(shape); });
  ASSERT_EQ(shapes.size(), 5);
  EXPECT_EQ(shapes[1].fill, (Colour{0xdd, 0xe6, 0xff, 0xaa}));
  EXPECT_EQ(shapes[2].stroke, rgb(0xff8800));
  EXPECT_TRUE(shapes[2].fill.is_clear());
  EXPECT_FALSE(shapes[3].fill.is_clear());
  EXPECT_FALSE(shapes[4].stroke.is_clear());
  EXPECT_EQ(shapes[4].width, 3);
}

TEST(SceneFile, PlaysWithAByteOrderMarkAndWindowsLineEnds) {
  std::string text = "\xef\xbb\xbf";
  for (const char byte : classic_json()) text.append(byte == '\n' ? "\r\n" : std::string(1, byte));
  auto game = scene_game(text);
  autoplay_night(game);
  EXPECT_EQ(game.status(), Status::won);
}

TEST(SceneFile, NamesTheFaultInAShipAndThePathToIt) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"([],[],[{"cirlce":[0,0,9]}])", R"(ships[1].parts[2][0]: unknown key "cirlce")"},
      {R"({"circle":[0,0,-9]})", "ships[1].parts[0].circle[2]: the radius must be"},
      {R"({"circle":[0,0]})", "parts[0].circle: expected [x, y, radius]"},
      {R"({"circle":[0,"0",9]})", "circle[1]: a position must be a number"},
      {R"({"circle":[1e300,0,9]})", "circle[0]: a position must be a number"},
      {R"({"rect":[0,0,-1,9]})", "rect[2]: the width must be"},
      {R"({"polygon":[[0,0],[1,1]]})", "three or more corners"},
      {R"({"polygon":[[0,0],[1,1],2]})", "polygon[2]: expected a corner"},
      {R"({"circle":[0,0,9],"rect":[0,0,1,1]})", "parts[0]: a shape needs exactly one"},
      {R"({"circle":[0,0,9],"fill":"red"})", R"(parts[0].fill: "red" is not a colour)"},
      {R"({"circle":[0,0,9],"fill":"#112233445"})", "is not a colour"},
      {R"({"circle":[0,0,9],"stroke":7})", "stroke: expected text"},
      {"null", "parts[0]: expected a shape"},
      {R"({"ellipse":[0,0,9,9]})", "ships[1]: this ship has no head"},
      {head_json(0, 400), "ships[1].parts[0]: this head cannot be reached"}};
  for (const auto& bad : cases) EXPECT_TRUE(is_refused(with_parts(bad.first), bad.second));
}

TEST(SceneFile, NamesTheFaultInTheWhole) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "it is empty"},
      {"{\"format\": 1,\n \"ships\": [}", "line 2"},
      {"[]", "expected a scene"},
      {R"({"ships":[]})", R"(needs "format": 2)"},
      {R"({"format":3,"tides":1})", "this is format 3, and this Broadside reads formats 1 and 2"},
      {R"({"format":1})", R"("ships" is missing)"},
      {scene_json({}), "ships: expected a list of one or more ships"},
      {scene_json({R"({"x":1,"y":1,"parts":[]})"}), R"(ships[0]: "speed" is missing)"},
      {scene_json({ship_json({1, 1}, 51, head_json())}), "ships[0].speed: the speed must be"},
      {scene_json({ship_json({900, 1}, 0.001, head_json())}), "cannot be reached"},
      {scene_json({ship_json({1, 1}, 1, head_json(), 20)}), "cannot be reached"}};
  for (const auto& bad : cases) EXPECT_TRUE(is_refused(bad.first, bad.second));
}

TEST(SceneFile, MayReachEachLimitButNotPassIt) {
  const std::string sail = R"({"polygon":[[0,0],[1,1],[0,1]]},)" + head_json();
  EXPECT_EQ(count_heads(fleet_in(with_parts(nested(sail, 63)))), 2);
  for (const std::string& deep : {nested(head_json(), 64), nested(sail, 64), nested("", 100'000)}) {
    EXPECT_TRUE(is_refused(with_parts(deep), "ships[1].parts[0][0]"));
    EXPECT_TRUE(is_refused(with_parts(deep), "lists nest over 64 deep"));
  }

  EXPECT_EQ(count_heads(fleet_in(with_parts(copies_of(head_json(), 9'999)))), kMaxShapes);
  EXPECT_TRUE(is_refused(with_parts(copies_of(head_json(), 10'000)),
                         "ships[1].parts[9999]: the scene has over 10,000 shapes"));

  std::string padded = with_parts(head_json());
  padded.resize(kMaxSceneBytes, ' ');
  EXPECT_EQ(fleet_in(padded).size(), 2);
  EXPECT_TRUE(is_refused(padded + ' ', "4 MiB"));
}

TEST(SceneText, MayHaveComments) {
  const Scene scene = read_scene(R"(// "Mine", it's {new},
    {"format": 2, /* or 1,
    ] */ "name": "a // b /* “c” */ \" #", "ships": [ // one
      {"rig": "Skiff", "x": 1, "y": 400, "speed": 1 /**/}]} // end)");
  EXPECT_EQ(scene.name, "a // b /* “c” */ \" #");
  EXPECT_EQ(scene.nights.at(0).ships.at(0).rig, Rig::skiff);
}

TEST(SceneText, GivesTheCauseOfASlipAndItsPlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"format": 1, "name": “Raft”})", "line 1, column 23: a curly quote"},
      {"{\"name\": \"Rå”,\n\"format\": 1}", "line 1, column 13: a curly quote"},
      {R"({"name": "Raft”, "format": 1})", "line 1, column 15: a curly quote"},
      {"{'format': 1}", "a single quote"},
      {"{\"ships\": [\n[], // last\n]}", "line 2, column 3: a trailing comma before ]"},
      {R"({"format": 1,})", "a trailing comma before }"},
      {"```json\n{}\n```", "line 1, column 1: a Markdown fence"},
      {"{\"x\":\u00a01}", "a no-break space"},
      {"{\"x\": \u22121}", "a typographic minus"},
      {"{\n/* soon", "line 2, column 1: this comment has no */"},
      {"/*\n*/{\n]", "line 3"},
      {R"({"a": {"b": 1}, "b": 1, "a": 2})", R"(column 25: "a" is given twice)"},
      {R"({"a": 1, "\u0061": 2})", R"("a" is given twice)"},
      {"{\"a\\", "not valid JSON"}};
  for (const auto& bad : cases) EXPECT_TRUE(fails_with(bad.second, [&] { read_scene(bad.first); }));
}

TEST(SceneText, WithAKeyGivenTwiceStillPlaysInARecording) {
  const std::string twice =
      scene_json({ship_json({400, 400}, 0, R"({"circle":[0,0,20],"circle":[90,0,20]})")});
  EXPECT_TRUE(fails_with("\"circle\" is given twice", [&] { read_scene(twice); }));
  EXPECT_EQ(scene_game(twice).battle().night().fleet.at(0).heads(),
            (std::vector<Circle>{{{90, 0}, 20}}));
}

}  // namespace
}  // namespace broadside::pirates
