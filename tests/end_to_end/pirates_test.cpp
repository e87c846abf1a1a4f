// Ghost Pirates through the real program: in its window, and on the command line.
#include <fmt/core.h>

#include "end_to_end/window.h"
#include "games/pirates/content/shapes.h"

namespace broadside {
namespace {

// A raft whose two heads are 160 units apart in height, and another that stays afloat.
constexpr std::string_view kRafts = R"({"format": 1, "name": "Rafts", "ships": [
  {"x": 150, "y": 360, "speed": 0.125, "parts": [
    {"rect": [-40, 190, 80, 10], "fill": "#553311"},
    [{"circle": [0, 0, 30], "fill": "#ff00ff"}], [[{"circle": [0, 160, 30], "fill": "#ff00ff"}]]]},
  {"x": 400, "y": 200, "speed": -0.125, "parts": [{"circle": [0, 0, 10]}]}]})";

constexpr Colour kUnhit = rgb(0xff00ff);

class PiratesWindow : public WindowTest {
 protected:
  // Where `colour` is in the row at `y`, going by the screen as a player must.
  std::optional<double> find_in_row(Colour colour, double y) const {
    const std::string pixels = display.pixels();
    const double scale = size.y / kField.height;
    const std::string_view row = std::string_view(pixels).substr(
        std::size_t{4} * Display::kWidth * static_cast<int>(y * scale),
        std::size_t{4} * Display::kWidth);
    const std::string wanted{static_cast<char>(colour.blue), static_cast<char>(colour.green),
                             static_cast<char>(colour.red)};
    if (row.find(wanted) == std::string_view::npos) return std::nullopt;
    const double middle = static_cast<double>(row.find(wanted) + row.rfind(wanted)) / 8;
    return kField.center().x + (middle - size.x / 2) / scale;
  }

  // The row is through the forehead, clear of the face.
  bool shows_head(Colour colour, double y) const { return find_in_row(colour, y - 22).has_value(); }

  // Waits to see the head at height `y` move, and then clicks it.
  void click_moving_head(double y) const {
    std::optional<double> first;
    std::optional<double> x;
    ASSERT_TRUE(eventually([&] {
      x = find_in_row(kUnhit, y - 22);
      if (!first) first = x;
      return x && *x > *first + 3;
    }));
    click({*x + 15, y});
  }
};

TEST_F(PiratesWindow, ClicksMovingHeadsAtAnotherSizeAndSinksAShip) {
  open({"pirates", "--scene", scratch.write("rafts.json", kRafts)}, 1200, 720);
  click_moving_head(360);
  ASSERT_TRUE(eventually([&] { return shows_head(kHitGreen, 360); }));
  click_moving_head(520);
  ASSERT_TRUE(eventually([&] { return !shows_head(kHitGreen, 360) && !shows_head(kUnhit, 520); }));

  const std::string summary = close().out;
  EXPECT_EQ(json_value(summary, "clicks"), "2");
  EXPECT_EQ(json_value(summary, "afloat"), "1");
  EXPECT_EQ(json_value(summary, "remaining"), "1");
}

TEST_F(PiratesWindow, IsPlayedWithArrowsAndSpaceAlone) {
  const std::string corner = R"({"format": 1, "ships": [
    {"x": 0, "y": 600, "speed": 0, "parts": [{"circle": [0, 0, 60]}]}]})";
  open({"pirates", "--scene", scratch.write("corner.json", corner), "--speed", "4"});
  xdotool({"keydown", "Left", "keydown", "Down"});
  ASSERT_TRUE(eventually([&] { return colour_at({0, 599}) == kLantern; }));
  xdotool({"keyup", "Left", "keyup", "Down", "key", "space"});
  ASSERT_TRUE(eventually([&] { return colour_at({588, 570}) == kLantern; })) << "no PLAY AGAIN";
  const std::string summary = close().out;
  EXPECT_EQ(json_value(summary, "status"), "\"won\"");
  EXPECT_EQ(json_value(summary, "clicks"), "1");
}

class InspectScene : public testing::Test {
 protected:
  Finished inspect(std::string_view bytes) const {
    return run_broadside({"inspect", "scene", scratch.write("fleet.json", bytes)});
  }
  Finished inspect_parts(std::string_view parts) const {
    return inspect(
        fmt::format(R"({{"format":1,"ships":[{{"x":9,"y":9,"speed":1,"parts":{}}}]}})", parts));
  }

  Scratch scratch;
};

TEST_F(InspectScene, ReadsAFileHoweverAnEditorSavedIt) {
  std::string windows = "\xef\xbb\xbf";
  std::string utf16 = "\xff\xfe";
  for (const char byte : kRafts) {
    if (byte == '\n') windows += '\r';
    windows += byte;
    utf16 += {byte, '\0'};
  }
  for (const std::string& bytes : {std::string(kRafts), windows, utf16}) {
    EXPECT_EQ(inspect(bytes).out, R"({"name":"Rafts","ships":2,"heads":3,"par":3,)"
                                  R"("nights":[{"name":"Rafts","ships":2,"heads":3,"par":3}]})"
                                  "\n");
  }
}

TEST_F(InspectScene, RefusesABadFileInOneLineWithThePlace) {
  EXPECT_TRUE(is_refusal(inspect(kRafts.substr(0, 60)), "line 2"));
  EXPECT_TRUE(is_refusal(inspect_parts(R"([[{"cirle":[0,0,9]}]])"),
                         "fleet.json: ships[0].parts[0][0]: unknown key"));
  EXPECT_TRUE(
      is_refusal(inspect_parts(R"([{"circle":[0,0,-9]}])"), "parts[0].circle[2]: the radius"));
  EXPECT_TRUE(is_refusal(inspect_parts("[]"), "ships[0]: this ship has no head"));
  EXPECT_TRUE(is_refusal(inspect_parts(std::string(100'000, '[')), "ships[0].parts[0][0]"));
  EXPECT_TRUE(is_refusal(inspect(std::string(std::size_t{5} << 20, ' ')), "4 MiB"));
}

TEST(SceneOfNights, IsPlayedFromAnyNightRecordedAndVerified) {
  const Scratch scratch;
  const std::string night = R"({"ships": [{"rig": "cutter", "x": 250, "y": 422, "speed": 0.17},
                                          {"rig": "cutter", "x": 610, "y": 422, "speed": -0.18}]})";
  const std::string file = scratch.write(
      "trip.json", fmt::format("// Mine\n{{\"format\": 2, \"nights\": [{0}, {0}, {0}]}}", night));
  const std::string recording = file + ".broadside";
  const std::string summary =
      run_broadside({"pirates", "--rules", "arcade", "--scene", file, "--level", "2", "--autoplay",
                     "--headless", "--record", recording})
          .out;
  EXPECT_EQ(json_value(summary, "status"), "\"won\"");
  EXPECT_EQ(json_value(summary, "level"), "3");
  EXPECT_EQ(json_value(summary, "clicks"), "4");
  EXPECT_EQ(json_value(run_broadside({"verify", recording}).out, "hash"),
            json_value(summary, "hash"));
}

TEST(BuiltInScenes, AreEachWonAtParByTheAutoplayer) {
  for (const auto& [rules, name] : {std::pair{"classic", "classic"},
                                    {"arcade", "voyage"},
                                    {"arcade", "open-sea"},
                                    {"arcade", "daily"}}) {
    const std::string summary =
        run_broadside({"pirates", "--rules", rules, "--scene", name, "--autoplay", "--headless"})
            .out;
    EXPECT_EQ(json_value(summary, "status"), "\"won\"") << summary;
    EXPECT_EQ(json_value(summary, "clicks"), json_value(summary, "par")) << summary;
  }
}

}  // namespace
}  // namespace broadside
