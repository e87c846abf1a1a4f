// The limits of texts, levels, scenes, themes, bots, links and recordings: at each and just over,
// in the costliest shapes.
#include <fmt/core.h>

#include <filesystem>

#include "desktop/paint/surface.h"
#include "end_to_end/under_caps.h"
#include "support/errors.h"

namespace broadside {
namespace {

using namespace std::string_literals;

std::string little_endian(std::uint32_t number, int bytes) {
  std::string all;
  for (; bytes > 0; --bytes, number >>= 8) all += static_cast<char>(number & 0xff);
  return all;
}

// One row of pixels. The extension before the frame holds the comma that would start a frame.
std::string gif(int screen_width, int frame_width) {
  return "GIF89a" + little_endian(screen_width, 2) + "\1\0\x80\0\0"s + "\0\0\0\xff\xff\xff"s +
         "!\xfe\1,\0"s + ",\0\0\0\0"s + little_endian(frame_width, 2) + "\1\0\0"s +
         "\2\2\x44\1\0;"s;
}

std::string png(int width, int height) {
  std::string bytes;
  const auto append = [](void* to, const unsigned char* data, unsigned size) {
    static_cast<std::string*>(to)->append(data, data + size);
    return CAIRO_STATUS_SUCCESS;
  };
  const desktop::Surface blank = desktop::make_surface(CAIRO_FORMAT_A8, width, height);
  cairo_surface_write_to_png_stream(blank.get(), append, &bytes);
  return bytes;
}

// Silence, one byte a sample at the lowest rate.
std::string wav(std::uint32_t samples) {
  const std::string rate = little_endian(4000, 4);
  return "RIFF" + little_endian(samples + 36, 4) + "WAVEfmt \x10\0\0\0\1\0\1\0"s + rate + rate +
         "\1\0\x08\0data"s + little_endian(samples, 4) + std::string(samples, '\x80');
}

constexpr std::string_view kHead = R"({"circle":[0,0,9]})";

std::string scene_of(const std::string& parts) {
  return R"({"format":1,"ships":[{"x":400,"y":300,"speed":1,"parts":)" + parts + "}]}";
}

class Limits : public UnderCaps {
 protected:
  Finished play_text(std::string_view text) { return play({"words", scratch.write("in", text)}); }
  Finished play_levels(std::string_view set) {
    return play({"brickout", "--levels", scratch.write("in", set)});
  }
  Finished play_scene(std::string_view scene) {
    return play(
        {"pirates", "--scene", scratch.write("in", scene), "--screenshot", scratch.path("s")});
  }
  Finished play_theme(const std::string& name, std::string_view bytes) {
    scratch.write("theme/" + name, bytes);
    return play({"brickout", "--theme", scratch.path("theme"), "--screenshot", scratch.path("s")});
  }
};

TEST_F(Limits, ATextOfSixteenMiBPlaysOnOneLineAndAByteMoreDoesNot) {
  const std::string text = filled("", "letters ", 16 * kMiB);
  EXPECT_TRUE(is_played(play_text(text)));
  EXPECT_TRUE(is_refusal(play_text(text + ' '), "limit of 16 MiB"));
}

TEST_F(Limits, ATextMayBeOneRunOfHan) {
  EXPECT_TRUE(is_played(play_text(filled("", "海上的船只", 16 * kMiB))));
}

TEST_F(Limits, ATextMayBeOneRunOfThai) {
  EXPECT_TRUE(is_played(play_text(filled("", "เรือแล่นในทะเล", 16 * kMiB))));
}

TEST_F(Limits, ATextMayBeOnePileOfMarksOrOneEscapeCode) {
  EXPECT_TRUE(is_played(play_text(filled("one pile a", "\u0301\u0316", 16 * kMiB))));
  EXPECT_TRUE(is_played(play_text(filled("one code \x1b[", "1;", 16 * kMiB))));
}

TEST_F(Limits, AFileWithNoEndIsRefused) {
  EXPECT_TRUE(is_refusal(play({"/dev/zero"}), "limit of 256 MiB"));
  EXPECT_TRUE(is_refusal(play({"brickout", "--levels", "/dev/zero"}), "limit of 8 MiB"));
  EXPECT_TRUE(is_refusal(play({"pirates", "--scene", "/dev/zero"}), "limit of 4 MiB"));
  EXPECT_TRUE(is_refusal(run({"verify", "/dev/zero"}), "not a recording"));
}

TEST_F(Limits, ALevelSetOfEightMiBPlaysAndAByteMoreDoesNot) {
  const std::string level = "Level:\n\n\nBricks:\n" + repeated("****************\n", 18) +
                            "Bonus:\n" + repeated("\n", 18);
  const std::string set = filled("", level, 8 * kMiB);
  const Finished full = play_levels(set);
  EXPECT_EQ(json_value(full.out, "levels"), std::to_string(set.size() / level.size())) << full.err;
  EXPECT_TRUE(is_refusal(play_levels(set + ' '), "limit of 8 MiB"));
}

TEST_F(Limits, ASceneOfFourMiBPlaysAndAByteMoreDoesNot) {
  std::string scene = scene_of(fmt::format("[{}{}]", repeated("[],", 1'390'000), kHead));
  scene.resize(4 * kMiB, ' ');
  EXPECT_TRUE(is_played(play_scene(scene)));
  EXPECT_TRUE(is_refusal(play_scene(scene + ' '), "limit of 4 MiB"));
}

TEST_F(Limits, ASceneNestsSixtyFourListsDeep) {
  const auto nested = [](std::size_t depth) {
    return scene_of(repeated("[", depth).append(kHead) + repeated("]", depth));
  };
  EXPECT_TRUE(is_played(play_scene(nested(64))));
  EXPECT_TRUE(is_refusal(play_scene(nested(65)), "64 deep"));
  EXPECT_TRUE(is_refusal(play_scene(nested(2'000'000)), "64 deep"));
}

TEST_F(Limits, ASceneHoldsTenThousandHeadsInOnePlace) {
  const auto heads = [](std::size_t count) {
    return scene_of(fmt::format("[{}{}]", repeated(std::string(kHead) + ',', count - 1), kHead));
  };
  EXPECT_TRUE(is_played(play_scene(heads(10'000))));
  EXPECT_TRUE(is_refusal(play_scene(heads(10'001)), "10,000 shapes"));
}

TEST_F(Limits, ASceneMayBeAllHeadsLargerThanTheField) {
  const std::string head = R"({"circle":[0,0,10000],"stroke":"#f008","width":100})";
  EXPECT_TRUE(is_played(play_scene(scene_of('[' + repeated(head + ',', 9999) + head + ']'))));
}

TEST_F(Limits, AFleetHasFiftyNightsOfTwentyFourRigsWithEightHeadsEach) {
  const auto fleet = [](int nights, int rigs, int crew) {
    const auto list_of = [](const std::string& item, int count) {
      return '[' + repeated(item + ',', count - 1) + item + ']';
    };
    const std::string ship = fmt::format(
        R"({{"rig":"galleon","x":400,"y":500,"speed":1,"crew":{}}})", list_of("[0,-60]", crew));
    const std::string night = fmt::format(R"({{"ships":{}}})", list_of(ship, rigs));
    return fmt::format(R"({{"format":2,"nights":{}}})", list_of(night, nights));
  };
  EXPECT_TRUE(is_played(play_scene(fleet(50, 24, 8))));
  const Finished solved = run({"inspect", "scene", scratch.path("in")});
  EXPECT_EQ(json_value(solved.out, "heads"), "9600") << solved.err;
  EXPECT_EQ(json_value(solved.out, "par"), "50");
  EXPECT_TRUE(is_refusal(play_scene(fleet(51, 1, 1)), "1 to 50 nights"));
  EXPECT_TRUE(is_refusal(play_scene(fleet(1, 25, 1)), "over 24 rigs"));
  EXPECT_TRUE(is_refusal(play_scene(fleet(1, 1, 9)), "1 to 8 heads"));
}

TEST_F(Limits, ALinkUnpacksToAQuarterOfAMiBAndNoMore) {
  // The program makes no link that is over the limit, so Python pads one.
  constexpr const char* kPad = R"(import base64, sys, zlib
json = zlib.decompress(base64.urlsafe_b64decode(sys.argv[1].split("=")[1] + "==="))
packed = base64.urlsafe_b64encode(zlib.compress(json.ljust(int(sys.argv[2])))).decode()
print("broadside#challenge=" + packed.rstrip("="), end=""))";
  const std::string link = run({"link", "brickout"}).out;
  const auto padded_to = [&](std::size_t size) {
    return Process({"python3", "-c", kPad, link, std::to_string(size)}).wait().out;
  };
  EXPECT_TRUE(is_played(play({padded_to(kMiB / 4)})));
  EXPECT_TRUE(is_refusal(play({padded_to(kMiB / 4 + 1)}), "damaged"));
  EXPECT_TRUE(is_refusal(play({padded_to(64 * kMiB)}), "damaged"));
}

TEST_F(Limits, AnSvgOfEightMiBMayClaimAnySizeAndAByteMoreIsRefused) {
  const std::string svg = filled(
      R"(<svg width="1e9" height="1e9"><rect width="1e9" height="1e9"/>)", "<g></g>", 8 * kMiB);
  EXPECT_TRUE(is_played(play_theme("background.svg", svg)));
  EXPECT_TRUE(is_refusal(play_theme("background.svg", svg + ' '), "limit of 8 MiB"));
}

TEST_F(Limits, AnSvgThatWouldTakeHoursToDrawIsRefused) {
  const std::string dashes = R"(<svg width="9" height="9">
      <path d="M0 0L9e6 9e6" stroke="red" stroke-dasharray="0.00001"/></svg>)";
  EXPECT_TRUE(is_refusal(play_theme("ball.svg", dashes), "ball.svg: it takes over 2 seconds"));
}

TEST_F(Limits, AnImageIsAtMost4096PixelsASideWhateverItsScreenClaims) {
  EXPECT_TRUE(is_played(play_theme("ball.gif", gif(4096, 4096))));
  EXPECT_TRUE(is_refusal(play_theme("ball.gif", gif(4097, 1)), "4097 by 1 pixels"));
  EXPECT_TRUE(is_refusal(play_theme("ball.gif", gif(1, 4097)), "4097 by 1 pixels"));
  EXPECT_TRUE(is_refusal(play_theme("background.png", png(1, 4097)), "1 by 4097 pixels"));
}

TEST_F(Limits, AThemeHasAtMostAHundredMillionPixels) {
  const std::string largest = png(4096, 4096);
  for (const char* colour : {"red", "green", "blue", "white"}) {
    scratch.write(fmt::format("theme/brick-{}.png", colour), largest);
  }
  EXPECT_TRUE(is_played(play_theme("ball.png", largest)));
  EXPECT_TRUE(is_refusal(play_theme("paddle.png", largest), "over 100 million pixels"));
}

TEST_F(Limits, ASoundLastsAtMostAMinute) {
  EXPECT_TRUE(is_played(play_theme("brick.wav", wav(240'000))));
  EXPECT_TRUE(is_refusal(play_theme("brick.wav", wav(240'002)), "limit of 60 seconds"));
}

TEST_F(Limits, ABotLineHolds4096BytesAndALongerOneChangesNothing) {
  const std::string line = filled(R"({"ticks":1})", " ", 4096);
  const std::string lines = line + " \n" + std::string(16 * kMiB, '[') + '\n' + line + '\n';
  const Finished bot = run({"brickout", "--bot"}, scratch.write("lines", lines));
  EXPECT_TRUE(mentions(bot.out, repeated("{\"error\":\"the line is over 4096 bytes\"}\n", 2)));
  EXPECT_EQ(json_value(bot.out.substr(bot.out.rfind("{\"game\"")), "tick"), "1");
}

// Ships that moved on every tick would take longer than the cap on processor time.
TEST_F(Limits, ABotMayWaitADayAmongTenThousandShapes) {
  const std::string scene = scratch.write(
      "in", scene_of("[" + repeated(R"({"rect":[0,0,9,9]},)", 9999) + std::string(kHead) + "]"));
  const Finished bot =
      run({"pirates", "--scene", scene, "--bot"}, scratch.write("day", "{\"ticks\":10368000}\n"));
  EXPECT_TRUE(mentions(bot.out, "\"tick\":10368000"));
}

TEST_F(Limits, ARecordingIsAtMostAGiB) {
  const std::string path = scratch.path("game.broadside");
  ASSERT_TRUE(is_played(play({"brickout", "--record", path})));
  // The zeros that are added take no room on the disk, and read as a torn last line.
  std::filesystem::resize_file(path, 1024 * kMiB);
  EXPECT_EQ(json_value(run({"verify", path}).out, "verified"), "true");
  std::filesystem::resize_file(path, 1024 * kMiB + 1);
  // With too little memory to read it.
  Arguments verify = broadside_with({"verify", path});
  verify.insert(verify.begin(), {"prlimit", fmt::format("--as={}", 512 * kMiB)});
  EXPECT_TRUE(is_refusal(Process(verify).wait(), "limit of 1024 MiB"));
}

TEST_F(Limits, MillionsOfTinyLinesAreNoRecording) {
  const std::string path = scratch.path("game.broadside");
  ASSERT_TRUE(is_played(play({"brickout", "--record", path})));
  scratch.write("game.broadside", read_bytes(path) + repeated("1\n", 5'000'000));
  EXPECT_TRUE(is_refusal(run({"verify", path}), "not a recording"));
}

TEST_F(Limits, AScreenshotIsFrom48To8192PixelsASide) {
  const auto shoot = [&](const char* size) {
    return play({"words", "--size", size, "--screenshot", scratch.path("shot.png")});
  };
  EXPECT_TRUE(is_played(shoot("8192x48")));
  EXPECT_EQ(read_bytes(scratch.path("shot.png")).substr(12, 12), "IHDR\0\0\x20\0\0\0\0\x30"s);
  EXPECT_TRUE(is_refusal(shoot("8193x48"), "--size", 2));
  EXPECT_TRUE(is_refusal(shoot("8192x47"), "--size", 2));
}

}  // namespace
}  // namespace broadside
