// The shell's main screens. Each is a class in its own file, made through one of these functions.
// Those of runs, rounds and voyages are declared in their own folders.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "shell/app.h"
#include "shell/screens/setup/open_content.h"

namespace broadside::shell {

std::unique_ptr<Screen> launcher_screen(App& app);

// Rules, content, level and options. It starts from the default content, or else from `setup`,
// whose content has come from `origin`.
std::unique_ptr<Screen> new_game_screen(App& app, const GameKind& kind);
std::unique_ptr<Screen> new_game_screen(App& app, const GameKind& kind, Setup setup, Origin origin);

// Each of these closes, and then calls `pick` with what was chosen.
std::unique_ptr<Screen> picker_screen(App& app, const GameKind& kind, const Mode& mode,
                                      const Reading& reading, std::function<void(Origin)> pick);
// `setup` gives the level to show first.
std::unique_ptr<Screen> levels_screen(App& app, const GameKind& kind, const Setup& setup,
                                      std::function<void(int)> pick);
std::unique_ptr<Screen> chapters_screen(App& app, const GameKind& kind, const Setup& setup,
                                        std::function<void(int)> pick);

// It calls `use` each time that the player has the deck read in another way.
std::unique_ptr<Screen> cards_screen(App& app, const GameKind& kind, Origin origin, Content deck,
                                     UseContent use);

std::unique_ptr<Screen> play_screen(App& app, Session session, const PlayOptions& options);
// A game that is a turn of a round has an `end_turn`, and cannot be started again.
std::unique_ptr<Screen> pause_screen(App& app, const Session& session, bool autoplays,
                                     std::function<void()> end_turn);
std::unique_ptr<Screen> help_screen(App& app, const Match& match);
std::unique_ptr<Screen> replay_screen(App& app, Recording recording);
// It goes on top of the screen that shows the game.
std::unique_ptr<Screen> share_screen(App& app, ShownGame shown);
// Of the App's class folder. A file that is no sitting's recording is marked, and stops nothing.
std::unique_ptr<Screen> report_screen(App& app);
std::unique_ptr<Screen> scores_screen(App& app);
std::unique_ptr<Screen> saved_games_screen(App& app);
std::unique_ptr<Screen> settings_screen(App& app);
std::unique_ptr<Screen> keys_screen(App& app);
std::unique_ptr<Screen> language_screen(App& app);

// Goes on, paused, with the recording at `path`.
void continue_game(App& app, const std::string& path);
Recording open_recording(App& app, const std::string& path);
// It refers to both, and puts the recording's last state in `match`.
ShownGame ending_of(const Recording& recording, std::optional<Match>& match);

}  // namespace broadside::shell
