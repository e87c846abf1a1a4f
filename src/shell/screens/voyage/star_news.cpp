#include "shell/screens/voyage/star_news.h"

#include "core/text/sentence.h"
#include "game/alone.h"
#include "profile/results/progress.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/voyage/voyage.h"

namespace broadside::shell {

void StarNews::follow(const Session& session, const Profile& profile) {
  const Match& match = session.match();
  const std::optional<ClearedLevel>& cleared = match.events().cleared();
  if (!cleared) {
    // Nothing happens between the end of one level and the next serve.
    if (!match.events().all().empty()) text_.clear();
    return;
  }
  if (match.look().aims_of(cleared->level).empty()) return;
  if (session.assists().is_assisted) {
    text_ = tr("An assisted game earns no stars");
    return;
  }
  std::map<int, int> stars = Progress(profile).cleared(match);
  int& best = stars[cleared->level];
  best = std::max(best, cleared->stars);
  const std::string result =
      tr_count("Level {number} earned {count} star", "Level {number} earned {count} stars",
               cleared->stars, {{"number", cleared->level}});
  // The last card of a level that is played alone shows its stars itself.
  const bool is_alone = is_played_alone(match.setup());
  const bool has_total = is_alone || match.game().summary().levels > 1;
  text_ = dotted({is_alone ? "" : result, has_total ? describe_stars(match, stars) : ""});
}

std::string StarNews::text(const Match& match) const {
  return match.game().status() == Status::playing ? "" : text_;
}

}  // namespace broadside::shell
