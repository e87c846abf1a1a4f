// A parser in a process of its own, where it can be capped, killed, or crash without harm.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "documents/limits.h"
#include "documents/progress.h"

namespace broadside::desktop {

inline constexpr std::size_t kMaxChildMemory = 2048 * documents::kMebibyte;
inline constexpr std::size_t kMaxChildOutput = 384 * documents::kMebibyte;

struct ChildResult {
  static constexpr int kKilled = -1;
  static constexpr int kNotInstalled = 127;

  int exit_code = kKilled;
  std::string output;
};

// Both kill the child if it outlasts `patience`, writes more than kMaxChildOutput, or `progress`
// throws.

// Looks for the program on the PATH, and caps its memory.
ChildResult run_program(std::vector<std::string> arguments, std::string_view input,
                        std::chrono::seconds patience, documents::Progress& progress);

// Runs `work` in a copy of this process. Other threads may hold locks, so it may call nothing that
// takes one but malloc, which fork makes safe.
ChildResult run_forked(const std::function<std::string()>& work, std::chrono::seconds patience,
                       documents::Progress& progress);

}  // namespace broadside::desktop
