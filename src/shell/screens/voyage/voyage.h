// The screens and words of a game whose levels make a voyage, with stars to earn on each.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "shell/app.h"

namespace broadside::shell {

// `setup` gives the level at which the ship stands. It closes, and then calls `pick` with the level
// to play on from. A level that is to be played alone starts at once.
std::unique_ptr<Screen> chart_screen(App& app, const GameKind& kind, const Setup& setup,
                                     std::function<void(int)> pick);

// One level's aims and stars, over the chart. It closes, and then calls `play_on` if that is asked.
std::unique_ptr<Screen> level_panel(App& app, const Match& match, int level, int stars,
                                    std::function<void()> play_on);

// Starts a new game like `match`, from `level`.
void play_from_level(App& app, const Match& match, int level, bool is_alone);

// For a game that is paused or over. Each is empty where it does not apply.
Widget chart_button(App& app, const Kit& kit, const Match& match);
Widget next_level_button(App& app, const Kit& kit, const Match& match);

// "14 of 72 stars", from the stars on each cleared level.
std::string describe_stars(const Match& match, const std::map<int, int>& cleared);

}  // namespace broadside::shell
