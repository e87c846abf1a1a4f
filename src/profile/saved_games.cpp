#include "profile/saved_games.h"

#include <set>
#include "core/strings.h"

namespace broadside {
namespace {

constexpr std::size_t kHeadBytes = 2048;
constexpr std::size_t kFirstTailBytes = 8192;

std::string folder(const Profile& profile) {
  return profile.host.data_folder() + "/recordings";
}

// Enough of the file's end to hold its last whole line and the line ending before that.
std::string read_tail(Storage& storage, const std::string& path, std::size_t size) {
  for (std::size_t most = kFirstTailBytes;; most *= 8) {
    std::string tail = storage.read_part(path, size - std::min(size, most), most);
    if (most >= size || tail.find('\n') != tail.rfind('\n')) return tail;
  }
}

}  // namespace

std::vector<SavedGame> list_saved_games(const Profile& profile) {
  std::vector<SavedGame> saved;
  for (const std::string& name : profile.host.list_folder(folder(profile))) {
    if (!name.ends_with(kRecordingEnding)) continue;
    const std::string path = folder(profile) + '/' + name;
    try {
      const Storage::FileInfo info = profile.storage.info(path);
      saved.push_back({path, info,
                       read_label(profile.storage.read_part(path, 0, kHeadBytes),
                                  read_tail(profile.storage, path, info.size))});
    } catch (const Error&) {
      continue;  // opening it by name says what is wrong with it
    }
  }
  std::stable_sort(saved.begin(), saved.end(), [](const SavedGame& a, const SavedGame& b) {
    return a.info.changed > b.info.changed;
  });
  return saved;
}

std::string new_recording_path(const Profile& profile, const GameKind& kind, std::uint64_t unique) {
  for (;; ++unique) {
    std::string path = fmt::format("{}/{}-{}-{}{}", folder(profile), profile.host.today(),
                                   kind.name, unique, kRecordingEnding);
    if (!profile.host.exists(path)) return path;
  }
}

void prune_recordings(const Profile& profile, const Scores& scores) {
  // A score that could not be read may need any of them.
  if (!scores.is_whole()) return;
  std::set<std::string_view> needed;
  for (const Score& score : scores.all()) needed.insert(file_name(score.recording));

  std::size_t bytes = 0;
  int count = 0;
  for (const SavedGame& game : list_saved_games(profile)) {
    if (!game.label.is_over() || needed.contains(file_name(game.path))) continue;
    bytes += game.info.size;
    ++count;
    if (count > 1 && (bytes > kMaxFinishedBytes || count > kMaxFinishedCount)) {
      profile.storage.remove(game.path);
    }
  }
}

}  // namespace broadside
