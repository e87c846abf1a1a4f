// The shell's device on the desktop, and its frame loop.
#pragma once

#include <chrono>
#include <future>
#include <optional>

#include "desktop/audio/audio.h"
#include "desktop/language/built_in_translations.h"
#include "desktop/os/built_page.h"
#include "desktop/os/reading_thread.h"
#include "desktop/paint/canvas.h"
#include "desktop/paint/images/qr_encoder.h"
#include "desktop/paint/images/small_picture.h"
#include "desktop/window/file_dialog.h"
#include "desktop/window/gestures.h"
#include "desktop/window/window.h"
#include "shell/app.h"

namespace broadside::desktop {

// Of at most nine digits, so that a player can type it.
std::uint64_t random_seed();

// How smoothly it ran while something was moving.
struct FrameStats {
  int frames = 0;
  int late_frames = 0;  // that took over 1.5 times the display's period
  double seconds = 0;
};

class Desktop final : public shell::Device {
 public:
  Desktop(std::optional<Size> size, bool is_muted);

  // Takes the waiting events, moves the app on, shows it, and sleeps until it is due again.
  void run_frame(shell::App& app);

  ScreenShape shape() const { return window_.shape(); }
  const Canvas& canvas() const { return canvas_; }
  const FrameStats& stats() const { return stats_; }

  void use_theme(const shell::Theme& theme) override;
  void play(const shell::Sound& sound) override;
  void set_fullscreen(bool on) override { window_.set_fullscreen(on); }
  void ask_for_clipboard() override { wants_clipboard_ = true; }
  void ask_for_file() override {
    if (!file_dialog_) file_dialog_.emplace(FileDialog::Purpose::open_one);
  }
  void ask_for_files() override {
    if (!file_dialog_) file_dialog_.emplace(FileDialog::Purpose::open_several);
  }
  void save_file(File file) override;
  void copy_to_clipboard(const std::string& text, std::function<void()> done) override;
  QrCode qr_code(const std::string& text) override { return encode_qr(text); }
  std::string built_page() override { return find_built_page(); }
  void read_picture(const File& file, std::function<void(shell::PictureResult)> use) override {
    use(read_small_picture(file));
  }
  shell::SmallPicture picture_of_letter(const std::string& letter) override {
    return paint_letter(letter);
  }
  const Translations& translations() const override { return translations_; }
  Ruler& ruler() override { return canvas_.ruler(); }
  std::string printed_name(const std::string& key) const override {
    return desktop::printed_name(key);
  }
  std::unique_ptr<ReadingJob> start_reading(const GameKind& kind, std::shared_ptr<const File> file,
                                            const Reading& reading) override {
    return std::make_unique<ReadingThread>(kind, std::move(file), reading);
  }
  std::optional<std::string> key_called(const std::string& name) const override {
    return desktop::key_called(name);
  }
  shell::Abilities abilities() const override { return {}; }
  std::uint64_t fresh_seed() override { return random_seed(); }

 private:
  using Clock = std::chrono::steady_clock;

  void take_event(const SDL_Event& event, shell::App& app);
  void take_pointer(const SDL_Event& event, shell::App& app);
  void take_window_event(const SDL_WindowEvent& event, shell::App& app);
  void take_drop(const SDL_DropEvent& event, shell::App& app);
  // Acts on the dialog's answer, if it has one. Returns whether the screen may have changed.
  bool follow_file_dialog(shell::App& app);
  void advance(shell::App& app);
  void show(shell::App& app);
  void wait();

  // In this order, so that fonts load while the window opens.
  Canvas canvas_;
  std::future<void> fonts_loaded_;
  Window window_;
  Audio audio_;
  BuiltInTranslations translations_;
  Gamepads gamepads_;
  Fingers fingers_;
  std::optional<FileDialog> file_dialog_;
  File file_to_save_;  // while the dialog asks where
  std::vector<std::string> dropped_paths_;
  std::string dropped_text_;
  bool is_muted_;
  bool has_shown_ = false;
  bool is_hidden_ = false;
  bool was_away_ = false;  // another window has had the focus
  bool wants_clipboard_ = false;
  bool was_moving_ = false;
  Clock::time_point last_frame_;
  Clock::time_point due_;
  Clock::time_point last_release_;
  FrameStats stats_;
};

}  // namespace broadside::desktop
