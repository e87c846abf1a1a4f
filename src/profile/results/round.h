// A round: several named players take a turn each at one game, on one seed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.h"
#include "game/game_kind.h"
#include "profile/profile.h"

namespace broadside {

inline constexpr std::size_t kFewestPlayers = 2;

struct Player {
  std::string name;
  // From 1, for one who gave no name. "Player 2" is then worded afresh in each language.
  std::optional<int> number;

  void fields(Fields& entry);
};

struct Turn {
  Player player;
  std::string recording;  // its file's name, once the turn has been started
  bool is_skipped = false;
  bool is_played = false;
  // These three are set once it is played.
  std::optional<std::int64_t> result;  // nothing if there is none to rank
  int level = 1;                       // the last that it reached
  std::string variant;                 // as a best score's

  void fields(Fields& entry);
};

struct Standing {
  int player = 0;
  int place = 0;  // from 1, or 0 without a result
  bool is_tied = false;

  bool operator==(const Standing&) const = default;
};

struct Round {
  static constexpr int kWholeGame = 0;

  std::uint64_t id = 0;
  std::string game;         // the JSON of a challenge, which each turn starts from
  bool keeps_seed = false;  // for the next round, as a daily game must
  int levels = kWholeGame;  // in a turn
  std::vector<Turn> turns;
  bool is_closed = false;  // its table has been seen

  // Nothing once everyone has played or been skipped.
  std::optional<int> next_player() const;
  // Whose turn, not yet played to its end, is recorded at `path`.
  std::optional<int> player_recorded_at(std::string_view path) const;
  // The best first. Equal results share a place, and the next place is left out: 1, 1, 3. Those
  // with no result come last, in the order of play.
  std::vector<Standing> standings(bool fewest_wins) const;
  // Takes what another running copy has stored of this round, but changes no turn that is played.
  void catch_up(const Round& stored);

  void fields(Fields& file);
};

// Each game keeps its latest round.
std::string round_path(const GameKind& kind, const Profile& profile);
// Both report a failure. A damaged file is kept aside, and one from a later version is left alone.
std::optional<Round> load_round(const GameKind& kind, const Profile& profile);
void store_round(Round round, const GameKind& kind, const Profile& profile);

}  // namespace broadside
