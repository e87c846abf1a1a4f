// The whole arcade, short of a window. A front end gives it gestures and time, and paints the
// display list that it draws.
#pragma once

#include <memory>
#include <set>
#include <vector>

#include "game/game_kind.h"
#include "profile/profile.h"
#include "profile/settings.h"
#include "replay/session.h"
#include "shell/device.h"
#include "shell/input/double_click.h"
#include "shell/input/stick.h"
#include "shell/notices.h"
#include "shell/screens/screen.h"
#include "shell/theme/theme.h"

namespace broadside::shell {

// Choices from the command line. Each holds until the player changes that setting.
struct Overrides {
  std::optional<double> speed;
  std::optional<std::string> theme;
  std::optional<bool> fullscreen;
  std::optional<bool> reduced_motion;
};

struct PlayOptions {
  bool autoplays = false;
  bool starts_paused = false;
  std::string also_record_to;
};

class App {
 public:
  // With no screen yet: call one of the next group. All that it is given must outlive it.
  App(const Games& games, Host& host, Storage& storage, Device& device, Overrides overrides = {});
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  // Each of these closes every screen that is open.
  void go_to_launcher();
  void play(Session session, const PlayOptions& options = {});

  // Opens on top of what is showing.
  void replay(Recording recording);
  // A recording is replayed; a level set, scene or text is set up to be played.
  void open_file(File file);

  // For the front end.
  void handle(const Gesture& gesture);
  void advance(double seconds);
  void draw(DisplayList& list);
  // Saves the game in play. Call it before the program ends.
  void leave();
  // Another running copy, or another tab, may have changed the player's data.
  void refresh();
  // Runs `work`, and shows the player any Error that it throws.
  void attempt(const std::function<void()>& work);
  bool is_moving() const;
  bool is_opening_a_file() const { return screens_.back()->is_opening_a_file(); }
  bool wants_to_quit() const { return wants_to_quit_; }
  Cursor cursor() const { return screens_.back()->cursor(); }
  std::string title() const { return screens_.back()->title(); }
  // The game in play, paused or not; null if there is none.
  Session* session() const { return screens_.front()->session(); }
  // The game that is on screen, if one is.
  std::optional<ShownGame> shown_game() const { return screens_[lowest_showing()]->shown_game(); }
  // For a screen reader.
  std::string describe() const;

  // For the screens.
  void push(std::unique_ptr<Screen> screen);
  // Closing the last one opens the launcher.
  void pop();
  // For a button that turns into another. A change of screen does this by itself.
  void ignore_double_click() { double_click_.note_change_of_screen(); }
  void quit() { wants_to_quit_ = true; }
  void notify(const std::string& message) { notices_.add(message); }
  // The game's own sound of that name if it has one, else the theme's.
  void play_sound(std::string_view game, Sound sound);
  void change_settings(const std::function<void(Settings&)>& change);

  const Games& games() const { return games_; }
  const Profile& profile() const { return profile_; }
  Device& device() const { return device_; }
  const Settings& settings() const { return settings_; }

 private:
  Settings read_settings();
  // The screen that the overlays on top leave showing.
  std::size_t lowest_showing() const;
  void close_all();
  void close_top();
  void use_theme(const std::string& name);

  const Games& games_;
  Device& device_;
  Notices notices_;
  Stick stick_;
  DoubleClick double_click_;
  Profile profile_;
  Overrides overrides_;
  Settings settings_;
  std::set<std::string, std::less<>> sound_names_;
  std::vector<std::unique_ptr<Screen>> screens_;
  // A screen may close itself, so it is destroyed only once its call has returned.
  std::vector<std::unique_ptr<Screen>> closed_;
  bool wants_to_quit_ = false;
};

}  // namespace broadside::shell
