#include "games/brickout/look/aim_words.h"

#include <utility>

#include "core/text/sentence.h"
#include "core/text/strings.h"

namespace broadside::brickout {

std::vector<std::string> aims_in_words(const Aims& aims) {
  const auto with = [](std::string third) {
    return std::vector{tr("Clear the level"), tr("Lose no life"), std::move(third)};
  };
  switch (aims.third()) {
    case Aims::Third::beat_par:
      return with(tr("Finish within {time}", {{"time", clock_time(ticks_in(aims.par_seconds()))}}));
    case Aims::Third::widen_paddle:
      return with(tr("Finish with a wider paddle"));
    case Aims::Third::keep_two_balls:
      return with(tr("Finish with two balls in play"));
    case Aims::Third::break_wall:
      return with(tr("Break a wall with the energy ball"));
    default:
      return {};
  }
}

std::vector<Aim> aims_for_card(const Aims& aims, const court::Arcade& arcade) {
  const std::array<bool, 3> standing = aims.standing(arcade);
  std::vector<Aim> lines;
  for (std::string& text : aims_in_words(aims)) {
    lines.push_back({std::move(text), standing.at(lines.size())});
  }
  return lines;
}

std::optional<Legend> aim_reminder(const Aims& aims, const court::Arcade& arcade) {
  if (!aims.standing(arcade).back()) return std::nullopt;
  const std::string state = aims.holds_third(arcade) ? tr("yes") : tr("not yet");
  switch (aims.third()) {
    case Aims::Third::beat_par: {
      const int left = aims.par_seconds() - arcade.level_ticks / kTicksPerSecond;
      return Legend{.name = tr("Time for a star:"), .note = clock_time(ticks_in(left))};
    }
    case Aims::Third::widen_paddle:
      return Legend{.name = tr("Wider paddle:"), .note = state};
    case Aims::Third::keep_two_balls:
      return Legend{.name = tr("Two balls:"), .note = state};
    default:
      return Legend{.name = tr("Wall broken:"), .note = state};
  }
}

}  // namespace broadside::brickout
