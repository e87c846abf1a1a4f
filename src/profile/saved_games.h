// The folder in which every game is recorded.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "profile/journal.h"
#include "profile/scores.h"
#include "replay/recording.h"

namespace broadside {

// Finished recordings that no best score needs are kept within both of these.
inline constexpr std::size_t kMaxFinishedBytes = std::size_t{50} << 20;
inline constexpr int kMaxFinishedCount = 200;

struct SavedGame {
  std::string path;
  Storage::FileInfo info;
  RecordingLabel label;
};

// The latest first. A file that is not a readable recording is passed over, and never pruned.
std::vector<SavedGame> list_saved_games(const Profile& profile);

// `unique` keeps the paths of copies running at once apart.
std::string new_recording_path(const Profile& profile, const GameKind& kind, std::uint64_t unique);

// Removes the oldest finished recordings that are over the limits. The latest always stays.
void prune_recordings(const Profile& profile, const Scores& scores);

}  // namespace broadside
