// The whole shell without a window: real files in a scratch home, and a device that takes notes.
#pragma once

#include <string>
#include <vector>

#include "desktop/os/disk.h"
#include "desktop/paint/images/qr_encoder.h"
#include "desktop/paint/images/small_picture.h"
#include "editors/all_editors.h"
#include "editors/common/make.h"
#include "games/all_games.h"
#include "shell/app.h"
#include "support/scratch.h"
#include "support/seen.h"
#include "support/test_translations.h"

namespace broadside {

class NotingDevice final : public shell::Device {
 public:
  void use_theme(const shell::Theme& /*theme*/) override {}
  void play(const shell::Sound& sound) override { sounds.push_back(sound); }
  void set_fullscreen(bool on) override { is_fullscreen = on; }
  void ask_for_clipboard() override { ++clipboard_requests; }
  std::optional<std::string> key_called(const std::string& name) const override;
  void ask_for_file() override { ++file_requests; }
  // On a real thread. Unless `reads_in_background`, asking for its result waits for it.
  std::unique_ptr<ReadingJob> start_reading(const GameKind& kind, std::shared_ptr<const File> file,
                                            const Reading& reading) override;
  shell::Abilities abilities() const override { return able; }
  void ask_for_files() override { ++file_requests; }
  void save_file(File file) override { saved_files.push_back(std::move(file)); }
  void copy_to_clipboard(const std::string& text, std::function<void()> done) override {
    clipboard = text;
    done();
  }
  QrCode qr_code(const std::string& text) override { return desktop::encode_qr(text); }
  std::string built_page() override { return page_path; }
  void read_picture(const File& file, std::function<void(shell::PictureResult)> use) override {
    use(desktop::read_small_picture(file));
  }
  shell::SmallPicture picture_of_letter(const std::string& letter) override {
    return desktop::paint_letter(letter);
  }
  const Translations& translations() const override { return catalogues; }
  Ruler& ruler() override;
  std::uint64_t fresh_seed() override { return ++seed; }

  std::vector<shell::Sound> sounds;
  bool is_fullscreen = false;
  int clipboard_requests = 0;
  int file_requests = 0;
  std::vector<File> saved_files;
  std::string clipboard;
  std::string page_path;
  TestTranslations catalogues;
  shell::Abilities able;
  bool reads_in_background = false;
  std::uint64_t seed = 0;
};

// Every game, for as long as the tests run.
const Games& test_games();
const GameKind& game_named(std::string_view name);
// On the game's default content or, if there is any, on `file_bytes`.
Setup setup_for(std::string_view game, const std::string& mode, std::uint64_t seed,
                const std::string& file_bytes = "");

// Everything that `list` writes, with a space after each piece.
std::string text_in(const DisplayList& list);

// Its clock can be set.
class TestDisk final : public desktop::Disk {
 public:
  std::time_t now() override { return time.value_or(Disk::now()); }

  std::optional<std::time_t> time;
};

struct TestApp {
  Scratch scratch;
  TestDisk disk;
  NotingDevice device;
  shell::App app{test_games(), disk, disk, device};

  TestApp() { editors::offer_on_launcher(app, editors::all_editors()); }

  // Presses and releases each key in turn.
  void press(std::initializer_list<const char*> keys);
  void click(Vec at, std::optional<double> seconds = {});
  // The first target with that label or value, or its translation. Throws an Error if there is
  // none.
  Layout::Node target(std::string_view label);
  // As a screen reader would.
  void choose(std::string_view label);
  // Scrolls to that target, and clicks it.
  void click_on(std::string_view label, std::optional<double> seconds = {});
  // A finger that lands at `from` and lifts at `to`.
  void swipe(Vec from, Vec to);
  void run(double seconds, double frames_a_second = 60);
  std::string text();

  Match& match() const { return app.session()->match(); }
};

}  // namespace broadside
