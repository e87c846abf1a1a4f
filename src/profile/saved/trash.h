// Deleting that can be undone.
#pragma once

#include <string>
#include <vector>

#include "profile/profile.h"

namespace broadside {

// A deleted file is only renamed until the trash is emptied, which destroying it does too.
class Trash {
 public:
  explicit Trash(const Profile& profile) : profile_(profile) {}
  Trash(const Trash&) = delete;
  Trash& operator=(const Trash&) = delete;
  ~Trash() { empty(); }

  // Throws an Error if another running copy is writing the file.
  void put(const std::string& path);
  void restore_all();
  // Also removes what a copy that was killed had deleted from the same folders.
  void empty();

  std::size_t size() const { return paths_.size(); }

 private:
  const Profile& profile_;
  std::vector<std::string> paths_;
};

}  // namespace broadside
