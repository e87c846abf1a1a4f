// The feats that the player has done in runs, which unlock perks in both brick games.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "profile/journal.h"
#include "replay/session.h"

namespace broadside {

class Unlocks {
 public:
  explicit Unlocks(const Profile& profile);

  bool has(const PerkInfo& perk) const;
  // From 1, in the order in which the feats were done; 0 for a starter or a perk that is locked.
  int order_of(const PerkInfo& perk) const;
  // The value of kPerksOption that offers all that is unlocked.
  std::string pool(const Mode& run) const;

  // Stores the session's feats. Returns the perks of its game that they have just unlocked.
  std::vector<PerkInfo> note(const Session& session);
  // All that it has unlocked, since its first tick.
  std::vector<PerkInfo> unlocked_by(const Session& session) const;

 private:
  Journal journal_;
  std::map<std::string, std::string, std::less<>> recordings_;  // of the first run with each feat
  std::vector<std::string> feats_;                              // as they were done
};

}  // namespace broadside
