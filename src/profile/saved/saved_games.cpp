#include "profile/saved/saved_games.h"

#include <map>
#include <set>

#include "core/text/date.h"
#include "core/text/strings.h"

namespace broadside {
namespace {

constexpr int kGivenUpFormat = 1;

struct GivenUp {
  std::string recording;  // its file's name
  std::int64_t tick = 0;
  std::optional<Player> turn;

  void fields(Fields& entry) {
    entry.format(kGivenUpFormat);
    entry.text("recording", recording);
    entry.total("tick", tick, 0, Fields::kMaxTotal);
    entry.optional("turn", turn,
                   [&](Player& player) { entry.group("turn", [&] { player.fields(entry); }); });
  }
};

Journal given_up_journal(const Profile& profile) {
  return {profile, "given-up.jsonl"};
}

std::string recordings_folder(const Profile& profile) {
  return profile.host.data_folder() + "/recordings";
}

}  // namespace

std::vector<SavedGame> list_saved_games(const Games& games, const Profile& profile) {
  std::map<std::pair<std::string, std::int64_t>, std::optional<Player>> given_up;
  given_up_journal(profile).read<GivenUp>([&](const GivenUp& entry) {
    given_up[{entry.recording, entry.tick}] = entry.turn;
  });

  std::vector<SavedGame> saved;
  const std::string folder = recordings_folder(profile);
  for (const std::string& name : profile.host.list_folder(folder)) {
    if (!name.ends_with(kRecordingEnding)) continue;
    const std::string path = fmt::format("{}/{}", folder, name);
    try {
      const RecordingLabel label = read_label(games, path, profile);
      const auto entry = given_up.find({name, label.tick});
      const bool is_given_up = entry != given_up.end();
      saved.push_back({path, profile.storage.info(path), label, is_given_up,
                       is_given_up ? entry->second : std::nullopt});
    } catch (const Error&) {
      continue;  // opening it by name says what is wrong with it
    }
  }
  std::stable_sort(saved.begin(), saved.end(), [](const SavedGame& a, const SavedGame& b) {
    return a.info.changed > b.info.changed;
  });
  return saved;
}

std::vector<SavedGame> list_unfinished_games(const Games& games, const Profile& profile) {
  std::vector<SavedGame> saved = list_saved_games(games, profile);
  std::erase_if(saved, [](const SavedGame& game) { return !game.is_to_be_continued(); });
  std::stable_partition(saved.begin(), saved.end(),
                        [](const SavedGame& game) { return !game.label.is_assisted; });
  return saved;
}

std::string new_recording_path(const Profile& profile, const GameKind& kind, std::uint64_t unique) {
  for (;; ++unique) {
    std::string path =
        fmt::format("{}/{}-{}-{}{}", recordings_folder(profile), local_date(profile.host.now()),
                    kind.name, unique, kRecordingEnding);
    if (!profile.host.exists(path)) return path;
  }
}

std::string recording_named(std::string_view name, const Profile& profile) {
  return fmt::format("{}/{}", recordings_folder(profile), name);
}

std::string recording_of(const Score& score, const Profile& profile) {
  const std::string here = recording_named(file_name(score.recording), profile);
  return profile.host.size_of(here) > 0 ? here : score.recording;
}

int local_date_of(const Score& score, const Profile& profile) {
  if (score.time) return local_date(*score.time);
  // The first release stored only the day in UTC, but the replay was last written at that moment.
  const std::string path = recording_of(score, profile);
  if (profile.host.size_of(path) == 0) return score.date;
  const std::time_t written = profile.storage.info(path).changed / 1000;
  return utc_date(written) == score.date ? local_date(written) : score.date;
}

void give_up(const Session& session, const Profile& profile) {
  if (!session.has_begun() || session.match().is_over()) return;
  const GivenUp entry{std::string(file_name(session.path())), session.match().tick()};
  given_up_journal(profile).append(entry);
}

void note_ended_turn(const Session& session, const Player& player, const Profile& profile) {
  if (!session.has_begun()) return;
  const GivenUp entry{std::string(file_name(session.path())), session.match().tick(), player};
  given_up_journal(profile).append(entry);
}

void prune_recordings(const Games& games, const Profile& profile) {
  const Scores scores(profile);
  // A score that could not be read may need any of them.
  if (!scores.is_whole()) return;
  std::set<std::string, std::less<>> needed;
  for (const Score& score : scores.all()) needed.emplace(file_name(score.recording));

  std::size_t bytes = 0;
  int count = 0;
  for (const SavedGame& game : list_saved_games(games, profile)) {
    const bool is_in_progress = game.is_to_be_continued() && !game.label.is_assisted;
    if (is_in_progress || needed.contains(file_name(game.path))) continue;
    bytes += game.info.size;
    ++count;
    if (count == 1 || (bytes <= kMaxSpareBytes && count <= kMaxSpareCount)) continue;
    try {
      if (profile.storage.claim(game.path)) profile.storage.remove(game.path);
    } catch (const Error& error) {
      profile.report(error.what());
    }
  }
}

}  // namespace broadside
