// Starting runs, and the perks that the player has unlocked for them.
#pragma once

#include <memory>

#include "draw/hud.h"
#include "shell/app.h"

namespace broadside::shell {

bool is_daily_run(const Options& options);
// On the text or the boards that everyone gets today. `options` are the player's own. If
// today's has been left unfinished, it goes on.
void play_daily_run(App& app, const GameKind& kind, const Options& options);

// For the set-up screen: the way to the daily run and to the perks. Empty in any other mode.
Widget run_links(App& app, const Kit& kit, const Match& match, int unlocked);
int count_unlocked(App& app, const Mode& mode);

// Every perk of `run`, under the feat that unlocks it.
std::unique_ptr<Screen> perks_screen(App& app, const Mode& run);
// At its first level.
Legend legend_of(const PerkInfo& perk);

}  // namespace broadside::shell
