#include "desktop/os/open_file.h"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <filesystem>

#include "core/error.h"

namespace broadside::desktop {

void fail_to(FileAction action, const std::string& path, int code) {
  const std::array failures{tr("cannot read it"), tr("cannot save it"), tr("cannot rename it"),
                            tr("cannot remove it")};
  throw Error("{}: {}: {}", path, failures.at(static_cast<std::size_t>(action)),
              std::strerror(code));
}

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
    if (count < 0 && errno != EINTR) fail_to(FileAction::read, name);
    bytes.append(block.data(), std::max<ssize_t>(count, 0));
  }
  return bytes;
}

OpenFile::OpenFile(const std::string& path, int flags) : path_(path) {
  const bool writes = (flags & O_CREAT) != 0;
  std::error_code no_folder;
  if (writes && std::filesystem::path(path).has_parent_path()) {
    std::filesystem::create_directories(std::filesystem::path(path).parent_path(), no_folder);
  }
  if (no_folder) fail_to(FileAction::save, path, no_folder.value());
  descriptor_ = open(path.c_str(), flags | O_CLOEXEC, 0666);
  if (descriptor_ < 0) fail_to(writes ? FileAction::save : FileAction::read, path);
}

OpenFile::~OpenFile() {
  close(descriptor_);
}

off_t OpenFile::size() const {
  return lseek(descriptor_, 0, SEEK_END);
}

void OpenFile::cut(off_t to_size) const {
  if (size() > to_size && ftruncate(descriptor_, to_size) != 0) fail_to(FileAction::save, path_);
}

void OpenFile::append(std::string_view bytes) const {
  const off_t before = size();
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) {
      const int cause = errno;
      cut(before);
      fail_to(FileAction::save, path_, cause);
    }
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
}

}  // namespace broadside::desktop
