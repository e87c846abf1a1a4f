#include "desktop/os/output_checks.h"

#include <filesystem>

#include "replay/recording.h"

namespace broadside::desktop {

void require_folder_of(const std::string& path, Disk& disk) {
  const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
  if (!disk.exists(folder)) throw Error("{}: there is no folder {}", path, folder.string());
}

void require_recordable(const std::string& path, std::string_view option, const Games& games,
                        Disk& disk) {
  require_folder_of(path, disk);
  if (!disk.exists(path)) return;
  if (!disk.claim(path)) throw Error("{}: another copy of Broadside is recording to it", path);
  if (disk.size_of(path) == 0) return;
  try {
    const Recording earlier(games, read_recording_file(path, disk));
  } catch (const Error&) {
    throw Error(
        "{}: it exists and is not a recording that this Broadside can open; give {} another name",
        path, option);
  }
}

}  // namespace broadside::desktop
