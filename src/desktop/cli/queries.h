// The commands that only print: inspect, scores and verify.
#pragma once

#include "desktop/cli/command_line.h"
#include "desktop/os/disk.h"
#include "profile/journal.h"
#include "replay/recording.h"
#include "shell/theme/theme.h"

namespace broadside::desktop {

void print_inspection(const Command& command, Disk& disk);
// What was left out of a deck, which the command line has no preview to show.
void print_remark(const Command& command, const std::string& remark);
void print_perks(const Mode& run);
void print_theme(const std::string& name, const shell::Theme& theme);
void print_reviews(const Command& command, const Profile& profile);
void print_scores(const Command& command, const Profile& profile);
// Throws an Error, after printing, if the recording does not hold.
void print_verification(const Recording& recording);

}  // namespace broadside::desktop
