#include "shell/screens/play/restart.h"

#include "core/text/sentence.h"
#include "profile/saved_games.h"

namespace broadside::shell {

bool can_retry_level(const Match& match) {
  return !match.setup().challenge && match.game().status() != Status::won &&
         match.game().summary().level != match.setup().level;
}

std::string retry_label(const Match& match) {
  return tr(match.kind().level_words.retry, {{"number", match.game().summary().level}});
}

void restart(App& app, const Session& session, int level, bool autoplays) {
  const Match& match = session.match();
  Setup setup = match.setup();
  if (!setup.challenge) {
    setup = match.setup_again();
    setup.rules_version = match.mode().rules_version;
    setup.level = level;
    // Where the seed lays out the puzzle itself, trying again means the same one.
    if (!match.kind().fewest_wins) setup.seed = app.device().fresh_seed();
  }
  Session next(match.kind(), std::move(setup));
  give_up(session, app.profile());
  app.play(std::move(next), {.autoplays = autoplays});
}

}  // namespace broadside::shell
