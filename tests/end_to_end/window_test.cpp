// Playing in the real window.
#include "end_to_end/window.h"

#include <csignal>
#include <filesystem>
#include <thread>

#include "desktop/os/built_page.h"
#include "desktop/os/disk.h"
#include "desktop/window/file_dialog.h"
#include "game/game.h"
#include "support/errors.h"

namespace broadside {
namespace {

constexpr Vec kOnStart{24, 570};
constexpr Vec kOnPlayAgain{588, 570};
constexpr Vec kOnQuit{750, 570};
constexpr Colour kPaddleGreen = rgb(0x90ee90);

// A hundred words, so that no game here is won by accident.
std::string long_text() {
  std::string text;
  for (int word = 0; word < 100; ++word) text += word % 10 == 9 ? "tide\n" : "harbour ";
  return text;
}

class Window : public WindowTest {
 protected:
  bool shows(Vec point, Colour colour) const {
    return eventually([&] { return colour_at(point) == colour; });
  }

  // It leaves that button with the focus.
  void go_from_pause_to_saving_a_copy() const {
    ASSERT_TRUE(is_titled("Paused"));
    xdotool({"key", "Down", "Down", "Down", "Return"});
    ASSERT_TRUE(is_titled("Share"));
    xdotool({"key", "Home", "Tab", "Tab"});
    if (!desktop::find_built_page().empty()) xdotool({"key", "Tab"});
  }

  // Whether any sample is not silence, once a ball has been served and has hit the paddle.
  bool is_loud_after_a_hit(Arguments arguments) {
    const std::string heard = scratch.path("sound.raw");
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", heard.c_str(), 1);
    arguments.insert(arguments.end(), {"--autoplay", "--speed", "2", "--ticks", "600"});
    EXPECT_NE(json_value(run_broadside(arguments).out, "score"), "0");
    const std::string samples = read_bytes(heard);
    EXPECT_FALSE(samples.empty());
    return samples.find_first_not_of('\0') != std::string::npos;
  }

  std::string text = scratch.write("notes.txt", long_text());
};

TEST_F(Window, TypesLivesClicksStartLosesEveryLifeAndQuits) {
  const std::string recording = scratch.path("game.broadside");
  open({"words", text, "--seed", "1", "--speed", "4", "--record", recording});
  xdotool({"type", "2"});
  // A life is so short here that two clicks on one spot would be a double click, and that a busy
  // machine may take no picture of it.
  for (const auto& [on_start, lives_left] : {std::pair{Vec{66, 570}, "1"}, {{100, 570}, "0"}}) {
    ASSERT_TRUE(shows(kOnStart, kLantern));
    xdotool({"keydown", "Left"});
    click(on_start);
    move_to({66, 540});
    const auto is_lost = [&recording, lives = lives_left] {
      return json_value(run_broadside({"verify", recording}).out, "lives") == lives;
    };
    ASSERT_TRUE(eventually(is_lost));
    xdotool({"keyup", "Left"});
  }
  ASSERT_TRUE(shows(kOnPlayAgain, kLantern));
  // The buttons are deaf for a moment, to a click that was meant for the ball.
  ASSERT_TRUE(eventually([&] {
    click(kOnQuit);
    return !program->is_running();
  }));
  const Finished run = program->wait();
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(json_value(run.out, "status"), "\"lost\"");
  EXPECT_TRUE(mentions(run_broadside({"scores"}).out, "notes.txt, 2 lives, speed 4"));
}

TEST_F(Window, AHangUpSavesTheVeryLastTick) {
  const std::string recording = scratch.path("game.broadside");
  open({"words", text, "--autoplay", "--record", recording});
  ASSERT_TRUE(eventually([&] { return colour_at(kOnStart) != kLantern; }));
  program->signal(SIGHUP);
  const Finished run = program->wait();
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(json_value(run_broadside({"verify", recording}).out, "hash"),
            json_value(run.out, "hash"));
}

TEST_F(Window, AFileAloneIsSetUpAsTheLauncherWould) {
  for (const auto& [file, rules] :
       {std::pair(scratch.write("list.csv", "key,llave\ndoor,puerta\nsea,mar\nsun,sol\n"),
                  "\"study\""),
        {text, "\"arcade\""}}) {
    open({file});
    ASSERT_TRUE(is_titled("Word Breaker - "));
    xdotool({"key", "Return"});
    ASSERT_TRUE(is_titled("Word Breaker: "));
    EXPECT_EQ(json_value(close().out, "rules"), rules);
  }
}

TEST_F(Window, OpensADocumentThroughTheDesktopsDialog) {
  fake_program(scratch, "zenity",
               "echo '" + in_project("tests/documents/files/harbour.docx") + "'");
  open({});
  xdotool({"key", "Down", "Return"});
  ASSERT_TRUE(is_titled("Word Breaker - "));
  xdotool({"key", "Return"});
  EXPECT_TRUE(is_titled("Word Breaker: "));
}

TEST_F(Window, ARightClickPausesAndACopyIsSavedWhereTheDialogSays) {
  const std::string copy = scratch.path("copy.broadside");
  fake_program(scratch, "zenity", "echo '" + copy + "'");
  open({"words", text, "--speed", "0.25"});
  xdotool({"key", "space"});
  ASSERT_TRUE(shows(kOnStart, kBlack));
  move_to({20, 300});
  xdotool({"click", "3"});
  ASSERT_NO_FATAL_FAILURE(go_from_pause_to_saving_a_copy());
  xdotool({"key", "Return"});
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(copy); }));
  EXPECT_EQ(json_value(run_broadside({"verify", copy}).out, "hash"),
            json_value(close().out, "hash"));
}

TEST_F(Window, WithNoDialogACopyIsSavedAtHomeAndReplacesNothing) {
  if (desktop::FileDialog::is_installed()) GTEST_SKIP() << "this system has a dialog";
  open({"words", text, "--speed", "0.25"});
  xdotool({"key", "space"});
  ASSERT_TRUE(shows(kOnStart, kBlack));
  xdotool({"key", "Escape"});
  ASSERT_NO_FATAL_FAILURE(go_from_pause_to_saving_a_copy());
  for (const int copies : {1, 2}) {
    xdotool({"key", "Return"});
    EXPECT_TRUE(eventually([&] {
      return std::ranges::count_if(
                 desktop::Disk().list_folder(scratch.path("")),
                 [](const std::string& name) { return name.ends_with(".broadside"); }) == copies;
    }));
  }
}

TEST_F(Window, ShowsTheProgressOfASlowDocumentAndCanCancelIt) {
  fake_program(scratch, "pdftotext", "exec /bin/sleep 600");
  open({scratch.write("slow.pdf", "%PDF-1.7")});
  ASSERT_TRUE(is_titled("Reading"));
  xdotool({"key", "Escape"});
  EXPECT_TRUE(eventually([&] { return !mentions(title(), "Reading"); }));
  EXPECT_EQ(close().status, 0);
}

TEST_F(Window, ClicksLandWhereTheyLookAfterAResize) {
  open({"words", text, "--speed", "0.25"}, 500, 700);
  xdotool({"windowsize", "--sync", window, "1270", "660"});
  size = {1270, 660};
  ASSERT_TRUE(shows(kOnStart, kLantern));
  click({66, 570});
  ASSERT_TRUE(shows(kOnStart, kBlack));
  move_to({700, 300});
  EXPECT_TRUE(shows({700, 505}, kPaddleGreen));
}

TEST_F(Window, TakesLivesFromTheNumberPad) {
  // Before the window opens: SDL counts it twice if it is pressed just as the focus comes.
  xdotool({"key", "Num_Lock"});
  open({"words", text, "--speed", "0.25"});
  // By key code, or xdotool would press Num Lock again for each.
  xdotool({"key", "83", "88", "KP_Enter"});
  ASSERT_TRUE(shows(kOnStart, kBlack));
  EXPECT_EQ(json_value(close().out, "lives"), "42");
}

TEST_F(Window, SteersAndQuitsByThePlaceOfAKeyOnARussianLayout) {
  ASSERT_EQ(Process({"setxkbmap", "ru"}).wait().status, 0);
  open({"words", text, "--speed", "0.25"});
  // The key codes of A, and of Ctrl and Q, on a US keyboard.
  xdotool({"key", "7", "space", "keydown", "38"});
  ASSERT_TRUE(shows({20, 505}, kPaddleGreen));
  xdotool({"keyup", "38", "key", "37+24"});
  ASSERT_TRUE(eventually([&] { return !program->is_running(); }));
  EXPECT_EQ(json_value(program->wait().out, "lives"), "7");
}

TEST_F(Window, KeepsASteeringPointerInsideUntilThePause) {
  open({"words", text, "--speed", "0.25"});
  xdotool({"key", "space"});
  const auto is_kept_inside = [&] {
    move_to({400, 300});
    xdotool({"mousemove", "1200", "300"});
    return !Process({"xdotool", "getmouselocation"}).wait().out.starts_with("x:1200");
  };
  EXPECT_TRUE(eventually(is_kept_inside));
  xdotool({"key", "Escape"});
  EXPECT_TRUE(eventually([&] { return !is_kept_inside(); }));
}

TEST_F(Window, StartsUnpausedThroughOpenGl) {
  setenv("SDL_RENDER_DRIVER", "opengl", 1);
  open({"words", text});
  ASSERT_TRUE(shows(kOnStart, kLantern));
  xdotool({"key", "space"});
  EXPECT_TRUE(shows(kOnStart, kBlack));
}

TEST_F(Window, NothingMovesInBrickOutUntilAnArrowKeyIsPressed) {
  open({"brickout"});
  std::string before;
  ASSERT_TRUE(eventually([&] { return std::exchange(before, display.pixels()) == before; }));
  std::this_thread::sleep_for(std::chrono::milliseconds(700));
  EXPECT_TRUE(display.pixels() == before);
  xdotool({"key", "Right"});
  EXPECT_TRUE(eventually([&] { return display.pixels() != before; }));
  EXPECT_TRUE(mentions(close().out, "\"playing\""));
}

TEST_F(Window, SoundsAtAHit) {
  EXPECT_TRUE(is_loud_after_a_hit({"brickout"}));
}

TEST_F(Window, IsSilentUnderMute) {
  EXPECT_FALSE(is_loud_after_a_hit({"brickout", "--mute"}));
}

TEST_F(Window, PlaysWithoutASoundCard) {
  setenv("SDL_AUDIODRIVER", "none-such", 1);
  EXPECT_EQ(run_broadside({"brickout", "--autoplay", "--speed", "4", "--ticks", "300"}).status, 0);
}

TEST_F(Window, WalksFromTheLauncherIntoEachGameAndBackByKeyboard) {
  open({});
  Arguments to_card{"key"};
  for (const std::string game : {"Word Breaker", "Brick Out", "Ghost Pirates"}) {
    if (to_card.size() > 1) xdotool(to_card);
    xdotool({"key", "Return"});
    ASSERT_TRUE(is_titled(game + " - "));
    xdotool({"key", "Return"});
    ASSERT_TRUE(is_titled(game + ": "));
    xdotool({"key", "Escape"});
    ASSERT_TRUE(is_titled("Paused"));
    xdotool({"key", "End", "Return"});
    ASSERT_TRUE(eventually([&] { return title() == "Broadside"; }));
    to_card.emplace_back("Right");
  }
}

TEST_F(Window, AGameThatIsKilledResumesPausedFromItsLastSave) {
  open({"words", text, "--autoplay"});
  const std::string folder = scratch.path("data/broadside/recordings");
  ASSERT_TRUE(eventually([&] {
    return std::filesystem::exists(folder) &&
           run_broadside({"resume", "--headless", "--ticks", "0"}).status == 0;
  }));
  program->signal(SIGKILL);
  program->wait();
  const std::string saved = run_broadside({"resume", "--headless", "--ticks", "0"}).out;
  EXPECT_EQ(json_value(saved, "status"), "\"playing\"");

  open({"resume"});
  EXPECT_TRUE(is_titled("Paused"));
  EXPECT_TRUE(is_refusal(run_broadside({"resume"}), "another copy"));
  EXPECT_EQ(close().out, saved);
}

}  // namespace
}  // namespace broadside
