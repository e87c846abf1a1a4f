// The arcade in a web page: all that page/main.js may ask of it. page/core.d.ts is the same
// interface as JavaScript sees it.
#pragma once

#include <string>

#include "games/all_games.h"
#include "shell/app.h"
#include "web/bridge/browser_files.h"
#include "web/bridge/canvas.h"
#include "web/bridge/intl_translations.h"
#include "web/bridge/js_ruler.h"
#include "web/bridge/outline_json.h"
#include "web/bridge/reading_worker.h"

namespace broadside::web {

class Page final : public shell::Device {
 public:
  // The page holds a file in memory several times over, so it takes no recording larger than the
  // largest document.
  static constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

  // Opens at the launcher.
  explicit Page(const JsValue& browser);

  void handle(shell::Gesture::Kind kind, std::string text, Vec at, bool is_touch, double seconds,
              int source);
  // As ScreenShape::of takes them. Returns the pixels to a unit. The next frame is painted whole.
  double set_shape(int width, int height, double density, Insets insets);
  // Plays `seconds` and paints. False if only a gesture can change the picture now.
  bool run_frame(double seconds);

  std::string outline() const { return outline_json(app_); }
  std::string describe() const { return app_.describe(); }
  std::string cursor() const;  // as CSS names it
  bool is_at_launcher() const { return app_.is_at_launcher(); }
  bool is_making() const { return app_.is_making(); }
  bool is_playing() const { return app_.is_playing(); }
  // What a bot would read of the game in play: one line of JSON, or "null".
  std::string observe() const;
  // Where a point of that game's field is on the screen; null if there is no game.
  JsValue place(Vec point) const;

  void notify(const std::string& message) { app_.notify(message); }
  void note_fullscreen(bool on);
  void note_change_by_other_tab(const std::string& path);

  // Each of these shows the player what is wrong with its input.
  // `files` is an array of one or more, each with its `name` and `bytes`.
  void open_files(const JsValue& files);
  void report(const JsValue& files);
  void open_pasted_text(std::string text);
  void open_challenge(const std::string& json);
  // The answer to the browser's `readPicture`, as ImageData or null.
  void take_picture(const JsValue& image);
  // The answer to its `copyText`, if that worked.
  void note_copied();

  // These three are of the game on screen; null if there is none.
  JsValue share_details(const std::string& own_address);
  JsValue saved_page(std::string built_page);
  JsValue recording();
  // What opens the challenge in play, or the deck on screen, again, if nothing else would after a
  // reload; otherwise empty.
  std::string unsaved_challenge();
  // Whether a game is in play that Continue would take up.
  bool is_in_saved_game() const;
  // As `broadside verify` does.
  JsValue verify(std::string name, std::string bytes) const;

 private:
  void use_theme(const shell::Theme& theme) override;
  void play(const shell::Sound& sound) override { browser_["speaker"].call<void>("play", sound); }
  void set_fullscreen(bool on) override { browser_.call<void>("setFullscreen", on); }
  void ask_for_clipboard() override { browser_.call<void>("askForText"); }
  void ask_for_file() override { browser_.call<void>("askForFile"); }
  void ask_for_files() override { browser_.call<void>("askForRecordings"); }
  void save_file(File file) override;
  void copy_to_clipboard(const std::string& text, std::function<void()> done) override;
  void share() override { browser_.call<void>("share"); }
  void check_recording() override { browser_.call<void>("checkRecording"); }
  void read_picture(const File& file, std::function<void(shell::PictureResult)> use) override;
  shell::SmallPicture picture_of_letter(const std::string& letter) override;
  const Translations& translations() const override { return translations_; }
  void follow_language(const Language& chosen) override {
    browser_["languages"].call<void>("follow", chosen.code(), chosen.is_right_to_left());
  }
  Ruler& ruler() override { return ruler_; }
  std::unique_ptr<ReadingJob> start_reading(const GameKind& kind, std::shared_ptr<const File> file,
                                            const Reading& reading) override {
    return std::make_unique<ReadingWorker>(browser_, kind, *file, reading);
  }
  std::optional<std::string> key_called(const std::string& name) const override {
    return browser_["keys"].call<std::string>("called", name);
  }
  std::string printed_name(const std::string& key) const override {
    return browser_["keys"].call<std::string>("printedName", key);
  }
  bool can_bind(const std::string& key) const override {
    return browser_["keys"].call<bool>("canBind", key);
  }
  shell::Abilities abilities() const override { return abilities_; }
  std::uint64_t fresh_seed() override { return browser_.call<int>("freshSeed"); }

  JsValue browser_;
  Games games_ = all_games();
  BrowserFiles files_;
  Canvas canvas_;
  JsRuler ruler_;
  IntlTranslations translations_;
  shell::Abilities abilities_;
  std::function<void(shell::PictureResult)> use_picture_;  // while one is being read
  std::function<void()> when_copied_;
  shell::App app_;
};

}  // namespace broadside::web
