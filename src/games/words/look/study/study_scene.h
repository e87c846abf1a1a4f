// Draws a sitting in the print shop: the prompt on the sheet, the answers as slugs, and the wall.
#pragma once

#include "draw/view.h"
#include "games/words/rules/study/study_rules.h"

namespace broadside::words {

void draw_study(DisplayList& list, const View& view, const StudyWords& game);

}  // namespace broadside::words
