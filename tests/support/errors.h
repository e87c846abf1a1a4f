// Checking what the player is told.
#pragma once

#include <gtest/gtest.h>

#include <string_view>

#include "core/error.h"

namespace broadside {

inline testing::AssertionResult mentions(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << text << "\" lacks \"" << part << '"';
}

// Whether `work` throws an Error that mentions `part`.
template <class Work>
testing::AssertionResult fails_with(std::string_view part, Work work) {
  try {
    work();
  } catch (const Error& error) {
    return mentions(error.what(), part);
  }
  return testing::AssertionFailure() << "no error, but expected \"" << part << '"';
}

}  // namespace broadside
