// Starting runs, and the perks that the player has unlocked for them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "draw/hud.h"
#include "shell/app.h"

namespace broadside::shell {

inline bool is_run(const Mode& mode) {
  return mode.perks != nullptr;
}

// On the text or the boards that everyone gets today. `options` are the player's own. If
// today's has been left unfinished, it goes on.
void play_daily_run(App& app, const GameKind& kind, const Options& options);

// What the set-up screen shows of a game's runs. The player's data is read once, when it is made.
class RunSetUp {
 public:
  // `kind` has runs. Both must outlive it.
  RunSetUp(App& app, const GameKind& kind);

  // The value of kPerksOption that offers all that is unlocked.
  const std::string& pool() const { return pool_; }
  // The ways to the daily run, which takes the player's `options`, and to the perks.
  Widget links(const Kit& kit, const Options& options) const;

 private:
  App& app_;
  const GameKind& kind_;
  std::string pool_;
  int unlocked_ = 0;  // perks
  int today_;
  std::map<std::string, std::int64_t> best_today_;  // by the number of players
};

// Every perk of `run`, under the feat that unlocks it.
std::unique_ptr<Screen> perks_screen(App& app, const Mode& run);
// At its first level.
Legend legend_of(const PerkInfo& perk);

}  // namespace broadside::shell
