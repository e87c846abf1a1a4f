#include "desktop/os/built_page.h"

#include <filesystem>

namespace broadside::desktop {

std::string find_built_page() {
  std::error_code failure;
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", failure);
  if (failure) return "";
  // Beside the program, installed with it, and where `./play web` puts it for either build.
  for (const char* folder : {".", "../share/broadside", "web", "../web"}) {
    const std::filesystem::path page = program.parent_path() / folder / "broadside.html";
    if (std::filesystem::is_regular_file(page, failure)) return page.lexically_normal().string();
  }
  return "";
}

}  // namespace broadside::desktop
