// The commands that only print: inspect, scores and verify.
#pragma once

#include "desktop/command_line.h"
#include "shell/journal.h"
#include "shell/recording.h"

namespace broadside::desktop {

void print_inspection(const Command& command, Host& host);
void print_scores(const Command& command, const shell::Home& home);
// Throws an Error, after printing, if the recording does not hold.
void print_verification(const shell::Recording& recording);

}  // namespace broadside::desktop
