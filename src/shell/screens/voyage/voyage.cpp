#include "shell/screens/voyage/voyage.h"

#include <utility>

#include "core/text/sentence.h"
#include "game/alone.h"

namespace broadside::shell {
namespace {

// The one that is being played, or the next if that has been cleared.
int level_ahead(const Match& match) {
  const Summary summary = match.game().summary();
  return std::min(summary.level + (summary.remaining == 0 ? 1 : 0), summary.levels);
}

}  // namespace

void play_from_level(App& app, const Match& match, int level, bool is_alone) {
  Setup setup{.mode = match.setup().mode,
              .seed = app.device().fresh_seed(),
              .level = level,
              .options = match.setup().options,
              .content = match.setup().content};
  setup.options[std::string(kAloneOption)] = is_alone ? "on" : "off";
  app.play(Session(match.kind(), std::move(setup)));
}

Widget chart_button(App& app, const Kit& kit, const Match& match) {
  if (match.look().legs().empty()) return {};
  return kit.button(tr("Chart"), [&app, &match] {
    Setup setup = match.setup();
    setup.level = level_ahead(match);
    const auto play_on = [&app, &match](int level) { play_from_level(app, match, level, false); };
    app.push(chart_screen(app, match.kind(), setup, play_on));
  });
}

Widget next_level_button(App& app, const Kit& kit, const Match& match) {
  if (!is_played_alone(match.setup()) || level_ahead(match) == match.setup().level) return {};
  return kit.button(tr("Next level"),
                    [&app, &match] { play_from_level(app, match, level_ahead(match), true); });
}

std::string describe_stars(const Match& match, const std::map<int, int>& cleared) {
  int earned = 0;
  for (const auto& level : cleared) earned += level.second;
  std::int64_t all = 0;
  for (int level = match.game().summary().levels; level > 0; --level) {
    all += std::ssize(match.look().aims_of(level));
  }
  return tr_count("{number} of {count} star", "{number} of {count} stars", all,
                  {{"number", earned}});
}

}  // namespace broadside::shell
