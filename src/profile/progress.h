// Progress through books, level sets and nights.
#pragma once

#include <map>
#include <vector>

#include "profile/content_key.h"
#include "profile/journal.h"
#include "replay/match.h"

namespace broadside {

class Progress {
 public:
  explicit Progress(const Profile& profile);

  // The most stars earned on each level of `match` that has been cleared. A level that the seed
  // makes counts only for that seed.
  std::map<int, int> cleared(const Match& match) const;
  void note(const Match& match, ClearedLevel cleared);

 private:
  struct Entry {
    ContentKey key;
    int level = 0;
    int stars = 0;
    std::optional<std::uint64_t> seed;  // if it makes the level
    std::optional<std::string> layout;  // if the levels are not the usual ones

    void fields(Fields& entry);
  };

  Journal journal_;
  std::vector<Entry> entries_;
};

}  // namespace broadside
