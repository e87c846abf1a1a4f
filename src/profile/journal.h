// Reading the player's small files without ever losing one.
#pragma once

#include <functional>
#include <string>

#include "core/fields.h"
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

// A JSON Lines file that only grows, so copies running at once cannot undo each other's entries.
class Journal {
 public:
  Journal(const Profile& profile, std::string path) : profile_(profile), path_(std::move(path)) {}

  // Loads each entry through `listing`. A damaged file is kept aside, and its whole lines go on in
  // a new one. Returns false if any entry could not be read.
  bool read(const FieldListing& listing) const;
  // A failure is reported, not thrown.
  void append(const FieldListing& listing) const;

 private:
  const Profile& profile_;
  std::string path_;
};

}  // namespace broadside
