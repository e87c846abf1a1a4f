#include "desktop/os/disk.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <filesystem>
#include "core/date.h"

namespace broadside::desktop {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& path, std::string_view what, int code = errno) {
  throw Error("{}: cannot {} it: {}", path, what, std::strerror(code));
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

// The specification says to ignore a relative path.
std::string xdg_folder(const char* variable, std::string_view under_home) {
  const std::string given = environment(variable);
  return (given.starts_with('/') ? given : environment("HOME").append(under_home)) + "/broadside";
}

class OpenFile {
 public:
  OpenFile(const std::string& path, int flags) : path_(path) {
    const bool writes = (flags & O_CREAT) != 0;
    std::error_code no_folder;
    if (writes && fs::path(path).has_parent_path()) {
      fs::create_directories(fs::path(path).parent_path(), no_folder);
    }
    if (no_folder) fail(path, "save", no_folder.value());
    descriptor_ = open(path.c_str(), flags | O_CLOEXEC, 0666);
    if (descriptor_ < 0) fail(path, writes ? "save" : "read");
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { close(descriptor_); }

  int descriptor() const { return descriptor_; }
  off_t size() const { return lseek(descriptor_, 0, SEEK_END); }

  void cut(off_t to_size) const {
    if (size() > to_size && ftruncate(descriptor_, to_size) != 0) fail(path_, "save");
  }

  // What a full disk lets through is taken back, so the file ends on a whole line.
  void append(std::string_view bytes) const {
    const off_t before = size();
    while (!bytes.empty()) {
      const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
      if (written < 0 && errno != EINTR) {
        const int cause = errno;
        cut(before);
        fail(path_, "save", cause);
      }
      bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
  }

 private:
  std::string path_;
  int descriptor_ = -1;
};

constexpr int kAppending = O_WRONLY | O_CREAT | O_APPEND;

// The system drops the lock when the process ends, however that happens.
class LockedFile final : public ClaimedFile {
 public:
  explicit LockedFile(const std::string& path) : file_(path, kAppending) {}

  bool try_lock() const {
    return flock(file_.descriptor(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
  }
  void cut(std::size_t size) override { file_.cut(static_cast<off_t>(size)); }
  void append(std::string_view bytes) override { file_.append(bytes); }

 private:
  OpenFile file_;
};

std::string read_up_to(int descriptor, std::size_t most, const std::string& name) {
  std::string bytes;
  struct stat status {};
  if (fstat(descriptor, &status) == 0) bytes.reserve(std::min<std::size_t>(status.st_size, most));
  std::array<char, 1 << 16> block;
  while (bytes.size() < most) {
    const ssize_t count =
        read(descriptor, block.data(), std::min(block.size(), most - bytes.size()));
    if (count == 0) break;
    if (count < 0 && errno == EISDIR) throw Error("{}: it is a folder; name a file in it", name);
    if (count < 0 && errno != EINTR) fail(name, "read");
    bytes.append(block.data(), std::max<ssize_t>(count, 0));
  }
  return bytes;
}

}  // namespace

File Disk::read_file(const std::string& path, std::size_t most) {
  if (path == "-") return {"standard input", read_up_to(STDIN_FILENO, most, "standard input")};
  if (!exists(path)) throw Error("{}: there is no such file; check its name and folder", path);
  return {path, read_part(path, 0, most)};
}

// What cannot be looked at is taken to be there, so that reading it gives the real cause.
bool Disk::exists(const std::string& path) {
  return access(path.c_str(), F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

std::vector<std::string> Disk::list_folder(const std::string& folder) {
  const std::string path =
      folder.starts_with("~/") ? environment("HOME") + folder.substr(1) : folder;
  std::vector<std::string> names;
  std::error_code unreadable;
  for (fs::directory_iterator entry(path, unreadable), end; entry != end;
       entry.increment(unreadable)) {
    names.push_back(entry->path().filename());
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::string Disk::data_folder() {
  return xdg_folder("XDG_DATA_HOME", "/.local/share");
}

std::string Disk::config_folder() {
  return xdg_folder("XDG_CONFIG_HOME", "/.config");
}

int Disk::today() {
  return date_at(std::time(nullptr));
}

Disk::FileInfo Disk::info(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) fail(path, "read");
  return {static_cast<std::size_t>(status.st_size),
          status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1'000'000};
}

std::string Disk::read_part(const std::string& path, std::size_t offset, std::size_t most) {
  const OpenFile file(path, O_RDONLY);
  if (offset > 0) lseek(file.descriptor(), static_cast<off_t>(offset), SEEK_SET);
  return read_up_to(file.descriptor(), most, path);
}

std::unique_ptr<ClaimedFile> Disk::claim(const std::string& path) {
  auto file = std::make_unique<LockedFile>(path);
  return file->try_lock() ? std::move(file) : nullptr;
}

void Disk::append(const std::string& path, std::string_view bytes) {
  const OpenFile file(path, kAppending);
  flock(file.descriptor(), LOCK_EX);
  file.append(bytes);
}

void Disk::replace(const std::string& path, std::string_view bytes) {
  const std::string draft = fmt::format("{}.{}.new", path, getpid());
  try {
    const OpenFile file(draft, kAppending | O_TRUNC);
    file.append(bytes);
    if (fsync(file.descriptor()) != 0) fail(path, "save");
    rename(draft, path);
  } catch (const Error&) {
    unlink(draft.c_str());
    throw;
  }
}

void Disk::rename(const std::string& from, const std::string& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) fail(from, "rename");
}

void Disk::remove(const std::string& path) {
  if (unlink(path.c_str()) != 0 && errno != ENOENT) fail(path, "remove");
}

}  // namespace broadside::desktop
