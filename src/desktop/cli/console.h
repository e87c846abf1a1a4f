// The program's two outputs.
#pragma once

#include <cstdio>
#include <string_view>

#include "core/error.h"
#include "core/text/strings.h"

namespace broadside::desktop {

// A result: one line on standard output, flushed.
inline void print_line(std::string_view line) {
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
  if (std::fflush(stdout) != 0) throw Error("standard output is closed or full");
}

// An error or a warning: one line on standard error, whatever a file's name holds.
inline void complain(std::string_view message) {
  std::fprintf(stderr, "broadside: %s\n", printable(message).c_str());
}

}  // namespace broadside::desktop
