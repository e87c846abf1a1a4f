#include "shell/screens/play/restart.h"

#include <utility>

#include "core/text/sentence.h"
#include "game/daily.h"
#include "profile/results/unlocks.h"
#include "profile/saved/saved_games.h"
#include "shell/screens/play/edited_file.h"
#include "shell/screens/runs/runs.h"

namespace broadside::shell {
namespace {

void play_instead(App& app, const Session& session, Setup setup, bool autoplays) {
  const GameKind& kind = session.match().kind();
  const auto play = [&app, &session, &kind, autoplays](Setup latest) {
    Session next(kind, std::move(latest));
    give_up(session, app.profile());
    app.play(std::move(next), {.autoplays = autoplays});
  };
  catch_up_with_file(app, kind, std::move(setup), play);
}

}  // namespace

bool can_retry_level(const Match& match) {
  return !match.setup().challenge && !is_run(match.mode()) &&
         match.game().status() != Status::won &&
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
    if (!match.kind().fewest_wins && !is_daily_run(setup.options))
      setup.seed = app.device().fresh_seed();
  }
  play_instead(app, session, std::move(setup), autoplays);
}

void run_again(App& app, const Session& session, Repeat repeat, bool autoplays) {
  const Match& match = session.match();
  Setup setup = match.setup();
  if (repeat == Repeat::new_seed) {
    const bool was_daily = is_daily_run(setup.options);
    std::string& pool = setup.options[std::string(kPerksOption)];
    // Any other pool was asked for on the command line.
    if (setup.challenge || was_daily || pool.starts_with(kStarterPerks)) {
      pool = Unlocks(app.profile()).pool(match.mode());
    }
    setup.challenge.reset();
    setup.rules_version = match.mode().rules_version;
    setup.level = match.game().place().level;
    setup.seed = app.device().fresh_seed();
  }
  play_instead(app, session, std::move(setup), autoplays);
}

}  // namespace broadside::shell
