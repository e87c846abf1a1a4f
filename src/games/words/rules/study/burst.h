// The brick-breaking that a right answer sets off. It is arcade play against the clock, with no
// life at stake.
#pragma once

#include "court/rules/arcade/arcade.h"
#include "games/words/rules/field.h"
#include "games/words/rules/study/drill.h"

namespace broadside::words {

inline constexpr std::string_view kBurstOption = "burst";
// A streak beyond this earns no more.
inline constexpr int kTopStreak = 8;

court::Arcade arcade_for_study(const Field& field, std::uint64_t seed);

// Blank, so that it gives no answer away. The longer the `streak` that it would make, the more of
// its bricks explode.
std::vector<court::Brick> lay_study_wall(const Field& field, const Turn& turn, int streak,
                                         Random random);
// Puts the card's words on the bricks that have room for them.
void write_on_wall(std::vector<court::Brick>& bricks, const study::Flashcard& card);

int burst_ticks(int streak, bool is_short);

// Blows a hole in the wall at `at`, and lets the balls loose in it.
void begin_burst(court::Arcade& arcade, Vec at, int streak, Events& events);
// Returns whether a brick is left.
bool step_burst(court::Arcade& arcade, const Input& input, Events& events);

}  // namespace broadside::words
