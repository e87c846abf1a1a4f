// What a game on a voyage is told of the stars that it has earned.
#pragma once

#include <string>

#include "profile/profile.h"
#include "replay/session.h"

namespace broadside::shell {

// A cleared level is on show only for a moment, so its result is told again until the next serve.
class StarNews {
 public:
  // Call it after each step, before that is noted as progress.
  void follow(const Session& session, const Profile& profile);
  // Empty while there is none, or no card to put it on.
  std::string text(const Match& match) const;

 private:
  std::string text_;
};

}  // namespace broadside::shell
