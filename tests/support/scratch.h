// A folder that lasts for one test, and stands in for the player's home.
#pragma once

#include <string>
#include <string_view>

namespace broadside {

class Scratch {
 public:
  // Points HOME and the XDG folders into it, for this process and those it starts.
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(std::string_view name) const { return root_ + '/' + std::string(name); }
  // Makes any folders in `name`, and returns its path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::string root_;
};

// The path of a file or folder of the checkout.
std::string in_project(std::string_view name);
inline std::string released(std::string_view name) {
  return in_project("tests/releases/").append(name);
}

// Empty if it is not there.
std::string read_bytes(const std::string& path);

}  // namespace broadside
