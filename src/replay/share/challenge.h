// What a link or a saved page carries: all that a friend needs to start the same game, or to study
// the same deck. docs/browser.md describes the format.
#pragma once

#include <string>
#include <string_view>

#include "replay/session.h"

namespace broadside {

struct WrittenChallenge {
  std::string json;                // one line
  bool holds_own_content = false;  // the player's words, levels, scene or deck are in it
  std::optional<std::int64_t> to_beat;
};

// The start of `match`, with what the player chose in it and, if they have earned one, its result.
// A sitting goes without its pupil's name.
WrittenChallenge write_challenge(const Match& match, bool is_assisted, Host& host);
// All of `deck`, with the options of a sitting dealt from it, but for those that suit a screen.
WrittenChallenge write_deck_challenge(const Match& dealt, const Content& deck, Host& host);

struct SharedGame {
  const GameKind& kind;
  Setup setup;  // for a deck, that of a new game, which has yet to be dealt

  bool is_deck() const;
};

// Throws an Error for one that is damaged, or that would not be the same game here.
SharedGame read_challenge(const Games& games, std::string_view text, Host& host);

}  // namespace broadside
