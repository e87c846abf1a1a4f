#include "shell/screens/setup/own_entries.h"

#include <algorithm>
#include <utility>

#include "core/text/date.h"
#include "core/text/sentence.h"
#include "profile/saved/saved_games.h"
#include "profile/saved/shelf.h"
#include "shell/screens/screens.h"
#include "shell/screens/study/deck_shelf.h"

namespace broadside::shell {
namespace {

constexpr std::size_t kMaxRecent = 5;

// The latest game of each content that `mode` can play. It is a challenge if any of them was.
std::vector<SavedGame> latest_of_each(App& app, const GameKind& kind, const std::string& mode) {
  const Source& source = kind.source_for(mode);
  std::vector<SavedGame> latest;
  for (SavedGame& game : list_saved_games(app.games(), app.profile())) {
    const RecordingLabel& label = game.label;
    const bool is_prose_alike = source.is_prose && &kind.source_for(label.mode) == &source;
    if (label.game != kind.name || (label.mode != mode && !is_prose_alike)) continue;
    // Daily games have the same digest, and differ by their title and seed.
    const auto later = std::find_if(latest.begin(), latest.end(), [&](const SavedGame& other) {
      return other.label.digest == label.digest && other.label.title == label.title;
    });
    if (later == latest.end()) {
      latest.push_back(std::move(game));
    } else if (label.is_challenge) {
      later->label.is_challenge = true;
    }
  }
  return latest;
}

bool stands_for(const CatalogEntry& entry, const GameKind& kind, const RecordingLabel& label) {
  if (entry.title != label.title) return false;
  const Mode* mode = kind.find_mode(label.mode);
  if (!label.is_challenge || mode == nullptr) return true;
  try {
    return digest_of(entry.open(reading_for(*mode, label.options))) == label.digest;
  } catch (const Error&) {
    return false;
  }
}

OwnEntry entry_of_game(App& app, const GameKind& kind, const SavedGame& game) {
  const auto open = [&app, &kind, path = game.path](const Reading& /*reading*/) {
    const Match match(kind, open_recording(app, path).setup());
    Content content = match.setup().content;
    if (match.game().is_made_by_seed(1)) content.seed = match.setup().seed;
    return content;
  };
  const bool is_sent = game.label.is_challenge;
  return {
      .entry = {"", game.label.title, is_sent ? tr("Sent to you") : tr("From a saved game"), open},
      .time = static_cast<std::time_t>(game.info.changed / 1000),
      .is_sent = is_sent};
}

}  // namespace

std::vector<OwnEntry> list_own_entries(App& app, const GameKind& kind, const std::string& mode,
                                       const std::vector<CatalogEntry>& catalog,
                                       const std::set<std::string>& removed_titles) {
  const Source& source = kind.source_for(mode);
  std::vector<OwnEntry> entries;
  std::vector<CatalogEntry> listed = catalog;
  for (const ShelfItem& item : list_shelf(source, app.profile())) {
    const auto open = [&profile = app.profile(), item](const Reading& /*reading*/) {
      return take_from_shelf(item, profile);
    };
    const std::string note =
        source.has_columns ? describe_shelved_deck(item, app.profile()) : tr("On your shelf");
    listed.push_back({"", item.title, note, open});
    entries.push_back({listed.back(), item.path, static_cast<std::time_t>(item.changed / 1000)});
  }
  // A sitting holds only a few of its deck's cards.
  if (source.has_columns) return entries;
  const std::size_t most = entries.size() + kMaxRecent;
  for (const SavedGame& game : latest_of_each(app, kind, mode)) {
    const RecordingLabel& label = game.label;
    if (!label.is_challenge && removed_titles.contains(label.title)) continue;
    const auto is_it = [&](const CatalogEntry& entry) { return stands_for(entry, kind, label); };
    if (std::any_of(listed.begin(), listed.end(), is_it)) continue;
    entries.push_back(entry_of_game(app, kind, game));
    if (entries.size() == most) break;
  }
  return entries;
}

std::string describe_time(const OwnEntry& own) {
  return tr_date(local_date(own.time)) + ' ' + tr_time_of_day(own.time);
}

}  // namespace broadside::shell
