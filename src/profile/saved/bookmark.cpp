#include "profile/saved/bookmark.h"

#include <algorithm>
#include <set>

#include "core/text/strings.h"
#include "game/daily.h"
#include "profile/results/round.h"

namespace broadside {
namespace {

// Null unless `label` is of the player's own game on a text.
const Mode* mode_in_a_book(const GameKind& kind, const RecordingLabel& label) {
  if (!kind.source.is_prose || label.game != kind.name || label.is_assisted) return nullptr;
  const Mode* mode = kind.find_mode(label.mode);
  return mode != nullptr && !mode->source ? mode : nullptr;
}

bool is_turn_of_a_round(const SavedGame& game, const GameKind& kind, const Profile& profile) {
  const std::optional<Round> round = load_round(kind, profile);
  return round && std::any_of(round->turns.begin(), round->turns.end(), [&](const Turn& turn) {
           return turn.recording == file_name(game.path);
         });
}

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

std::vector<SavedGame> list_games_to_continue(const Games& games, const Profile& profile) {
  std::vector<SavedGame> offered;
  std::set<std::string> books;
  // Only the latest round is stored, so any game that ended before it may have been a turn too.
  bool may_be_a_turn = false;
  for (const SavedGame& game : list_saved_games(games, profile)) {
    const RecordingLabel& label = game.label;
    const GameKind* kind = find_game(games, label.game);
    const Mode* mode = kind != nullptr ? mode_in_a_book(*kind, label) : nullptr;
    const bool is_latest = mode != nullptr && books.insert(label.digest).second;
    bool is_offered = game.is_to_be_continued();
    // A run is more than a place in its text: it is never hidden, and once lost it is over.
    if (mode != nullptr && mode->perks == nullptr) {
      if (is_latest && !is_offered) {
        may_be_a_turn = may_be_a_turn || is_turn_of_a_round(game, *kind, profile);
        is_offered = !may_be_a_turn && label.status != Status::won && label.level > 1;
      }
      is_offered = is_offered && is_latest;
    }
    if (is_offered) offered.push_back(game);
  }
  std::stable_partition(offered.begin(), offered.end(),
                        [](const SavedGame& game) { return !game.label.is_assisted; });
  return offered;
}

std::optional<SavedGame> latest_game_in_a_book(const GameKind& kind, const Games& games,
                                               const Profile& profile) {
  if (!kind.source.is_prose) return std::nullopt;
  for (const SavedGame& game : list_saved_games(games, profile)) {
    const Mode* mode = mode_in_a_book(kind, game.label);
    if (mode == nullptr || is_daily_run(game.label.options)) continue;
    if (game.label.status == Status::won && mode->perks == nullptr) break;
    return game;
  }
  return std::nullopt;
}

}  // namespace broadside
