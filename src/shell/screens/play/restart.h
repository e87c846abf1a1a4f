// Playing a game again, from its start or from the level that it has reached.
#pragma once

#include <string>

#include "shell/app.h"

namespace broadside::shell {

// Whether that level is a choice of its own. A challenge always starts where its sender did.
bool can_retry_level(const Match& match);
// "Retry night 2".
std::string retry_label(const Match& match);

// Gives up `session`, and plays a new game like it from `level`, on what its file holds now.
void restart(App& app, const Session& session, int level, bool autoplays);

enum class Repeat { same_seed, new_seed };
// The same for a run. A new one reads on in its text, and has all the perks that are unlocked now.
void run_again(App& app, const Session& session, Repeat repeat, bool autoplays);

}  // namespace broadside::shell
