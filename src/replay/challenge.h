// What a challenge link carries, before a front end compresses it: all that a friend needs to
// start the same game. docs/browser.md describes the format.
#pragma once

#include <string>
#include <string_view>

#include "replay/session.h"

namespace broadside {

struct WrittenChallenge {
  std::string json;                // one line
  bool holds_own_content = false;  // the player's words, levels or scene are in it
  std::optional<std::int64_t> to_beat;
};

// The start of `match`, with what the player chose in it and, if they have earned one, its result.
WrittenChallenge write_challenge(const Match& match, bool is_assisted, Host& host);

// Throws an Error for one that is damaged, or that would not be the same game here.
Session read_challenge(const Games& games, std::string_view text, Host& host);

}  // namespace broadside
