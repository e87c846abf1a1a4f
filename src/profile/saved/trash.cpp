#include "profile/saved/trash.h"

#include <set>

#include "core/text/sentence.h"

namespace broadside {
namespace {

constexpr const char* kDeletedEnding = ".deleted";

}  // namespace

void Trash::put(const std::string& path) {
  if (!profile_.host.exists(path)) return;
  if (!profile_.storage.claim(path)) {
    throw Error("{}", tr("Another copy of Broadside is playing that game."));
  }
  profile_.storage.rename(path, path + kDeletedEnding);
  paths_.push_back(path);
}

void Trash::restore_all() {
  while (!paths_.empty()) {
    const std::string path = std::move(paths_.back());
    paths_.pop_back();
    profile_.storage.rename(path + kDeletedEnding, path);
  }
}

void Trash::empty() {
  std::set<std::string> folders;
  for (const std::string& path : paths_) folders.insert(path.substr(0, path.rfind('/')));
  paths_.clear();
  for (const std::string& folder : folders) {
    for (const std::string& name : profile_.host.list_folder(folder)) {
      try {
        if (name.ends_with(kDeletedEnding)) {
          profile_.storage.remove(fmt::format("{}/{}", folder, name));
        }
      } catch (const Error& error) {
        profile_.report(error.what());
      }
    }
  }
}

}  // namespace broadside
