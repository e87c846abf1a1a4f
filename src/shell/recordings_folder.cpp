#include "shell/recordings_folder.h"

#include <set>
#include "engine/strings.h"

namespace broadside::shell {
namespace {

constexpr std::size_t kHeadBytes = 2048;
constexpr std::size_t kFirstTailBytes = 8192;

std::string folder(const Home& home) {
  return home.host.data_folder() + "/recordings";
}

// Enough of the file's end to hold its last whole line and the line ending before that.
std::string read_tail(Storage& storage, const std::string& path, std::size_t size) {
  for (std::size_t most = kFirstTailBytes;; most *= 8) {
    std::string tail = storage.read_part(path, size - std::min(size, most), most);
    if (most >= size || tail.find('\n') != tail.rfind('\n')) return tail;
  }
}

}  // namespace

std::vector<SavedGame> list_saved_games(const Home& home) {
  std::vector<SavedGame> saved;
  for (const std::string& name : home.host.list_folder(folder(home))) {
    if (!name.ends_with(kRecordingEnding)) continue;
    const std::string path = folder(home) + '/' + name;
    try {
      const Storage::Facts facts = home.storage.facts(path);
      saved.push_back({path, facts,
                       read_label(home.storage.read_part(path, 0, kHeadBytes),
                                  read_tail(home.storage, path, facts.size))});
    } catch (const Error&) {
      continue;  // opening it by name says what is wrong with it
    }
  }
  std::stable_sort(saved.begin(), saved.end(), [](const SavedGame& a, const SavedGame& b) {
    return a.facts.changed > b.facts.changed;
  });
  return saved;
}

std::string new_recording_path(const Home& home, const GameKind& kind, std::uint64_t unique) {
  for (;; ++unique) {
    std::string path = fmt::format("{}/{}-{}-{}{}", folder(home), home.host.today(), kind.name,
                                   unique, kRecordingEnding);
    if (!home.host.exists(path)) return path;
  }
}

void prune_recordings(const Home& home, const Scores& scores) {
  // A score that could not be read may need any of them.
  if (!scores.is_whole()) return;
  std::set<std::string_view> needed;
  for (const Score& score : scores.all()) needed.insert(file_name(score.recording));

  std::size_t bytes = 0;
  int count = 0;
  for (const SavedGame& game : list_saved_games(home)) {
    if (!game.label.is_over() || needed.contains(file_name(game.path))) continue;
    bytes += game.facts.size;
    ++count;
    if (count > 1 && (bytes > kMaxFinishedBytes || count > kMaxFinishedCount)) {
      home.storage.remove(game.path);
    }
  }
}

}  // namespace broadside::shell
