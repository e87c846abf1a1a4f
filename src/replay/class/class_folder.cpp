#include "replay/class/class_folder.h"

#include <algorithm>
#include <functional>

namespace broadside {

void ClassFolder::bring(std::vector<File> files) {
  std::stable_sort(files.begin(), files.end(),
                   [](const File& a, const File& b) { return a.name < b.name; });
  for (File& file : files) {
    const bool is_new = brought_.emplace(file.name, std::hash<std::string>{}(file.bytes)).second;
    if (is_new) waiting_.push_back(std::move(file));
  }
}

void ClassFolder::check_next(const Games& games) {
  File file = std::move(waiting_.front());
  waiting_.pop_front();
  checked_.push_back(looks_like_recording(file) ? file : File{file.name, ""});
  results_.add(games, std::move(file));
}

double ClassFolder::share_checked() const {
  return static_cast<double>(checked_.size()) / static_cast<double>(brought_.size());
}

}  // namespace broadside
