// The recordings that a teacher has brought so far, and their results.
#pragma once

#include <deque>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "replay/class/class_results.h"

namespace broadside {

class ClassFolder {
 public:
  // They wait to be checked. One that was brought before, with the same name, is passed over.
  void bring(std::vector<File> files);
  // There must be one waiting.
  void check_next(const Games& games);

  bool is_empty() const { return brought_.empty(); }
  bool has_waiting() const { return !waiting_.empty(); }
  // From 0 to 1. The folder must not be empty.
  double share_checked() const;
  const ClassResults& results() const { return results_; }
  // `index` is among the results' pupils. A file that is no recording has no bytes.
  const File& file(int index) const { return checked_[index]; }

 private:
  std::set<std::pair<std::string, std::size_t>> brought_;  // each name, and a hash of its bytes
  std::deque<File> waiting_;
  std::vector<File> checked_;
  ClassResults results_;
};

}  // namespace broadside
