// A file by its POSIX descriptor, for what the standard library lacks: locks, appending in one
// piece, and flushing to the disk. Every failure is an Error that names the file.
#pragma once

#include <fcntl.h>

#include <cerrno>
#include <string>
#include <string_view>

namespace broadside::desktop {

enum class FileAction { read, save, rename, remove };

// Throws an Error such as "notes.txt: cannot read it: Permission denied".
[[noreturn]] void fail_to(FileAction action, const std::string& path, int code = errno);

// At most `most` bytes, from where `descriptor` stands.
std::string read_up_to(int descriptor, std::size_t most, const std::string& name);

class OpenFile {
 public:
  static constexpr int kAppending = O_WRONLY | O_CREAT | O_APPEND;

  // With O_CREAT, it also makes any folder that is missing.
  OpenFile(const std::string& path, int flags);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  int descriptor() const { return descriptor_; }
  void cut(off_t to_size) const;
  // What a full disk lets through is taken back, so the file ends on a whole line.
  void append(std::string_view bytes) const;

 private:
  off_t size() const;

  std::string path_;
  int descriptor_ = -1;
};

}  // namespace broadside::desktop
