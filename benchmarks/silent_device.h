// The shell's device, with no window.
#pragma once

#include <unistd.h>

#include <filesystem>

#include "desktop/language/built_in_translations.h"
#include "desktop/os/disk.h"
#include "desktop/os/reading_thread.h"
#include "desktop/paint/canvas.h"
#include "shell/app.h"

namespace broadside {

// A device that paints and stays silent, with a home that lasts as long as it does.
class SilentDevice final : public shell::Device {
 public:
  SilentDevice(int width, int height) : shape_(ScreenShape::of(width, height)) {
    setenv("XDG_DATA_HOME", home_.c_str(), 1);
    setenv("XDG_CONFIG_HOME", home_.c_str(), 1);
    canvas.set_target(desktop::make_surface(CAIRO_FORMAT_RGB24, width, height), shape_.scale);
  }
  SilentDevice(const SilentDevice&) = delete;
  SilentDevice& operator=(const SilentDevice&) = delete;
  ~SilentDevice() override { std::filesystem::remove_all(home_); }

  void use_theme(const shell::Theme& theme) override { canvas.use_theme(theme); }
  void play(const shell::Sound& /*sound*/) override {}
  void set_fullscreen(bool /*on*/) override {}
  void ask_for_clipboard() override {}
  void ask_for_file() override {}
  void ask_for_files() override {}
  void save_file(File /*file*/) override {}
  void copy_to_clipboard(const std::string& /*text*/, std::function<void()> /*done*/) override {}
  std::unique_ptr<ReadingJob> start_reading(const GameKind& kind, std::shared_ptr<const File> file,
                                            const Reading& reading) override {
    return std::make_unique<desktop::ReadingThread>(kind, std::move(file), reading);
  }
  void read_picture(const File& /*file*/,
                    std::function<void(shell::PictureResult)> /*use*/) override {}
  shell::SmallPicture picture_of_letter(const std::string& /*letter*/) override { return {}; }
  const Translations& translations() const override { return translations_; }
  Ruler& ruler() override { return canvas.ruler(); }
  shell::Abilities abilities() const override { return {}; }
  std::uint64_t fresh_seed() override { return 1; }

  void show(shell::App& app) {
    app.set_shape(shape_);
    DisplayList frame;
    app.draw(frame);
    canvas.paint(std::move(frame));
  }

  desktop::Disk disk;
  desktop::Canvas canvas;

 private:
  desktop::BuiltInTranslations translations_;
  ScreenShape shape_;
  std::string home_ =
      std::filesystem::temp_directory_path() / fmt::format("broadside-{}", getpid());
};

}  // namespace broadside
