// What a sitting says around the field, and to a screen reader.
#pragma once

#include "draw/hud.h"
#include "games/words/rules/study/study_rules.h"

namespace broadside::words {

// A click anywhere goes on after a wrong answer. This is where a button for it stands.
Rect go_on_box(const Field& field);

Hud study_hud(const StudyWords& game, const Framing& framing, const Hand& hand,
              std::optional<std::int64_t> best);

}  // namespace broadside::words
