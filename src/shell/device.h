// What the shell needs of a window or a page.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/text/language.h"
#include "draw/layout/qr_code.h"
#include "draw/layout/ruler.h"
#include "game/reading_job.h"

namespace broadside::shell {

struct Theme;

struct Sound {
  std::string name;  // among the theme's sounds
  int semitones = 0;
  double pan = 0;     // -1 is left, 1 is right
  double volume = 1;  // 0 to 1
};

struct SmallPicture {
  static constexpr int kMaxSide = 168;  // pixels

  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;  // row by row
};

// Nothing if the file does not decode.
using PictureResult = std::optional<SmallPicture>;

struct Abilities {
  bool can_quit = true;  // a page cannot close itself
  bool can_fill_screen = true;
  bool has_dialogs = false;  // of its own, to share a game and to check a recording
  bool is_touched = false;   // a finger is its usual pointer
  bool asks_for_reduced_motion = false;
};

// The window or page, and its loudspeaker.
class Device {
 public:
  virtual ~Device() = default;

  // For every Image and Sound from now on. Throws an Error that names a file it cannot decode.
  virtual void use_theme(const Theme& theme) = 0;
  virtual void play(const Sound& sound) = 0;
  virtual void set_fullscreen(bool on) = 0;
  // Answers, now or later, with a paste gesture.
  virtual void ask_for_clipboard() = 0;
  // Lets the player choose one, and then gives it to App::open_file.
  virtual void ask_for_file() = 0;
  // Lets the player choose several recordings, and then gives them to App::report.
  virtual void ask_for_files() = 0;
  // Hands it to the player under that name, now or later, and tells them how that went.
  virtual void save_file(File file) = 0;
  // Calls `done`, now or later, once it is on the clipboard. If it cannot be, the player is told.
  virtual void copy_to_clipboard(const std::string& text, std::function<void()> done) = 0;

  // These two are for a device that `has_dialogs`.
  //
  // Offers the player App::shown_game(), now or later.
  virtual void share() {}
  // Lets the player choose a recording, and says whether it is true.
  virtual void check_recording() {}

  // These two are for the shell's own Share screen, on any other device.
  virtual QrCode qr_code(const std::string& /*text*/) { return {}; }
  // The path of broadside.html; empty if it is not there.
  virtual std::string built_page() { return ""; }

  // Calls `use`, now or later, with a PNG, JPEG or GIF scaled down. Throws an Error for one that is
  // too large.
  virtual void read_picture(const File& file, std::function<void(PictureResult)> use) = 0;
  // One letter of any script, in bold white on black.
  virtual SmallPicture picture_of_letter(const std::string& letter) = 0;

  virtual const Translations& translations() const = 0;
  // For words of the device's own, when the language in use has changed.
  virtual void follow_language(const Language& /*chosen*/) {}

  virtual Ruler& ruler() = 0;
  virtual std::unique_ptr<ReadingJob> start_reading(const GameKind& kind,
                                                    std::shared_ptr<const File> file,
                                                    const Reading& reading) = 0;
  // As its gestures name the key that a settings file calls `name`; nothing if there is none.
  virtual std::optional<std::string> key_called(const std::string& name) const { return name; }
  // As the player's own keyboard has it.
  virtual std::string printed_name(const std::string& key) const { return key; }
  virtual bool can_bind(const std::string& /*key*/) const { return true; }
  virtual Abilities abilities() const = 0;
  // Different every time, and short enough to read out.
  virtual std::uint64_t fresh_seed() = 0;
};

}  // namespace broadside::shell
