// One screen of the shell. The App keeps them in a stack, and the top one is live.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "draw/display_list.h"
#include "draw/layout/layout.h"
#include "replay/session.h"
#include "shell/input/gesture.h"

namespace broadside::shell {

enum class Cursor {
  arrow,
  crosshair,
  hidden,
  steering,  // hidden, and kept inside the window, where a click cannot land on another
};

// What sharing needs of a game.
struct ShownGame {
  const Match& match;  // as far as it has been played
  bool is_assisted = false;
  std::function<File()> recording;  // empty for a game that is only being set up
  // Unless there is a recording, this is shared, and `match` only gives the options.
  std::optional<Content> deck;
  std::string remark;  // what was played, if the game alone does not say
};

// What a screen holds and where, for a screen reader and for the page's own text boxes. It lasts
// until the app is next called.
struct Outline {
  const Layout& layout;
  std::string focused;  // empty while the keys are the game's
};

// An Error thrown from any of these is shown to the player.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual void handle(const Gesture& gesture) = 0;
  virtual void advance(double /*seconds*/) {}
  virtual void draw(DisplayList& list) = 0;
  // The screen above it has closed.
  virtual void come_back() {}
  // The player's data may have changed.
  virtual void refresh() {}
  // It is about to go, or the program to end.
  virtual void leave() {}

  // False while only a gesture can change the picture, so the front end may sleep.
  virtual bool is_moving() const { return false; }
  // The screen beneath shows through it.
  virtual bool is_overlay() const { return false; }
  virtual bool holds_a_game() const { return false; }
  // It tells fingers and gamepads apart.
  virtual bool has_two_players() const { return false; }
  // The rules that it is setting a game up under.
  virtual const Mode* mode_being_set_up() const { return nullptr; }
  virtual bool is_opening_a_file() const { return false; }
  virtual bool shows_class_results() const { return false; }
  // While such a screen is open, a file that the player brings goes to take_file(), and the keys
  // "Undo", "Redo" and "Save" stand for their usual shortcuts.
  virtual bool is_for_making() const { return false; }
  virtual void take_file(File&& /*file*/) {}
  virtual Cursor cursor() const { return Cursor::arrow; }

  // The game that it plays, if it does.
  virtual Session* session() { return nullptr; }
  // The game that it plays, replays or sets up.
  virtual std::optional<ShownGame> shown_game() { return std::nullopt; }

  virtual Outline outline() = 0;
  // Where typing goes; nothing if keys are only keys.
  virtual std::optional<Rect> typing_area() = 0;

  virtual std::string title() const = 0;
  // What has the focus, or what the game says, for a screen reader.
  virtual std::string describe() = 0;
};

}  // namespace broadside::shell
