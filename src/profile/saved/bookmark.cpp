#include "profile/saved/bookmark.h"

namespace broadside {
namespace {

// The level of `match` that holds the start of the one that `label` stands at.
int level_like(const RecordingLabel& label, const Match& match) {
  Setup setup = match.setup();
  setup.mode = label.mode;
  setup.options = label.options;
  setup.level = 1;
  return level_at_same_place(Match(match.kind(), std::move(setup)), label.level, match);
}

}  // namespace

int level_at_same_place(const Match& from, int level, const Match& to) {
  const std::int64_t before =
      from.game().content_before(std::clamp(level, 1, from.game().place().levels));
  int low = 1;
  for (int high = to.game().place().levels; low < high;) {
    const int middle = (low + high + 1) / 2;
    if (to.game().content_before(middle) <= before) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

Bookmark bookmark_in(const Match& match, const Games& games, const Profile& profile) {
  const std::map<int, int> cleared = Progress(profile).cleared(match);
  const int levels = match.game().place().levels;
  Bookmark bookmark;
  if (match.kind().source.is_prose) {
    const std::string digest = digest_of(match.setup().content);
    for (const SavedGame& game : list_saved_games(games, profile)) {
      const RecordingLabel& label = game.label;
      if (label.game != match.kind().name || label.digest != digest || label.is_assisted) continue;
      const bool is_alike =
          layout_of(match.kind(), label.options) == layout_of(match.kind(), match.setup().options);
      const Mode* mode = match.kind().find_mode(label.mode);
      // A run that was won stands at the page after its last.
      if (label.status != Status::won || (mode != nullptr && mode->perks != nullptr)) {
        bookmark.level = is_alike ? std::clamp(label.level, 1, levels) : level_like(label, match);
      }
      if (game.is_to_be_continued() && is_alike) bookmark.unfinished = game;
      return bookmark;
    }
    // Its recordings have been pruned.
    if (!cleared.empty()) bookmark.level = cleared.rbegin()->first + 1;
  }
  while (cleared.contains(bookmark.level)) ++bookmark.level;
  if (bookmark.level > levels) bookmark.level = 1;
  return bookmark;
}

}  // namespace broadside
