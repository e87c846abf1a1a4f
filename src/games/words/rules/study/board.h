// Where a question stands on the field: its prompt, its answers, and the wall under them.
// Nothing here depends on which answer is right.
#pragma once

#include <string>
#include <vector>

#include "games/words/rules/field.h"

namespace broadside::words {

// Below this, a click fires at the answer that is aimed at.
inline constexpr double kBoardBottom = 420;

struct AnswerSlug {
  Rect box;
  // Where the ball lands. No two marks have the same x, and the paddle aims at the nearest.
  Vec mark;
};

Rect prompt_box(const Field& field);
Rect wall_box(const Field& field);
// Long answers get wider slugs.
std::vector<AnswerSlug> lay_answers(const Field& field, const std::vector<std::string>& answers);

// The slug that a paddle at `x` aims at.
int slug_over(const std::vector<AnswerSlug>& slugs, double x);
// The nearest slug above `from` if `lift` is -1, and below it if 1; `from` if there is none.
int slug_toward(const std::vector<AnswerSlug>& slugs, int from, int lift);

}  // namespace broadside::words
