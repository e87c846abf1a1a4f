#include "support/scratch.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace broadside {

Scratch::Scratch() : root_(std::filesystem::temp_directory_path() / "broadside-XXXXXX") {
  if (mkdtemp(root_.data()) == nullptr) throw std::runtime_error("no scratch folder");
  setenv("HOME", root_.c_str(), 1);
  setenv("LANGUAGE", "en", 1);
  setenv("XDG_DATA_HOME", path("data").c_str(), 1);
  setenv("XDG_CONFIG_HOME", path("config").c_str(), 1);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
  std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string read_bytes(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace broadside
