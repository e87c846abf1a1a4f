// Progress through books, level sets and nights.
#pragma once

#include <map>
#include <vector>

#include "shell/course.h"
#include "shell/journal.h"

namespace broadside::shell {

class Progress {
 public:
  explicit Progress(const Home& home);

  // The most stars earned on each level that has been cleared.
  std::map<int, int> cleared(const Course& course) const;
  void note(Course course, int level, int stars);

 private:
  struct Entry {
    Course course;
    int level = 0;
    int stars = 0;

    void fields(Fields& entry);
  };

  Journal journal_;
  std::vector<Entry> entries_;
};

}  // namespace broadside::shell
