#include "desktop/window/file_dialog.h"

#include <fcntl.h>
#include <glib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "core/error.h"

namespace broadside::desktop {
namespace {

using DialogCommand = std::array<const char*, 4>;
constexpr std::array<DialogCommand, 2> kDialogCommands{
    {{"zenity", "--file-selection", "--title=Open in Broadside", nullptr},
     {"kdialog", "--getopenfilename", "--title=Open in Broadside", nullptr}}};
constexpr std::size_t kMaxPathBytes = 4096;

}  // namespace

FileDialog::FileDialog() {
  const auto flags = static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                              G_SPAWN_STDERR_TO_DEV_NULL);
  for (DialogCommand command : kDialogCommands) {
    if (g_spawn_async_with_pipes(nullptr, const_cast<char**>(command.data()), nullptr, flags,
                                 nullptr, nullptr, &process_, nullptr, &output_, nullptr,
                                 nullptr) != 0) {
      // A helper that the dialog starts may keep the pipe open after it has gone.
      fcntl(output_, F_SETFL, O_NONBLOCK);
      return;
    }
  }
  throw Error("Choosing a file needs zenity or kdialog. Install one, or drop the file here.");
}

FileDialog::~FileDialog() {
  close(output_);
  if (process_ == 0) return;
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

std::optional<std::string> FileDialog::answer() {
  if (waitpid(process_, nullptr, WNOHANG) == 0) return std::nullopt;
  process_ = 0;
  std::string path(kMaxPathBytes, '\0');
  path.resize(std::max<ssize_t>(read(output_, path.data(), path.size()), 0));
  if (path.ends_with('\n')) path.pop_back();
  return path;
}

}  // namespace broadside::desktop
