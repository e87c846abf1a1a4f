#include "shell/screens/parts/captions.h"

#include "core/text/strings.h"

namespace broadside::shell {

std::string describe_progress(const GameKind& kind, const std::map<int, int>& cleared, int levels) {
  const std::string word = ascii_lowercase(kind.level_words.name);
  std::string text = counted(levels, word, word + 's');
  if (cleared.empty()) return text;
  int stars = 0;
  for (const auto& level : cleared) stars += level.second;
  text = fmt::format("{} of {}", std::min<int>(cleared.size(), levels), text);
  return stars == 0 ? text + " clear" : text + ", " + counted(stars, "star", "stars");
}

std::string describe_challenge(const Match& match) {
  const std::optional<std::int64_t>& to_beat = match.setup().challenge->to_beat;
  if (!to_beat) return "Challenge";
  const std::string_view unit = match.game().summary().tallies.front().name;
  return fmt::format("Challenge: beat {} {}", with_commas(*to_beat),
                     unit == "score" ? "points" : unit);
}

std::string describe_place(const GameKind& kind, const RecordingLabel& label) {
  std::string title = label.title.empty() ? std::string(kind.title) : label.title;
  if (label.levels == 1) return title;
  return fmt::format("{} {} of {}, {}", kind.level_words.name, label.level, label.levels, title);
}

}  // namespace broadside::shell
