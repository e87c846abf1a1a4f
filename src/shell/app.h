// The whole arcade, short of a window. A front end gives it gestures and time, and paints the
// display list that it draws.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <vector>

#include "draw/layout/kit.h"
#include "draw/layout/screen_shape.h"
#include "game/game_kind.h"
#include "profile/profile.h"
#include "profile/results/round.h"
#include "profile/settings.h"
#include "replay/class/class_folder.h"
#include "replay/session.h"
#include "shell/content_origin.h"
#include "shell/device.h"
#include "shell/input/double_click.h"
#include "shell/input/seats.h"
#include "shell/input/solo_filter.h"
#include "shell/input/stick.h"
#include "shell/languages.h"
#include "shell/notices.h"
#include "shell/screens/screen.h"
#include "shell/theme/theme.h"

namespace broadside::shell {

// Choices from the command line. Each holds until the player changes that setting.
struct Overrides {
  std::optional<double> speed;
  std::optional<std::string> theme;
  std::optional<bool> fullscreen;
  std::optional<std::string> language;
};

struct PlayOptions {
  bool autoplays = false;
  bool starts_paused = false;
  std::string also_record_to;
  std::optional<Round> round;  // that the game is a turn of
};

// A way from a game into the editor of its content.
struct WayToEdit {
  std::string label;
  std::function<void()> open;  // it closes every screen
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
  // What a link or a saved page holds.
  void open_challenge(std::string_view json);

  // Opens on top of what is showing.
  void replay(Recording recording);
  // A recording is replayed, or reported if it is a sitting's. A level set, scene or text is set up
  // to be played.
  void open_file(File file);
  // Files that came together, of which there is at least one. Several recordings make a report, and
  // a saved page opens the game inside it.
  void open_files(std::vector<File> files);
  // Adds them to the class folder, and shows its results.
  void report(std::vector<File> files);
  // A link among its words is followed; any other text is set up to be played.
  void open_pasted_text(std::string text);

  // For the front end.
  using ScreenMaker = std::function<std::unique_ptr<Screen>(App&)>;
  using EditorFinder = std::function<std::optional<WayToEdit>(App&, const Match&)>;
  // The launcher then has a Make button, which opens that screen, and the pause menu has whatever
  // `find_editor` gives.
  void offer_editors(ScreenMaker make_screen, EditorFinder find_editor = {}) {
    make_screen_ = std::move(make_screen);
    find_editor_ = std::move(find_editor);
  }
  bool is_making() const { return screens_.back()->is_for_making(); }
  void set_shape(const ScreenShape& shape) { shape_ = shape; }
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
  // Whether a game or a replay is running, so that the screen should stay on.
  bool is_playing() const {
    return screens_.back()->holds_a_game() && screens_.back()->is_moving();
  }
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
  Outline outline() const { return screens_.back()->outline(); }
  // The notice that is showing; empty if there is none.
  std::string notice() const { return notices_.is_empty() ? "" : notices_.newest(); }
  std::optional<Rect> typing_area() const { return screens_.back()->typing_area(); }
  // Whether going back would leave Broadside.
  bool is_at_launcher() const { return screens_.size() == 1 && !screens_[0]->holds_a_game(); }

  // For the screens.
  void push(std::unique_ptr<Screen> screen);
  // Closing the last one opens the launcher.
  void pop();
  // For a button that turns into another. A change of screen does this by itself.
  void ignore_double_click() { double_click_.note_change_of_screen(); }
  // Offers the player shown_game().
  void share();
  void quit() { wants_to_quit_ = true; }
  void notify(const std::string& message) { notices_.add(message); }
  // The game's own sound of that name if it has one, else the theme's.
  void play_sound(std::string_view game, Sound sound);
  void change_settings(const std::function<void(Settings&)>& change);
  // Only the latest is kept, so that Restart can read a maker's file again. A text's is not.
  void note_origin(const GameKind& kind, const Content& content, Origin origin);
  // Null unless `content` is what was last noted.
  const Origin* origin_of(const Content& content) const;

  // Empty if there are no editors.
  const ScreenMaker& make_screen() const { return make_screen_; }
  std::optional<WayToEdit> way_to_edit(const Match& match) {
    return find_editor_ ? find_editor_(*this, match) : std::nullopt;
  }
  const Games& games() const { return games_; }
  const Profile& profile() const { return profile_; }
  Device& device() const { return device_; }
  const Settings& settings() const { return settings_; }
  const Languages& languages() const { return languages_; }
  const ScreenShape& shape() const { return shape_; }
  Ruler& ruler() { return ruler_; }
  // In the player's size of text, with nothing marked.
  Kit kit() const;
  const Dress& dress() const { return colours_.dress; }
  Hand::Device in_hand() const { return in_hand_; }
  Hand hand() const;
  // As the player's keyboard and language have it.
  std::string name_of_key(const std::string& key) const;
  // Two players keep their paddles from game to game, until they go back to the launcher.
  Seats& seats() { return seats_; }
  // It lasts until the program ends.
  ClassFolder& class_folder() { return class_folder_; }

 private:
  // The screen that the overlays on top leave showing.
  std::size_t lowest_showing() const;
  void tilt_stick(int pad, Vec to);
  void note_device_of(const Gesture& gesture);
  void close_all();
  void close_top();

  void prepare_to_open();
  // Null unless one of `kind`'s is.
  const Mode* mode_being_set_up(const GameKind& kind) const;

  Settings read_settings();
  void check_key(std::string& key, const std::string& setting, const std::string& fallback);
  void use_theme(const std::string& name);

  const Games& games_;
  Device& device_;
  Languages languages_;
  CachingRuler ruler_;
  ScreenShape shape_;
  Hand::Device in_hand_;
  Notices notices_;
  std::map<int, Stick> sticks_;  // by gamepad
  SoloFilter solo_filter_;
  Seats seats_;
  ClassFolder class_folder_;
  DoubleClick double_click_;
  Profile profile_;
  Overrides overrides_;
  Settings settings_;
  std::set<std::string, std::less<>> sound_names_;
  ScreenMaker make_screen_;
  EditorFinder find_editor_;
  ThemeColours colours_;
  Origin origin_;
  std::weak_ptr<const std::string> origins_text_;
  std::vector<std::unique_ptr<Screen>> screens_;
  // A screen may close itself, so it is destroyed only once its call has returned.
  std::vector<std::unique_ptr<Screen>> closed_;
  bool wants_to_quit_ = false;
};

}  // namespace broadside::shell
