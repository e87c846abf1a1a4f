#include "shell/screens/runs/runs.h"

#include <algorithm>

#include "core/text/date.h"
#include "core/text/sentence.h"
#include "game/daily.h"
#include "game/find_content.h"
#include "profile/results/scores.h"
#include "profile/results/unlocks.h"
#include "profile/saved/saved_games.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr std::string_view kOnePlayer = "1";

}  // namespace

void play_daily_run(App& app, const GameKind& kind, const Options& options) {
  const Mode& run = *kind.run_mode();
  Host& host = app.profile().host;
  Setup setup{.mode = std::string(run.name),
              .seed = static_cast<std::uint64_t>(utc_date(host.now())),
              .options = options};
  for (const SavedGame& game : list_unfinished_games(app.games(), app.profile())) {
    const RecordingLabel& label = game.label;
    if (label.game == kind.name && label.seed == setup.seed && is_daily_run(label.options)) {
      return continue_game(app, game.path);
    }
  }
  setup.content = default_content(kind, run.name, setup.seed, host);
  for (const Option& option : run.options) {
    if (option.shapes_content) setup.options.erase(std::string(option.name));
  }
  setup.options[std::string(kPerksOption)] = kDailyPerks;
  app.play(Session(kind, std::move(setup)));
}

RunSetUp::RunSetUp(App& app, const GameKind& kind)
    : app_(app), kind_(kind), today_(utc_date(app.profile().host.now())) {
  const Mode& run = *kind.run_mode();
  const Unlocks unlocks(app.profile());
  pool_ = unlocks.pool(run);
  for (const PerkInfo& perk : run.perks()) unlocked_ += unlocks.has(perk) ? 1 : 0;
  for (const Score& score : Scores(app.profile()).all()) {
    if (score.key.game != kind.name || !score.variant.starts_with(daily_variant(today_))) continue;
    // A variant does not name an option that has its usual value.
    const std::string_view players = value_in_variant(score.variant, kPlayersOption);
    std::int64_t& best = best_today_[std::string(players.empty() ? kOnePlayer : players)];
    best = std::max(best, score.result);
  }
}

Widget RunSetUp::links(const Kit& kit, const Options& options) const {
  const int today = utc_date(app_.profile().host.now());
  const auto players = options.find(kPlayersOption);
  const auto best =
      best_today_.find(players != options.end() ? players->second : std::string(kOnePlayer));
  const std::string daily = best != best_today_.end() && today == today_
                                ? tr("Today's best: {points}", {{"points", best->second}})
                                : tr("Play {date}", {{"date", tr_date(today)}});
  return column_of(
      8,
      kit.link(tr("Daily run"), daily,
               [&app = app_, &kind = kind_, options] { play_daily_run(app, kind, options); }),
      kit.link(tr("Perks"), tr("{count} unlocked", {{"count", unlocked_}}),
               [&app = app_, &run = *kind_.run_mode()] { app.push(perks_screen(app, run)); }));
}

Legend legend_of(const PerkInfo& perk) {
  return {.name = tr(perk.title),
          .note = perk.help.front(),
          .badge = PerkBadge{perk.icon, colour_of(perk.family)}};
}

}  // namespace broadside::shell
