#include "desktop/cli/output_files.h"

#include <filesystem>

#include "desktop/os/output_checks.h"
#include "replay/share/saved_page.h"

namespace broadside::desktop {
namespace {

namespace fs = std::filesystem;

fs::path resolved(const std::string& path) {
  std::error_code unreadable;
  return fs::weakly_canonical(fs::absolute(path), unreadable);
}

}  // namespace

void check_record_target(const Command& command, const Games& games, Disk& disk) {
  if (!command.record.empty()) require_recordable(command.record, "--record", games, disk);
}

void check_html_target(const Command& command, Disk& disk) {
  const std::string& path = command.html;
  if (path.empty()) return;
  require_folder_of(path, disk);
  if (disk.size_of(path) > 0 &&
      !challenge_in_page(disk.read_file(path, kMaxBuiltPageBytes).bytes)) {
    throw Error("{}: it exists and is not a page that Broadside saved; give --html another name",
                path);
  }
}

void check_screenshot_target(const Command& command, Disk& disk) {
  constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";
  const std::string& path = command.screenshot;
  if (path.empty()) return;
  require_folder_of(path, disk);
  if (!command.record.empty() && resolved(path) == resolved(command.record)) {
    throw Error("{}: --record and --screenshot need a file each", path);
  }
  if (disk.size_of(path) > 0 && disk.read_file(path, kPngSignature.size()).bytes != kPngSignature) {
    throw Error("{}: it exists and is not a PNG; give --screenshot another name", path);
  }
}

}  // namespace broadside::desktop
