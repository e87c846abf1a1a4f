#include "profile/place.h"

namespace broadside {

Place place_in(const Match& match, const Games& games, const Profile& profile) {
  const std::map<int, int> cleared = Progress(profile).cleared(match);
  const int levels = match.game().summary().levels;
  Place place;
  if (match.kind().source.is_prose) {
    const std::string digest = digest_of(match.setup().content);
    for (const SavedGame& game : list_saved_games(games, profile)) {
      const RecordingLabel& label = game.label;
      if (label.game != match.kind().name || label.digest != digest || label.is_assisted) continue;
      if (label.status != Status::won) place.level = std::clamp(label.level, 1, levels);
      if (game.is_to_be_continued()) place.unfinished = game;
      return place;
    }
    // Its recordings have been pruned.
    if (!cleared.empty()) place.level = cleared.rbegin()->first + 1;
  }
  while (cleared.contains(place.level)) ++place.level;
  if (place.level > levels) place.level = 1;
  return place;
}

}  // namespace broadside
