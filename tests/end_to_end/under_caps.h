// Running the program with its memory and time capped, on inputs of an exact size.
#pragma once

#include <fmt/core.h>

#include "end_to_end/process.h"
#include "support/errors.h"
#include "support/repeated.h"

namespace broadside {

inline constexpr std::size_t kMiB = std::size_t{1} << 20;

// Exactly `size` bytes: `start`, as many of `unit` as fit, and then spaces.
inline std::string filled(std::string start, std::string_view unit, std::size_t size) {
  start += repeated(unit, (size - start.size()) / unit.size());
  start.resize(size, ' ');
  return start;
}

class UnderCaps : public testing::Test {
 protected:
  // The caps are well above what any case needs. They turn a runaway into a failure.
  static Finished run(const Arguments& arguments, const std::string& input = "/dev/null") {
    Arguments command = broadside_with(arguments);
    command.insert(command.begin(), {"prlimit", fmt::format("--as={}", 2048 * kMiB), "--cpu=120"});
    return Process(command, input).wait();
  }

  static Finished play(Arguments arguments) {
    arguments.insert(arguments.end(), {"--headless", "--autoplay", "--ticks", "60"});
    return run(arguments);
  }

  static testing::AssertionResult is_played(const Finished& run) {
    if (run.status == 0) return mentions(run.out, "\"tick\":");
    return testing::AssertionFailure() << "status " << run.status << ": " << run.err;
  }

  Scratch scratch;
};

}  // namespace broadside
