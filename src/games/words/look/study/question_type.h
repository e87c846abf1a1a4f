// A question set in type for the field, if the field can hold it at a size that can be read.
#pragma once

#include "draw/view.h"
#include "games/words/look/study/lettering.h"
#include "games/words/rules/study/study_rules.h"

namespace broadside::words {

struct QuestionType {
  Lettering prompt;
  std::vector<Lettering> answers;  // all of one size
};

// Never below this, however large the screen.
double least_type(const Framing& framing);

// The parts of a slug that hold its number and its words.
Rect number_box(const Rect& slug, const Framing& framing);
Rect words_box(const Rect& slug, const Framing& framing);

// Nothing if the words or the slugs would be too small. A card then asks the question.
std::optional<QuestionType> set_question(const StudyWords& game, const Framing& framing);

// The prompt with its answer in the gap; empty if it has no gap.
std::string with_gap_filled(const study::Flashcard& card);

}  // namespace broadside::words
