#include "shell/screens/preview.h"

#include "engine/strings.h"

namespace broadside::shell {

void Preview::advance(double seconds) {
  if (match_.is_over()) {
    stage_.linger(seconds);
    if (stage_.is_moving(match_)) return;
    Setup setup = match_.setup();
    ++setup.seed;
    match_ = Match(match_.kind(), std::move(setup));
    stage_.clear();
  }
  for (int ticks = clock_.ticks_for(seconds, 1); ticks > 0 && !match_.is_over(); --ticks) {
    match_.step(match_.game().autoplay());
    stage_.watch(match_);
  }
}

void Preview::draw(DisplayList& list, const Rect& box, const Settings& settings) {
  full_size_.clear();
  stage_.draw(full_size_, match_, settings, {.blend = clock_.blend()});
  list.add_scaled(full_size_, box.width / kField.width, box.top_left(), box);
}

std::string describe_progress(const GameKind& kind, const std::map<int, int>& cleared, int levels) {
  const std::string word = ascii_lowercase(kind.level_word);
  std::string text = counted(levels, word, word + 's');
  if (cleared.empty()) return text;
  int stars = 0;
  for (const auto& level : cleared) stars += level.second;
  text = fmt::format("{} of {}", std::min<int>(cleared.size(), levels), text);
  return stars == 0 ? text + " clear" : text + ", " + counted(stars, "star", "stars");
}

std::string describe_place(const GameKind& kind, const RecordingLabel& label) {
  std::string title = label.title.empty() ? std::string(kind.title) : label.title;
  if (label.levels == 1) return title;
  return fmt::format("{} {} of {}, {}", kind.level_word, label.level, label.levels, title);
}

}  // namespace broadside::shell
