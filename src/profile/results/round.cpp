#include "profile/results/round.h"

#include <algorithm>

#include "core/json/fields_json.h"
#include "core/text/strings.h"
#include "profile/settings.h"

namespace broadside {
namespace {

constexpr int kRoundFormat = 1;
// It may hold a book, escaped twice over.
constexpr std::size_t kMaxRoundBytes = std::size_t{128} << 20;

// Throws an Error if a file is there and must stay there unread.
std::optional<Round> read_round(const std::string& path, const Profile& profile) {
  if (!profile.host.exists(path)) return std::nullopt;
  const File file = profile.host.read_whole_file(path, kMaxRoundBytes);
  try {
    Round round;
    parse_fields(file.bytes, [&](Fields& in) { round.fields(in); });
    return round;
  } catch (const NewerFormat& error) {
    throw Error("{}: {}; it is left as it is", path, error.what());
  } catch (const Error& error) {
    keep_aside(profile, path, error.what());
    return std::nullopt;
  }
}

}  // namespace

void Player::fields(Fields& entry) {
  entry.text("name", name);
  entry.optional("number", number, [&](int& value) { entry.integer("number", value, 1); });
  if (entry.is_loading()) name = printable(name, kMaxNameLength);
}

void Turn::fields(Fields& entry) {
  player.fields(entry);
  entry.text("recording", recording);
  entry.require(file_name(recording) == recording, "\"recording\" must be a name, and no path");
  entry.flag("skipped", is_skipped);
  entry.flag("played", is_played);
  entry.optional_total("result", result);
  entry.integer("level", level, 1);
  entry.text("variant", variant);
}

std::optional<int> Round::next_player() const {
  for (int player = 0; player < std::ssize(turns); ++player) {
    if (!turns[player].is_played && !turns[player].is_skipped) return player;
  }
  return std::nullopt;
}

std::optional<int> Round::player_recorded_at(std::string_view path) const {
  for (int player = 0; player < std::ssize(turns); ++player) {
    const Turn& turn = turns[player];
    if (!turn.is_played && !path.empty() && turn.recording == file_name(path)) return player;
  }
  return std::nullopt;
}

std::vector<Standing> Round::standings(bool fewest_wins) const {
  std::vector<Standing> table;
  for (int player = 0; player < std::ssize(turns); ++player) {
    const std::optional<std::int64_t>& own = turns[player].result;
    Standing standing{player, own ? 1 : 0};
    for (const Turn& rival : turns) {
      if (!own || !rival.result || &rival == &turns[player]) continue;
      if (rival.result == own) {
        standing.is_tied = true;
      } else if ((rival.result < own) == fewest_wins) {
        ++standing.place;
      }
    }
    table.push_back(standing);
  }
  std::stable_sort(table.begin(), table.end(), [](const Standing& a, const Standing& b) {
    return a.place != 0 && (b.place == 0 || a.place < b.place);
  });
  return table;
}

void Round::catch_up(const Round& stored) {
  if (stored.id != id || stored.turns.size() != turns.size()) return;
  for (std::size_t at = 0; at < turns.size(); ++at) {
    const Turn& theirs = stored.turns[at];
    const bool has_news = theirs.is_played || theirs.is_skipped || !theirs.recording.empty();
    if (has_news && !turns[at].is_played) turns[at] = theirs;
  }
}

void Round::fields(Fields& file) {
  file.format(kRoundFormat);
  file.bits("id", id);
  file.integer("levels", levels, 0, 1'000'000);
  file.flag("keeps_seed", keeps_seed);
  file.flag("closed", is_closed);
  file.list("turns", turns, kMostPlayers,
            [&](Turn& turn) { file.group("", [&] { turn.fields(file); }); });
  file.require(turns.size() >= kFewestPlayers, "a round needs two players");
  file.text("game", game);
}

std::string round_path(const GameKind& kind, const Profile& profile) {
  return fmt::format("{}/rounds/{}.json", profile.host.data_folder(), kind.name);
}

std::optional<Round> load_round(const GameKind& kind, const Profile& profile) {
  try {
    return read_round(round_path(kind, profile), profile);
  } catch (const Error& error) {
    profile.report(error.what());
    return std::nullopt;
  }
}

void store_round(Round round, const GameKind& kind, const Profile& profile) {
  const std::string path = round_path(kind, profile);
  try {
    read_round(path, profile);  // which throws for a file that must not be written over
    profile.storage.replace(path, print_fields([&](Fields& out) { round.fields(out); }) + '\n');
  } catch (const Error& error) {
    profile.report(error.what());
  }
}

}  // namespace broadside
