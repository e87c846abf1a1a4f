#include "profile/progress.h"

#include <algorithm>

namespace broadside {

void Progress::Entry::fields(Fields& entry) {
  key.fields(entry);
  entry.integer("level", level, 1);
  entry.integer("stars", stars, 0, 3);
}

Progress::Progress(const Profile& profile)
    : journal_(profile, profile.host.data_folder() + "/progress.jsonl") {
  journal_.read([this](Fields& in) {
    Entry entry;
    entry.fields(in);
    entries_.push_back(std::move(entry));
  });
}

std::map<int, int> Progress::cleared(const ContentKey& key) const {
  std::map<int, int> stars;
  for (const Entry& entry : entries_) {
    if (entry.key == key) stars[entry.level] = std::max(stars[entry.level], entry.stars);
  }
  return stars;
}

void Progress::note(ContentKey key, int level, int stars) {
  const std::map<int, int> before = cleared(key);
  if (before.contains(level) && before.at(level) >= stars) return;
  entries_.push_back({std::move(key), level, stars});
  journal_.append([this](Fields& out) { entries_.back().fields(out); });
}

}  // namespace broadside
