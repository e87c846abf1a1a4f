// The desktop's own dialog for choosing a file, run as zenity or kdialog.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace broadside::desktop {

// Destroying it closes the dialog.
class FileDialog {
 public:
  enum class Purpose { open_one, open_several, save };

  static bool is_installed();

  // Throws an Error that names both programs if there is neither.
  explicit FileDialog(Purpose purpose, const std::string& name_to_save = "");
  FileDialog(const FileDialog&) = delete;
  FileDialog& operator=(const FileDialog&) = delete;
  ~FileDialog();

  Purpose purpose() const { return purpose_; }
  // Nothing while it is open; then the paths, of which there are none if the player cancelled.
  std::optional<std::vector<std::string>> answer();

 private:
  Purpose purpose_;
  std::string printed_;
  pid_t process_ = 0;
  int output_ = -1;
};

}  // namespace broadside::desktop
