// The libFuzzer targets that fuzzer.cpp chooses among, and what they share.
//
// An Error is the right answer to bad input. A crash, a sanitizer's report, any other exception
// and a broken promise are findings.
#pragma once

#include <fmt/core.h>

#include <cstdlib>
#include <string_view>

#include "desktop/os/disk.h"
#include "games/all_games.h"
#include "replay/match.h"

namespace broadside::fuzz {

inline const Games games = all_games();
inline desktop::Disk disk;

inline void promise(bool holds, std::string_view what) {
  if (holds) return;
  fmt::print(stderr, "Broken promise: {}\n", what);
  std::abort();
}

// Whether `work` ran without an Error.
template <class Work>
bool accepts(Work work) {
  try {
    work();
    return true;
  } catch (const Error&) {
    return false;
  }
}

// The first byte, or 0 once they have run out.
inline int take_byte(std::string_view& bytes) {
  if (bytes.empty()) return 0;
  const int byte = static_cast<unsigned char>(bytes.front());
  bytes.remove_prefix(1);
  return byte;
}

// For two seconds, by the autoplayer.
void play_and_draw(Match& match);

// In kept_files.cpp.
void fuzz_profile(std::string_view bytes);
void fuzz_draft(std::string_view bytes);

// In brought_files.cpp.
void fuzz_link(std::string_view bytes);
void fuzz_theme(std::string_view bytes);
void fuzz_picture(std::string_view bytes);

}  // namespace broadside::fuzz
