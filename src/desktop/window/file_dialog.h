// The desktop's own dialog for choosing a file, run as zenity or kdialog.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

namespace broadside::desktop {

// Destroying it closes the dialog.
class FileDialog {
 public:
  // Throws an Error that names both programs if there is neither.
  // With a `name_to_save`, it asks where that goes.
  explicit FileDialog(const std::string& name_to_save = "");
  FileDialog(const FileDialog&) = delete;
  FileDialog& operator=(const FileDialog&) = delete;
  ~FileDialog();

  // Nothing while it is open; then the path, which is empty if the player cancelled.
  std::optional<std::string> answer();

 private:
  pid_t process_ = 0;
  int output_ = -1;
};

}  // namespace broadside::desktop
