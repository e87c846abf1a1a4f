// Progress through books, level sets and nights.
#pragma once

#include <map>
#include <vector>

#include "profile/journal.h"
#include "profile/results/content_key.h"
#include "replay/match.h"

namespace broadside {

class Progress {
 public:
  explicit Progress(const Profile& profile);

  // The most stars earned on each level of `match` that has been cleared. A level that the seed
  // makes counts only for that seed.
  std::map<int, int> cleared(const Match& match) const;
  // For each aim of `level`, whether its best try met it. Empty if the level is not clear, or was
  // cleared before that was kept.
  std::vector<bool> aims_met(const Match& match, int level) const;
  // Call it in the tick that clears the level.
  void note(const Match& match, ClearedLevel cleared);

 private:
  struct Entry {
    ContentKey key;
    int level = 0;
    int stars = 0;
    std::optional<std::uint64_t> seed;  // if it makes the level
    std::optional<std::string> layout;  // if the levels are not the usual ones
    std::optional<std::int64_t> met;    // a bit for each aim, from the lowest

    void fields(Fields& entry);
  };

  std::vector<const Entry*> entries_of(const Match& match) const;

  Journal journal_;
  std::vector<Entry> entries_;
};

}  // namespace broadside
