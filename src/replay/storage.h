// Writing the player's files. Each front end supplies it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "game/host.h"

namespace broadside {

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
  struct FileInfo {
    std::size_t size = 0;
    std::int64_t changed = 0;  // milliseconds since 1970
  };

  virtual ~Storage() = default;

  virtual std::string config_folder() = 0;

  virtual FileInfo info(const std::string& path) = 0;
  virtual std::string read_part(const std::string& path, std::size_t offset, std::size_t most) = 0;

  // Makes the file if need be. Null if another running copy has it.
  virtual std::unique_ptr<ClaimedFile> claim(const std::string& path) = 0;
  // In one piece, even while other copies append too.
  virtual void append(const std::string& path, std::string_view bytes) = 0;
  // Whenever the program dies, the file holds all the old bytes or all the new.
  virtual void replace(const std::string& path, std::string_view bytes) = 0;
  // Has what was written to it reach the disk soon, without waiting. Both calls above do so too.
  virtual void flush(const std::string& path) = 0;
  virtual void rename(const std::string& from, const std::string& to) = 0;
  virtual void remove(const std::string& path) = 0;
};

}  // namespace broadside
