// The commands that only print: inspect, scores, reviews and verify.
#pragma once

#include "desktop/cli/arguments/command.h"
#include "desktop/os/disk.h"
#include "profile/journal.h"
#include "replay/recording.h"
#include "shell/theme/theme.h"

namespace broadside::desktop {

void print_inspection(const Command& command, Disk& disk);
// Notes on standard error what was left out of a deck.
void print_remark(const Command& command, const std::string& remark);
void print_perks(const Mode& run);
void print_theme(const std::string& name, const shell::Theme& theme);
void print_reviews(const Command& command, const Profile& profile);
void print_scores(const Command& command, const Profile& profile);
// Throws an Error, after printing, if the recording fails.
void print_verification(const Recording& recording);

}  // namespace broadside::desktop
