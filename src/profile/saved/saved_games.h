// The folder in which every game is recorded.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "profile/results/round.h"
#include "profile/results/scores.h"
#include "profile/saved/recording_label.h"

namespace broadside {

// Recordings that nobody is likely to go on with, and that no best score needs, are kept within
// both of these.
inline constexpr std::size_t kMaxSpareBytes = std::size_t{50} << 20;
inline constexpr int kMaxSpareCount = 200;

struct SavedGame {
  std::string path;
  Storage::FileInfo info;
  RecordingLabel label;
  bool is_given_up = false;
  std::optional<Player> ended_turn;  // whose it was, if it is a turn of a round and has ended

  bool is_to_be_continued() const { return !label.is_over() && !is_given_up; }
};

// The latest first. A file that is not a readable recording is passed over, and never pruned.
std::vector<SavedGame> list_saved_games(const Games& games, const Profile& profile);
// The same, but only those to be continued, and the player's own before any that were assisted.
std::vector<SavedGame> list_unfinished_games(const Games& games, const Profile& profile);

// `unique` keeps the paths of copies running at once apart.
std::string new_recording_path(const Profile& profile, const GameKind& kind, std::uint64_t unique);
// The path of the one with that file name.
std::string recording_named(std::string_view name, const Profile& profile);
// Where the replay of `score` is now: the data folder may have moved since it was stored.
std::string recording_of(const Score& score, const Profile& profile);
// The day on which `score` was made, where the player is.
int local_date_of(const Score& score, const Profile& profile);

// It stays among the saved games, but is not offered again unless it is played on.
void give_up(const Session& session, const Profile& profile);
// The same for a turn, which keeps its player's name after its round is gone.
void note_ended_turn(const Session& session, const Player& player, const Profile& profile);

// Removes the oldest recordings that are finished, given up or assisted and over the limits. The
// latest always stays, and so does any that is being played.
void prune_recordings(const Games& games, const Profile& profile);

}  // namespace broadside
