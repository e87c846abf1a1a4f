// The player's saved sittings of one deck.
#pragma once

#include <string>
#include <vector>

#include "profile/saved/saved_games.h"
#include "shell/app.h"

namespace broadside::shell {

struct OwnSitting {
  SavedGame game;
  std::string pupil;  // it may be empty
  AnswerCounts first_tries;

  // One with no name is anyone's, and takes their name when they go on with it or send it.
  bool belongs_to(const std::string& name) const { return pupil.empty() || pupil == name; }
};

// The latest few that were not assisted, the latest first. `deck` is the content of `setup`.
std::vector<OwnSitting> list_own_sittings(App& app, const Setup& setup, const study::Deck& deck);

void continue_sitting(App& app, const OwnSitting& sitting, const std::string& name);

}  // namespace broadside::shell
