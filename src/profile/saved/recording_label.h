// What a list shows of a recording.
#pragma once

#include <cstdint>
#include <string>

#include "profile/profile.h"
#include "replay/recording.h"

namespace broadside {

struct RecordingLabel {
  std::string game;
  std::string mode;
  std::string title;
  std::string digest;
  std::uint64_t seed = 0;
  Options options;
  std::int64_t tick = 0;
  std::optional<std::int64_t> result;  // the tally that is ranked, so far
  Status status = Status::ready;
  bool is_assisted = false;
  bool is_challenge = false;  // it came by a link or a saved page
  int level = 1;
  int levels = 1;

  bool is_over() const { return broadside::is_over(status); }
};

// Of any file that opens as a recording; otherwise it throws an Error. A file as Broadside wrote it
// is read only at both ends, so a book costs no more than a page.
RecordingLabel read_label(const Games& games, const std::string& path, const Profile& profile);

}  // namespace broadside
