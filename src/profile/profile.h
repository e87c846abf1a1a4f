// What reading and writing the player's data needs.
#pragma once

#include <functional>
#include <string>

#include "replay/storage.h"

namespace broadside {

// The player's saved data, and how to tell them when something is wrong with it.
struct Profile {
  Host& host;
  Storage& storage;
  std::function<void(const std::string&)> report;
};

// Renames a damaged file to a name that is free, and reports that.
void keep_aside(const Profile& profile, const std::string& path, const std::string& cause);

}  // namespace broadside
