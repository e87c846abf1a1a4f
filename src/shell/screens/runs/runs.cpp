#include "shell/screens/runs/runs.h"

#include "core/text/date.h"
#include "core/text/sentence.h"
#include "game/find_content.h"
#include "profile/saved_games.h"
#include "profile/unlocks.h"
#include "shell/screens/screens.h"

namespace broadside::shell {

bool is_daily_run(const Options& options) {
  const auto pool = options.find(kPerksOption);
  return pool != options.end() && pool->second == kDailyPerks;
}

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

int count_unlocked(App& app, const Mode& mode) {
  if (mode.perks == nullptr) return 0;
  const Unlocks unlocks(app.profile());
  int unlocked = 0;
  for (const PerkInfo& perk : mode.perks()) unlocked += unlocks.has(perk) ? 1 : 0;
  return unlocked;
}

Widget run_links(App& app, const Kit& kit, const Match& match, int unlocked) {
  const Mode& run = match.mode();
  if (run.perks == nullptr) return {};
  const auto daily = [&app, &kind = match.kind(), options = match.setup().options] {
    play_daily_run(app, kind, options);
  };
  return column_of(
      8,
      kit.link(tr("Daily run"),
               tr("Play {date}", {{"date", date_text(utc_date(app.profile().host.now()))}}), daily),
      kit.link(tr("Perks"), tr("{count} unlocked", {{"count", unlocked}}),
               [&app, &run] { app.push(perks_screen(app, run)); }));
}

Legend legend_of(const PerkInfo& perk) {
  return {.name = tr(perk.title),
          .note = perk.help.front(),
          .badge = PerkBadge{perk.icon, colour_of(perk.family)}};
}

}  // namespace broadside::shell
