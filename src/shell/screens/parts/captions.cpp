#include "shell/screens/parts/captions.h"

#include "core/text/sentence.h"
#include "core/text/strings.h"

namespace broadside::shell {

std::string describe_progress(const GameKind& kind, const std::map<int, int>& cleared, int levels) {
  const LevelWords& words = kind.level_words;
  if (cleared.empty()) return tr_count(words.one, words.many, levels);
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
  std::string title = label.title.empty() ? tr(kind.title) : isolated(label.title);
  const auto has = [&](std::string_view option, std::string_view value) {
    const auto found = label.options.find(option);
    return found != label.options.end() && found->second == value;
  };
  if (label.options.contains(kPerksOption)) {
    return dotted({has(kPerksOption, kDailyPerks) ? tr("Daily run") : tr("Run"),
                   kind.source.is_prose ? "" : tr("Board {number}", {{"number", label.level}}),
                   title});
  }
  if (has(kAloneOption, "on"))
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

std::vector<Chapter> chapters_of(const Match& match) {
  std::vector<Chapter> chapters = match.look().chapters();
  if (!chapters.empty() && chapters.front().first_level > 1) {
    chapters.insert(chapters.begin(), {tr("Opening pages")});
  }
  return chapters;
}

int chapter_holding(int level, const std::vector<Chapter>& chapters) {
  const auto has_begun = [level](const Chapter& chapter) { return chapter.first_level <= level; };
  return static_cast<int>(std::partition_point(chapters.begin(), chapters.end(), has_begun) -
                          chapters.begin()) -
         1;
}

std::string as_words(std::string name) {
  std::replace(name.begin(), name.end(), '-', ' ');
  return tr(ascii_uppercase(name.substr(0, 1)) +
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
