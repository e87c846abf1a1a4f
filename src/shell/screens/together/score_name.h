// Putting a name on a best score. Nobody is asked for one: there is only a button.
#pragma once

#include <functional>
#include <string>

#include "profile/results/scores.h"
#include "shell/app.h"

namespace broadside::shell {

// The one that was last given for a game with as many paddles; it may be empty.
std::string usual_score_name(const Settings& settings, const Match& match);

// Opens a screen that renames the stored `score`, and then calls `done` with the name.
void ask_for_score_name(App& app, const Score& score, std::function<void(std::string)> done);

// For the card at the end of `match`. The name is also kept for the scores to come. `score` and
// `match` must outlive the screen that it opens.
Widget score_name_button(const Kit& kit, App& app, const Match& match, Score& score);

}  // namespace broadside::shell
