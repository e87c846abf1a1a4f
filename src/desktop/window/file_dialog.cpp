#include "desktop/window/file_dialog.h"

#include <fcntl.h>
#include <glib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <vector>

#include "core/error.h"
#include "core/text/strings.h"
#include "desktop/os/owned.h"

namespace broadside::desktop {
namespace {

using DialogCommand = std::vector<std::string>;

// Both ask before they name a file that is there.
std::array<DialogCommand, 2> dialog_commands(FileDialog::Purpose purpose,
                                             const std::string& name_to_save) {
  if (purpose == FileDialog::Purpose::open_several) {
    return {{{"zenity", "--file-selection", "--multiple", "--separator=\n",
              "--title=" + tr("Choose recordings")},
             {"kdialog", "--getopenfilename", "--multiple", "--separate-output",
              "--title=" + tr("Choose recordings")}}};
  }
  if (purpose == FileDialog::Purpose::open_one) {
    return {{{"zenity", "--file-selection", "--title=" + tr("Open in Broadside")},
             {"kdialog", "--getopenfilename", "--title=" + tr("Open in Broadside")}}};
  }
  return {{{"zenity", "--file-selection", "--save", "--confirm-overwrite",
            "--filename=" + name_to_save, "--title=" + tr("Save")},
           {"kdialog", "--getsavefilename", "./" + name_to_save, "--title=" + tr("Save")}}};
}

}  // namespace

bool FileDialog::is_installed() {
  const auto commands = dialog_commands(Purpose::save, "");
  return std::any_of(commands.begin(), commands.end(), [](const DialogCommand& command) {
    return Owned<char, g_free>(g_find_program_in_path(command.front().c_str())) != nullptr;
  });
}

FileDialog::FileDialog(Purpose purpose, const std::string& name_to_save) : purpose_(purpose) {
  const auto flags = static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                              G_SPAWN_STDERR_TO_DEV_NULL);
  for (DialogCommand& command : dialog_commands(purpose, name_to_save)) {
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
  throw Error("Choosing a file needs zenity or kdialog. Install one, or drop the file here.");
}

FileDialog::~FileDialog() {
  close(output_);
  if (process_ == 0) return;
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

std::optional<std::vector<std::string>> FileDialog::answer() {
  const bool has_closed = waitpid(process_, nullptr, WNOHANG) != 0;
  // Also while it is open, since a long list of paths would fill the pipe and hold it up.
  std::array<char, 4096> part{};
  for (ssize_t count = 0; (count = read(output_, part.data(), part.size())) > 0;) {
    printed_.append(part.data(), count);
  }
  if (!has_closed) return std::nullopt;
  process_ = 0;
  if (printed_.ends_with('\n')) printed_.pop_back();
  const char separator = purpose_ == Purpose::open_several ? '\n' : '\0';
  std::vector<std::string> paths;
  for (std::string_view rest = printed_; !rest.empty();) {
    paths.emplace_back(take_until(rest, separator));
  }
  return paths;
}

}  // namespace broadside::desktop
