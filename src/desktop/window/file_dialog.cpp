#include "desktop/window/file_dialog.h"

#include <fcntl.h>
#include <glib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include <vector>
#include "core/error.h"

namespace broadside::desktop {
namespace {

using DialogCommand = std::vector<std::string>;

// Both ask before they name a file that is there.
std::array<DialogCommand, 2> dialog_commands(const std::string& name_to_save) {
  if (name_to_save.empty()) {
    return {{{"zenity", "--file-selection", "--title=Open in Broadside"},
             {"kdialog", "--getopenfilename", "--title=Open in Broadside"}}};
  }
  return {{{"zenity", "--file-selection", "--save", "--confirm-overwrite",
            "--filename=" + name_to_save, "--title=Save a copy"},
           {"kdialog", "--getsavefilename", "./" + name_to_save, "--title=Save a copy"}}};
}

constexpr std::size_t kMaxPathBytes = 4096;

}  // namespace

FileDialog::FileDialog(const std::string& name_to_save) {
  const auto flags = static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                              G_SPAWN_STDERR_TO_DEV_NULL);
  for (DialogCommand& command : dialog_commands(name_to_save)) {
    std::vector<char*> arguments;
    for (std::string& argument : command) arguments.push_back(argument.data());
    arguments.push_back(nullptr);
    if (g_spawn_async_with_pipes(nullptr, arguments.data(), nullptr, flags, nullptr, nullptr,
                                 &process_, nullptr, &output_, nullptr, nullptr) != 0) {
      // A helper that the dialog starts may keep the pipe open after it has gone.
      fcntl(output_, F_SETFL, O_NONBLOCK);
      return;
    }
  }
  if (!name_to_save.empty()) throw Error("Saving a copy needs zenity or kdialog. Install one.");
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
