// The screens that only a deck has.
#pragma once

#include <memory>

#include "shell/app.h"

namespace broadside::shell {

// What a pupil gets of a deck that was shared: its title, their name, and Play.
std::unique_ptr<Screen> pupil_screen(App& app, const GameKind& kind, Setup setup, Origin origin);
// One sitting's result and the cards that were missed. `recording` must be a sitting's.
std::unique_ptr<Screen> result_screen(App& app, File recording);

// "5 of 6 at the first try".
std::string describe_first_tries(const AnswerCounts& answers);

}  // namespace broadside::shell
