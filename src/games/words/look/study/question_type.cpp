#include "games/words/look/study/question_type.h"

namespace broadside::words {
namespace {

constexpr double kLargestPrompt = 44;
constexpr double kLargestAnswer = 28;

// A narrow slug has its number on top, and a wide one at its left.
bool has_number_on_top(const Rect& slug) {
  return slug.width < 2.5 * slug.height;
}

}  // namespace

double least_type(const Framing& framing) {
  return std::max(framing.smallest_type, 12.0);
}

Rect number_box(const Rect& slug, const Framing& framing) {
  const double side = 1.3 * std::max(least_type(framing), 14.0);
  const double top = has_number_on_top(slug) ? slug.top + 4 : slug.center().y - side / 2;
  return {slug.left + 5, top, side, side};
}

Rect words_box(const Rect& slug, const Framing& framing) {
  const Rect number = number_box(slug, framing);
  if (has_number_on_top(slug)) {
    return Rect::spanning({slug.left + 6, number.bottom() - 2}, slug.bottom_right() - Vec{6, 12});
  }
  return Rect::spanning({number.right() + 4, slug.top + 1}, slug.bottom_right() - Vec{7, 2});
}

std::optional<QuestionType> set_question(const StudyWords& game, const Framing& framing) {
  const double least = least_type(framing);
  const Rect room = words_box(game.slugs().front().box, framing);
  const auto prompt =
      fit_lettering(game.card().prompt, prompt_box(game.field()), kLargestPrompt, least);
  if (!prompt || game.slugs().front().box.height < 2 * framing.fingertip) return std::nullopt;
  double size = kLargestAnswer;
  for (const std::string& answer : game.turn().answers) {
    const auto alone = fit_lettering(answer, room, size, least);
    if (!alone) return std::nullopt;
    size = alone->size;
  }
  QuestionType type{*prompt, {}};
  for (const std::string& answer : game.turn().answers) {
    type.answers.push_back(fit_lettering(answer, room, size, least).value_or(Lettering{}));
  }
  return type;
}

std::string with_gap_filled(const study::Flashcard& card) {
  const std::size_t gap = card.prompt.find("__");
  if (gap == std::string::npos) return "";
  return std::string(card.prompt)
      .replace(gap, card.prompt.find_first_not_of('_', gap) - gap, card.answer);
}

}  // namespace broadside::words
