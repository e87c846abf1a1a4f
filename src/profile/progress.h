// Progress through books, level sets and nights.
#pragma once

#include <map>
#include <vector>

#include "profile/content_key.h"
#include "profile/journal.h"

namespace broadside {

class Progress {
 public:
  explicit Progress(const Profile& profile);

  // The most stars earned on each level that has been cleared.
  std::map<int, int> cleared(const ContentKey& key) const;
  void note(ContentKey key, int level, int stars);

 private:
  struct Entry {
    ContentKey key;
    int level = 0;
    int stars = 0;

    void fields(Fields& entry);
  };

  Journal journal_;
  std::vector<Entry> entries_;
};

}  // namespace broadside
