// Taking turns: the screens of a round, and the ways into it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "profile/results/round.h"
#include "profile/saved/saved_games.h"
#include "shell/app.h"

namespace broadside::shell {

// Who plays `setup`, and for how long. It starts a round.
std::unique_ptr<Screen> players_screen(App& app, const GameKind& kind, Setup setup);

// Closes every screen, and shows whose turn it is, or else the final table.
void show_round(App& app, const GameKind& kind, Round round);

// The name that they gave, or else "Player 2" in the present language.
std::string name_of(const Player& player);
// "Bo's turn".
std::string describe_turn(const Player& player);
// "Bo's turn · 2 of 3".
std::string describe_round(const Round& round);
// "3 nights", or "The whole game".
std::string describe_turn_length(const GameKind& kind, int levels);

// The game's open round, unless `latest`, its latest unfinished game, is another and a later one.
std::optional<Round> round_to_continue(App& app, const GameKind& kind,
                                       const std::optional<SavedGame>& latest);

// Stores `round` after `change`, which is given all that other running copies have stored of it.
void change_round(App& app, const GameKind& kind, Round& round,
                  const std::function<void()>& change);

}  // namespace broadside::shell
