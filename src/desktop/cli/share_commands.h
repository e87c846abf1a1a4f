// The commands that hand a game out and take the results in: link and report.
#pragma once

#include "desktop/cli/arguments/command.h"
#include "profile/profile.h"

namespace broadside::desktop {

// Prints the link to a new game or, with --html, writes the page that holds it.
void share_new_game(const Command& command, const Setup& setup, const Profile& profile);
void print_report(const Command& command, const Games& games, Host& host);

}  // namespace broadside::desktop
