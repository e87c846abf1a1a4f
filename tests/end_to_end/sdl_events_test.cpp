// Gamepads, fingers and dropped files in the real window. SDL can fake these only inside one
// process, so these tests run the program's frame loop themselves.
#include "desktop/os/disk.h"
#include "desktop/window/desktop.h"
#include "end_to_end/window.h"
#include "support/errors.h"
#include "support/test_app.h"

namespace broadside::desktop {
namespace {

class SdlEvents : public testing::Test {
 protected:
  // A virtual gamepad is plugged in after the window is up.
  SdlEvents() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    app.go_to_launcher();
    run_frames(2);
    device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_MAX, 0);
    stick = SDL_JoystickOpen(device);
    run_frames(2);
  }

  void run_frames(int count) {
    while (count-- > 0) desktop.run_frame(app);
  }
  void press(std::initializer_list<SDL_GameControllerButton> buttons) {
    for (const SDL_GameControllerButton button : buttons) {
      for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
        SDL_JoystickSetVirtualButton(stick, button, state);
        run_frames(2);
      }
    }
  }

  Scratch scratch;
  Display display{scratch};
  Disk disk;
  Desktop desktop{Size{}, true};
  shell::App app{test_games(), disk, disk, desktop};
  int device = 0;
  SDL_Joystick* stick = nullptr;
};

constexpr auto kA = SDL_CONTROLLER_BUTTON_A;

TEST_F(SdlEvents, AGamepadWalksFromTheLauncherIntoEachGameAndBack) {
  int card = 0;
  for (const GameKind& kind : test_games()) {
    for (int step = card++; step > 0; --step) press({SDL_CONTROLLER_BUTTON_DPAD_RIGHT});
    press({kA, kA, kA});
    ASSERT_TRUE(mentions(app.title(), kind.title));
    EXPECT_EQ(app.session()->match().game().status(), Status::playing);
    press({SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_X, kA});
    ASSERT_EQ(app.title(), "Broadside");
  }
}

TEST_F(SdlEvents, AGamepadSetsTheLivesSteersAndPausesWhenPulledOut) {
  app.play(Session(game_named("words"), setup_for("words", "classic", 1)));
  press({SDL_CONTROLLER_BUTTON_DPAD_UP, kA});
  const Game& game = app.session()->match().game();
  EXPECT_EQ(game.summary().tallies.at(1).value, 4);
  SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
  run_frames(5);
  EXPECT_LT(see(game).paddle->center().x, 400);
  SDL_JoystickDetachVirtual(device);
  run_frames(2);
  EXPECT_EQ(app.title(), "Paused");
}

class SdlEventsForTwo : public SdlEvents {
 protected:
  SdlEventsForTwo() {
    broadside::Setup setup = setup_for("brickout", "arcade", 1);
    setup.options["players"] = "2";
    app.play(Session(game_named("brickout"), setup));
    run_frames(1);
    starts = {x_of(0), x_of(1)};
  }

  double x_of(int player) const { return app.session()->match().game().steered_x(player); }
  void run_ticks() {
    const Match& match = app.session()->match();
    for (const std::int64_t until = match.tick() + 6; match.tick() < until;) run_frames(1);
  }

  std::array<double, 2> starts{};
};

TEST_F(SdlEventsForTwo, EachOfTwoSticksSteersItsOwnPaddle) {
  SDL_Joystick* second = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
  run_frames(2);
  SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
  run_ticks();
  EXPECT_LT(x_of(0), starts[0]);
  EXPECT_EQ(x_of(1), starts[1]);
  SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, 30'000);
  run_ticks();
  EXPECT_GT(x_of(1), starts[1]);
}

TEST_F(SdlEventsForTwo, EachOfTwoFingersSteersItsOwnPaddle) {
  const auto touch = [](Uint32 type, SDL_FingerID finger, float x) {
    SDL_Event event{.tfinger = {.type = type, .fingerId = finger, .x = x, .y = 0.97F}};
    SDL_PushEvent(&event);
  };
  touch(SDL_FINGERDOWN, 41, 0.7F);
  touch(SDL_FINGERDOWN, 42, 0.3F);
  touch(SDL_FINGERMOTION, 41, 0.65F);
  touch(SDL_FINGERUP, 41, 0.65F);
  touch(SDL_FINGERMOTION, 42, 0.35F);
  run_ticks();
  EXPECT_GT(x_of(0), starts[0]);
  EXPECT_LT(x_of(1), starts[1]);
}

TEST_F(SdlEvents, ADroppedFileOpensItsGame) {
  SDL_Event drop{.type = SDL_DROPFILE};
  drop.drop.file = SDL_strdup(scratch.write("notes.txt", "dropped words").c_str());
  SDL_PushEvent(&drop);
  SDL_Event complete{.type = SDL_DROPCOMPLETE};
  SDL_PushEvent(&complete);
  run_frames(1);
  while (app.is_opening_a_file()) run_frames(1);
  press({kA});
  EXPECT_EQ(app.title(), "Word Breaker: notes.txt");
}

TEST_F(SdlEvents, EveryLineOfADroppedTextIsPlayed) {
  const auto drop = [](Uint32 type, const char* line) {
    SDL_Event event{.type = type};
    event.drop.file = line != nullptr ? SDL_strdup(line) : nullptr;
    SDL_PushEvent(&event);
  };
  drop(SDL_DROPBEGIN, nullptr);
  for (const char* line : {"first", "second", "third"}) drop(SDL_DROPTEXT, line);
  drop(SDL_DROPCOMPLETE, nullptr);
  run_frames(1);
  while (app.is_opening_a_file()) run_frames(1);
  press({kA});
  EXPECT_EQ(see(app.session()->match().game()).bricks.size(), 3);
}

TEST_F(SdlEvents, TheScreenStaysOnOnlyInPlayAndTextInputOnlyInABox) {
  EXPECT_FALSE(SDL_IsTextInputActive());
  press({kA, kA});
  EXPECT_FALSE(SDL_IsScreenSaverEnabled());
  EXPECT_FALSE(SDL_IsTextInputActive());
  press({SDL_CONTROLLER_BUTTON_START});
  EXPECT_TRUE(SDL_IsScreenSaverEnabled());
  app.go_to_launcher();
  for (const char* id : {"Word Breaker", "Text"}) app.handle({shell::Gesture::Kind::choose, id});
  run_frames(1);
  EXPECT_TRUE(SDL_IsTextInputActive());
}

}  // namespace
}  // namespace broadside::desktop
