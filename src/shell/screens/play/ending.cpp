#include "shell/screens/play/ending.h"

#include <array>
#include <utility>

#include "core/text/sentence.h"
#include "game/alone.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/play/restart.h"
#include "shell/screens/runs/runs.h"
#include "shell/screens/study/decks.h"
#include "shell/screens/voyage/voyage.h"

namespace broadside::shell {
namespace {

// How a finished challenge compares with its sender's result.
std::string challenge_news(const Match& match, std::int64_t to_beat) {
  if (!match.has_kept_its_options()) return tr("Not the sender's options");
  const std::optional<std::int64_t> result = match.result();
  if (result == to_beat) return tr("A draw at {result}", {{"result", to_beat}});
  const bool is_beaten = result && (*result < to_beat) == match.kind().fewest_wins;
  return is_beaten ? tr("You beat {result}!", {{"result", to_beat}})
                   : tr("{result} still stands", {{"result", to_beat}});
}

// It names the table if the player has others, in which a better result may stand.
std::string place_news(const GameKind& kind, const Ranking& ranking) {
  const std::array places{tr("Your best yet!"), tr("Your second best"), tr("Your third best")};
  const std::string& place = places[*ranking.place - 1];
  if (!ranking.has_other_tables) return place;
  const std::string& variant = ranking.score.variant;
  return dotted(
      {variant.empty() ? tr("With the usual settings") : describe_variant(kind, variant), place});
}

bool has_come_home(const Match& match) {
  if (match.game().status() != Status::won || is_played_alone(match.setup())) return false;
  return is_run(match.mode()) ? !match.kind().source.is_prose : !match.look().legs().empty();
}

}  // namespace

bool is_sitting(const Match& match) {
  return &match.mode() == study_mode(match.kind());
}

Ranking Ranking::enter(const Session& session, std::string name, const Profile& profile) {
  Scores scores(profile);
  Ranking ranking{.score = Score::of(session, profile.host.now())};
  ranking.score.name = std::move(name);
  ranking.old_best = scores.best_rival(ranking.score);
  ranking.has_other_tables = scores.has_other_tables(ranking.score);
  if (session.match().result() && !session.assists().is_assisted) {
    ranking.place = scores.enter(ranking.score);
  }
  return ranking;
}

std::string news_of_result(const Session& session, const Ranking& ranking) {
  const Match& match = session.match();
  const std::optional<Challenge>& challenge = match.setup().challenge;
  if (challenge && !session.has_begun()) return describe_challenge(match);
  if (match.is_over() && challenge && challenge->to_beat) {
    return challenge_news(match, *challenge->to_beat);
  }
  if (match.is_over() && is_sitting(match)) return tr("To hand it in, choose Share");
  if (match.is_over() && is_run(match.mode()) && session.assists().is_assisted) {
    return tr("An assisted game earns no best score");
  }
  return ranking.place ? place_news(match.kind(), ranking) : "";
}

// A sitting that came by a link may be of a deck that the player does not have.
void Ending::set_up_next_sitting() const {
  const GameKind& kind = session.match().kind();
  const std::optional<Origin> deck = latest_deck(app, kind);
  if (deck) return set_up_deck(app, kind, *deck);
  restart(app, session, 1, autoplays);
}

Widget Ending::again_button(const Kit& kit) const {
  const Match& match = session.match();
  if (is_sitting(match) && !session.assists().is_assisted) {
    return kit.chief_button(tr("Next sitting"), [*this] { set_up_next_sitting(); });
  }
  const auto start_over = [*this, level = match.setup().level] {
    restart(app, session, level, autoplays);
  };
  return can_retry_level(match) ? kit.button(tr("Start over"), start_over, kStartOverId)
                                : kit.chief_button(tr("Play again"), start_over, kStartOverId);
}

Widget Ending::watch_button(const Kit& kit) const {
  if (!session.has_begun()) return {};
  return kit.button(tr("Watch"), [*this] {
    app.replay(Recording(app.games(), session.recording(app.profile().host)));
  });
}

void Ending::lay_out(ScreenLayout& screen, const Stage& stage, const Hud& hud, HudExtras extras,
                     EndingButtons given) const {
  const Kit& kit = screen.kit();
  const Match& match = session.match();
  const bool ends_a_run = !given.for_a_run.is_empty();
  const bool can_retry = can_retry_level(match);
  Widget again = ends_a_run ? Widget{} : again_button(kit);
  Widget quit = app.device().abilities().can_quit ? kit.button(tr("Quit"), [*this] { app.quit(); })
                                                  : Widget{};
  // A run's last card is too large to leave room for buttons on the field.
  const bool is_on_field = !ends_a_run && ends_on_field(stage, match.look()) &&
                           fits_on_field(screen, stage, again, play_again_button().box) &&
                           fits_on_field(screen, stage, given.menu, kBottomLeftButton) &&
                           fits_on_field(screen, stage, quit, quit_button().box);
  extras.buttons = ends_a_run ? std::move(given.for_a_run) : row_of(8);
  if (can_retry) {
    const auto retry = [*this, level = match.game().summary().level] {
      restart(app, session, level, autoplays);
    };
    extras.buttons.add(kit.chief_button(retry_label(match), retry, kRetryId).growing());
  }
  extras.buttons.add(next_level_button(app, kit, match).growing());
  extras.buttons.add(chart_button(app, kit, match).growing());
  if (!is_on_field) {
    for (Widget* button : {&again, &given.menu, &quit}) {
      extras.buttons.add(std::exchange(*button, {}).growing());
    }
  }
  if (is_on_field && !can_retry && !is_sitting(match)) {
    extras.corner = std::move(given.share);
  } else {
    extras.buttons.add(std::move(given.share).growing());
  }
  extras.buttons.add(watch_button(kit).growing());
  extras.buttons.add(std::move(given.score_name).growing());
  extras.spares_the_view = has_come_home(match);
  lay_out_hud(screen, stage, hud, std::move(extras));
  add_on_field(screen, stage, std::move(again), play_again_button().box);
  add_on_field(screen, stage, std::move(given.menu), kBottomLeftButton);
  add_on_field(screen, stage, std::move(quit), quit_button().box);
}

}  // namespace broadside::shell
