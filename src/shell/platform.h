// What the shell needs from a front end, beyond the Host that games use.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/host.h"

namespace broadside::shell {

// A file that no other running copy may write for as long as this object lives.
class ClaimedFile {
 public:
  virtual ~ClaimedFile() = default;

  // Keeps the first `size` bytes.
  virtual void cut(std::size_t size) = 0;
  // All of `bytes`, or none.
  virtual void append(std::string_view bytes) = 0;
};

// The player's saved data. A failure is an Error that names the file, and leaves the file as it
// was. Writing makes any folder that is missing.
class Storage {
 public:
  struct Facts {
    std::size_t size = 0;
    std::int64_t changed = 0;  // milliseconds since 1970
  };

  virtual ~Storage() = default;

  virtual std::string config_folder() = 0;

  virtual Facts facts(const std::string& path) = 0;
  virtual std::string read_part(const std::string& path, std::size_t offset, std::size_t most) = 0;

  // Makes the file if need be. Null if another running copy has it.
  virtual std::unique_ptr<ClaimedFile> claim(const std::string& path) = 0;
  // In one piece, even while other copies append too.
  virtual void append(const std::string& path, std::string_view bytes) = 0;
  // Whenever the program dies, the file holds all the old bytes or all the new.
  virtual void replace(const std::string& path, std::string_view bytes) = 0;
  virtual void rename(const std::string& from, const std::string& to) = 0;
  virtual void remove(const std::string& path) = 0;
};

struct Theme;

struct Sound {
  std::string name;  // among the theme's sounds
  int semitones = 0;
  double pan = 0;     // -1 is left, 1 is right
  double volume = 1;  // 0 to 1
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
  // A page cannot close itself.
  virtual bool can_quit() const = 0;
  // Different every time, and short enough to read out.
  virtual std::uint64_t fresh_seed() = 0;
};

}  // namespace broadside::shell
