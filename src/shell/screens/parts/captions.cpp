#include "shell/screens/parts/captions.h"

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "game/alone.h"
#include "game/daily.h"

namespace broadside::shell {
namespace {

// From "2026-12-25".
std::string describe_day(const std::string& stored) {
  std::string digits = stored;
  std::erase(digits, '-');
  const std::optional<int> day = parse_whole<int>(digits);
  return day && digits.size() == 8 ? tr_date(*day) : stored;
}

// One part of a stored variant, such as "players 2" or "from level 3".
std::string describe_variant_part(const GameKind& kind, std::string_view part) {
  std::string_view rest = part;
  const std::string_view first = take_until(rest, ' ');
  const std::string value = printable(rest, 40);
  if (first == "daily") return tr("The daily run of {date}", {{"date", describe_day(value)}});
  if (first == "speed")
    return tr("At {speed}× speed", {{"speed", tr_decimal(std::atof(value.c_str()))}});
  if (first == "seed") return tr("Seed {seed}", {{"seed", value}});
  if (part == "one level") return tr("Played alone");
  if (first == "from") {
    const std::string number = printable(part.substr(part.rfind(' ') + 1), 12);
    return tr("Start: {level}", {{"level", tr(kind.level_words.numbered, {{"number", number}})}});
  }
  if (const std::optional<int> count = parse_whole<int>(first)) {
    if (rest == "card" || rest == "cards") return tr_count("{count} card", "{count} cards", *count);
    if (rest == "life" || rest == "lives") return tr_count("{count} life", "{count} lives", *count);
  }
  for (const Mode& mode : kind.modes) {
    for (const Option& option : mode.options) {
      if (option.name != first || option.label.empty()) continue;
      return tr("{option}: {value}", {{"option", tr(option.label)}, {"value", as_words(value)}});
    }
  }
  return as_words(printable(part, 60));
}

}  // namespace

std::string describe_title(const std::string& title) {
  constexpr std::string_view kDaily = "Daily 2";
  if (!title.starts_with(kDaily)) return tr_title(title);
  return tr("Daily {date}", {{"date", describe_day(title.substr(kDaily.size() - 1))}});
}

std::string describe_variant(const GameKind& kind, std::string_view variant) {
  std::string all;
  while (!variant.empty()) {
    all = dotted({all, describe_variant_part(kind, trimmed(take_until(variant, ',')))});
  }
  return all;
}

std::string_view value_in_variant(std::string_view variant, std::string_view option) {
  while (!variant.empty()) {
    std::string_view part = trimmed(take_until(variant, ','));
    if (take_until(part, ' ') == option) return part;
  }
  return {};
}

std::string describe_progress(const GameKind& kind, const std::map<int, int>& cleared, int levels) {
  const LevelWords& words = kind.level_words;
  if (cleared.empty()) return words.count.with(levels);
  int stars = 0;
  for (const auto& level : cleared) stars += level.second;
  const int count = std::min(static_cast<int>(cleared.size()), levels);
  return dotted({tr(words.cleared, {{"cleared", count}, {"count", levels}}),
                 stars == 0 ? "" : tr_count("{count} star", "{count} stars", stars)});
}

std::string describe_result(const GameKind& kind, std::int64_t result) {
  return kind.is_pointed_at ? tr_count("{count} click", "{count} clicks", result)
                            : tr_count("{count} point", "{count} points", result);
}

std::string describe_challenge(const Match& match) {
  const std::optional<std::int64_t>& to_beat = match.setup().challenge->to_beat;
  if (!to_beat) return tr("Challenge");
  return tr("Challenge: beat {result}", {{"result", describe_result(match.kind(), *to_beat)}});
}

std::string describe_place(const GameKind& kind, const RecordingLabel& label) {
  std::string title = label.title.empty() ? tr(kind.title) : isolated(describe_title(label.title));
  if (label.options.contains(kPerksOption)) {
    return dotted({is_daily_run(label.options) ? tr("Daily run") : tr("Run"),
                   kind.source.is_prose ? "" : tr("Board {number}", {{"number", label.level}}),
                   title});
  }
  if (is_played_alone({.options = label.options}))
    return dotted({tr("Level {number} alone", {{"number", label.level}}), title});
  if (label.levels == 1) return title;
  return dotted(
      {tr(kind.level_words.among, {{"number", label.level}, {"count", label.levels}}), title});
}

std::string describe_controls(const GameKind& kind, const Hand& hand) {
  if (kind.is_pointed_at) {
    return hand.pick(
        tr("Click, or aim with the arrow keys and press {action}.", {{"action", hand.action}}),
        tr("Tap to shoot. A tap close to the mark counts."),
        tr("Aim with the stick, and press A."));
  }
  return hand.pick(
      tr("Steer with the mouse, or {left} and {right}. Click or press {action} to serve.",
         {{"left", hand.left}, {"right", hand.right}, {"action", hand.action}}),
      tr("Drag anywhere to steer, and tap to serve."),
      tr("Steer with the stick, and press A to serve."));
}

std::string as_words(std::string name) {
  std::replace(name.begin(), name.end(), '-', ' ');
  return tr_in("choice", ascii_uppercase(name.substr(0, 1)) +
                             name.substr(std::min<std::size_t>(1, name.size())));
}

std::string dotted(std::initializer_list<std::string> facts) {
  std::string line;
  for (const std::string& fact : facts) {
    if (!fact.empty()) line += (line.empty() ? "" : " · ") + fact;
  }
  return line;
}

}  // namespace broadside::shell
