// The kind of file that holds scores, progress, unlocks, reviews, choices and the games given up.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "core/fields.h"
#include "profile/profile.h"

namespace broadside {

// A JSON Lines file that only grows, unless the player deletes or renames, so copies running at
// once cannot undo each other's entries. An `Entry` is any type with `fields(Fields&)`.
class Journal {
 public:
  // `name` is that of a file in the data folder.
  Journal(const Profile& profile, const std::string& name)
      : profile_(profile), path_(profile.host.data_folder() + '/' + name) {}

  // Calls `visit(entry)` for each. A damaged file is kept aside, and its whole lines go on in a new
  // one. Returns false if any entry could not be read.
  template <class Entry, class Visit>
  bool read(Visit visit) const {
    return read_lines([&](Fields& in) {
      Entry entry;
      entry.fields(in);
      visit(std::move(entry));
    });
  }
  // A failure is reported, not thrown.
  template <class Entry>
  void append(Entry entry) const {
    append_line([&](Fields& out) { entry.fields(out); });
  }

  // Both write the file anew, keeping any line that cannot be read, or else throw an Error.
  // `change` gives the line to put in an entry's place, an empty one to remove it, or nothing.
  void rewrite(const std::function<std::optional<std::string>(Fields&)>& change) const;
  void remove_where(const std::function<bool(Fields&)>& is_unwanted) const;

 private:
  bool read_lines(const FieldListing& listing) const;
  void append_line(const FieldListing& listing) const;

  const Profile& profile_;
  std::string path_;
};

}  // namespace broadside
