#include "shell/screens/together/turns.h"

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/together/names.h"

namespace broadside::shell {

std::string name_of(const Player& player) {
  return player.number ? unnamed_player(*player.number - 1) : player.name;
}

std::string describe_turn(const Player& player) {
  return tr("{name}'s turn", {{"name", isolated(name_of(player))}});
}

std::string describe_round(const Round& round) {
  const std::optional<int> next = round.next_player();
  if (!next) return tr("The final table");
  return dotted(
      {describe_turn(round.turns[*next].player),
       tr("{number} of {count}", {{"number", *next + 1}, {"count", std::ssize(round.turns)}})});
}

std::string describe_turn_length(const GameKind& kind, int levels) {
  if (levels == Round::kWholeGame) return tr("The whole game");
  return kind.level_words.count.with(levels);
}

std::optional<Round> round_to_continue(App& app, const GameKind& kind,
                                       const std::optional<SavedGame>& latest) {
  std::optional<Round> round = load_round(kind, app.profile());
  if (!round || round->is_closed) return std::nullopt;
  if (!latest || round->player_recorded_at(latest->path)) return round;
  const std::int64_t changed = app.profile().storage.info(round_path(kind, app.profile())).changed;
  return changed >= latest->info.changed ? round : std::nullopt;
}

void change_round(App& app, const GameKind& kind, Round& round,
                  const std::function<void()>& change) {
  if (const std::optional<Round> stored = load_round(kind, app.profile())) round.catch_up(*stored);
  change();
  store_round(round, kind, app.profile());
}

}  // namespace broadside::shell
