#include "shell/screens/setup/own_entries.h"

#include <utility>

#include "core/text/sentence.h"
#include "profile/saved/saved_games.h"
#include "profile/saved/shelf.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr std::size_t kMaxRecent = 5;

void add_recent(std::vector<OwnEntry>& entries, App& app, const GameKind& kind,
                const std::string& mode, const std::set<std::string>& titles_left_out) {
  const Source& source = kind.source_for(mode);
  // Daily games have the same digest, and differ by their title and seed.
  std::set<std::pair<std::string, std::string>> seen;
  for (const SavedGame& game : list_saved_games(app.games(), app.profile())) {
    const RecordingLabel& label = game.label;
    const bool is_prose_alike = source.is_prose && &kind.source_for(label.mode) == &source;
    const bool fits = label.game == kind.name && (label.mode == mode || is_prose_alike);
    if (!fits || titles_left_out.contains(label.title)) continue;
    if (!seen.emplace(label.digest, label.title).second) continue;
    const auto open = [&app, &kind, path = game.path](const Reading& /*reading*/) {
      const Match match(kind, open_recording(app, path).setup());
      Content content = match.setup().content;
      if (match.game().is_made_by_seed(1)) content.seed = match.setup().seed;
      return content;
    };
    entries.push_back({{"", label.title, tr("From a saved game"), open}});
    if (seen.size() == kMaxRecent) return;
  }
}

}  // namespace

std::vector<OwnEntry> list_own_entries(App& app, const GameKind& kind, const std::string& mode,
                                       const std::vector<CatalogEntry>& catalog,
                                       const std::set<std::string>& removed_titles) {
  const Source& source = kind.source_for(mode);
  std::vector<OwnEntry> entries;
  std::set<std::string> titles = removed_titles;
  for (const ShelfItem& item : list_shelf(source, app.profile())) {
    const auto open = [&profile = app.profile(), item](const Reading& /*reading*/) {
      return take_from_shelf(item, profile);
    };
    entries.push_back({{"", item.title, tr("On your shelf"), open}, item.path});
    titles.insert(item.title);
  }
  // A sitting holds only a few of its deck's cards.
  if (source.has_columns) return entries;
  for (const CatalogEntry& entry : catalog) titles.insert(entry.title);
  add_recent(entries, app, kind, mode, titles);
  return entries;
}

}  // namespace broadside::shell
