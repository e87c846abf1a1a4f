// The failures a player is told about.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string_view>
#include <utility>

#include "core/text/sentence.h"

namespace broadside {

// One line that names the file, the place in it, the cause and the way out. It is in the language
// in use.
class Error : public std::runtime_error {
 public:
  // Users' text goes in `values`, where braces mean nothing.
  template <class... Values>
  explicit Error(fmt::format_string<Values...> format, Values&&... values)
      : std::runtime_error(tr_format(format, std::forward<Values>(values)...)) {}
};

// The command line itself is wrong, whatever the files hold.
class UsageError : public Error {
 public:
  using Error::Error;
};

// A later Broadside wrote the file. That is no damage, so it is left as it is.
class NewerFormat : public Error {
 public:
  using Error::Error;
};

// Another encoding may read the file. The message gives the cause, and the front end the way out.
class UndecodableText : public Error {
 public:
  using Error::Error;
};

// Runs `work`, and puts `place` (a file's name, a line) in front of any Error it throws.
template <class Work>
auto at_place(std::string_view place, Work work) {
  try {
    return work();
  } catch (const UndecodableText& error) {
    throw UndecodableText("{}: {}", place, error.what());
  } catch (const Error& error) {
    throw Error("{}: {}", place, error.what());
  }
}

}  // namespace broadside
