#include "shell/progress.h"

#include <algorithm>

namespace broadside::shell {

void Progress::Entry::fields(Fields& entry) {
  course.fields(entry);
  entry.integer("level", level, 1);
  entry.integer("stars", stars, 0, 3);
}

Progress::Progress(const Home& home) : journal_(home, home.host.data_folder() + "/progress.jsonl") {
  journal_.read([this](Fields& in) {
    Entry entry;
    entry.fields(in);
    entries_.push_back(std::move(entry));
  });
}

std::map<int, int> Progress::cleared(const Course& course) const {
  std::map<int, int> stars;
  for (const Entry& entry : entries_) {
    if (entry.course == course) stars[entry.level] = std::max(stars[entry.level], entry.stars);
  }
  return stars;
}

void Progress::note(Course course, int level, int stars) {
  const std::map<int, int> before = cleared(course);
  if (before.contains(level) && before.at(level) >= stars) return;
  entries_.push_back({std::move(course), level, stars});
  journal_.append([this](Fields& out) { entries_.back().fields(out); });
}

}  // namespace broadside::shell
