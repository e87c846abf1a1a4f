// The form of the scores, the progress, the player's choices and the list of games given up.
#pragma once

#include <optional>
#include <string>

#include "core/fields.h"
#include "profile/profile.h"

namespace broadside {

// A JSON Lines file that only grows, unless the player deletes or renames, so copies running at
// once cannot undo each other's entries.
class Journal {
 public:
  Journal(const Profile& profile, std::string path) : profile_(profile), path_(std::move(path)) {}

  // Loads each entry through `listing`. A damaged file is kept aside, and its whole lines go on in
  // a new one. Returns false if any entry could not be read.
  bool read(const FieldListing& listing) const;
  // A failure is reported, not thrown.
  void append(const FieldListing& listing) const;

  // Both write the file anew, keeping any line that cannot be read, or else throw an Error.
  // `change` gives the line to put in an entry's place, an empty one to remove it, or nothing.
  void rewrite(const std::function<std::optional<std::string>(Fields&)>& change) const;
  void remove_where(const std::function<bool(Fields&)>& is_unwanted) const;

 private:
  const Profile& profile_;
  std::string path_;
};

}  // namespace broadside
