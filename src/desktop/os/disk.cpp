#include "desktop/os/disk.h"

#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <filesystem>

#include "desktop/os/open_file.h"

namespace broadside::desktop {
namespace {

namespace fs = std::filesystem;

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

// The specification says to ignore a relative path.
std::string xdg_folder(const char* variable, std::string_view under_home) {
  const std::string given = environment(variable);
  return (given.starts_with('/') ? given : environment("HOME").append(under_home)) + "/broadside";
}

// The system drops the lock when the process ends, however that happens.
class LockedFile final : public ClaimedFile {
 public:
  explicit LockedFile(const std::string& path) : file_(path, OpenFile::kAppending) {}

  bool try_lock() const {
    return flock(file_.descriptor(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
  }
  void cut(std::size_t size) override { file_.cut(static_cast<off_t>(size)); }
  void append(std::string_view bytes) override { file_.append(bytes); }

 private:
  OpenFile file_;
};

// The file that `path` leads to through any symbolic links, whether or not that is there yet.
fs::path through_links(fs::path path) {
  constexpr int kMaxLinks = 40;  // as Linux allows
  std::error_code is_no_link;
  for (int links = 0; links < kMaxLinks; ++links) {
    const fs::path target = fs::read_symlink(path, is_no_link);
    if (is_no_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

// A file that has been removed since, or cannot be flushed, has nothing more to lose.
void flush_now(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

}  // namespace

File Disk::read_file(const std::string& path, std::size_t most) {
  if (path == "-") return {"standard input", read_up_to(STDIN_FILENO, most, "standard input")};
  if (!exists(path)) throw Error("{}: there is no such file; check its name and folder", path);
  return {path, read_part(path, 0, most)};
}

// What cannot be looked at is taken to be there, so that reading it gives the real cause.
bool Disk::exists(const std::string& path) {
  await_replacement(path);
  return access(path.c_str(), F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

std::vector<std::string> Disk::list_folder(const std::string& folder) {
  if (being_replaced_.starts_with(folder)) await_replacement(being_replaced_);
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

std::size_t Disk::size_of(const std::string& path) {
  std::error_code unknown;
  const std::uintmax_t size = fs::file_size(path, unknown);
  return unknown || path == "-" ? 0 : size;
}

Disk::FileInfo Disk::info(const std::string& path) {
  using std::chrono::milliseconds;
  std::error_code error;
  const auto changed = std::chrono::file_clock::to_sys(fs::last_write_time(path, error));
  if (error) fail_to(FileAction::read, path, error.value());
  return {size_of(path), std::chrono::floor<milliseconds>(changed.time_since_epoch()).count()};
}

std::string Disk::read_part(const std::string& path, std::size_t offset, std::size_t most) {
  await_replacement(path);
  const OpenFile file(path, O_RDONLY);
  if (offset > 0) lseek(file.descriptor(), static_cast<off_t>(offset), SEEK_SET);
  return read_up_to(file.descriptor(), most, path);
}

std::unique_ptr<ClaimedFile> Disk::claim(const std::string& path) {
  auto file = std::make_unique<LockedFile>(path);
  return file->try_lock() ? std::move(file) : nullptr;
}

void Disk::append(const std::string& path, std::string_view bytes) {
  const OpenFile file(path, OpenFile::kAppending);
  flock(file.descriptor(), LOCK_EX);
  file.append(bytes);
  flush(path);
}

// The draft is written at once, so that a full disk is an Error. It takes the file's place only
// once it is on the disk.
void Disk::replace(const std::string& path, std::string_view bytes) {
  await_replacement(being_replaced_);
  const fs::path target = through_links(path);
  const std::string draft = fmt::format("{}.{}.new", target.string(), getpid());
  std::error_code ignored;
  try {
    OpenFile(draft, OpenFile::kAppending | O_TRUNC).append(bytes);
  } catch (const Error&) {
    fs::remove(draft, ignored);
    throw;
  }
  if (const auto old = fs::status(target, ignored); fs::exists(old)) {
    fs::permissions(draft, old.permissions(), ignored);
  }
  being_replaced_ = path;
  run_later([draft, target] {
    flush_now(draft);
    std::error_code error;
    fs::rename(draft, target, error);
    if (error) fs::remove(draft, error);
    flush_now(target.parent_path());
  });
}

void Disk::flush(const std::string& path) {
  run_later([path] {
    flush_now(path);
    flush_now(fs::path(path).parent_path());  // which holds a new file's name
  });
}

void Disk::rename(const std::string& from, const std::string& to) {
  std::error_code error;
  fs::rename(from, to, error);
  if (error) fail_to(FileAction::rename, from, error.value());
}

void Disk::remove(const std::string& path) {
  std::error_code error;
  fs::remove(path, error);
  if (error) fail_to(FileAction::remove, path, error.value());
}

void Disk::run_later(std::function<void()> work) {
  background_ = std::async(std::launch::async,
                           [earlier = std::move(background_), work = std::move(work)]() mutable {
                             if (earlier.valid()) earlier.get();
                             work();
                           });
}

void Disk::await_replacement(const std::string& path) {
  if (being_replaced_.empty() || path != being_replaced_) return;
  background_.wait();
  being_replaced_.clear();
}

}  // namespace broadside::desktop
