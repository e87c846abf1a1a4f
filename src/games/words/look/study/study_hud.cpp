#include "games/words/look/study/study_hud.h"

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "court/look/hints.h"
#include "games/words/look/study/question_type.h"
#include "study/likeness.h"

namespace broadside::words {
namespace {

// Hints on the controls show until so many answers have been given.
constexpr int kHintedAnswers = 3;
// In letters. A longer prompt is set on a card as plain text.
constexpr int kLongestHeading = 40;

std::string pair_of(const study::Flashcard& card) {
  return tr("{prompt} — {answer}",
            {{"prompt", isolated(card.prompt)}, {"answer", isolated(card.answer)}});
}

std::string how_to_answer(const StudyWords& game, const Hand& hand) {
  return hand.pick(tr("Click it, press 1 to {count}, or aim with the arrows and press {key}.",
                      {{"count", std::ssize(game.slugs())}, {"key", hand.action}}),
                   tr("Tap it, and the ball will find it."),
                   tr("Aim with the stick, and press A."));
}

std::string how_to_go_on(const Hand& hand) {
  return hand.pick(tr("Press {key}, or click, to go on.", {{"key", hand.action}}),
                   tr("Tap to go on."), tr("Press A to go on."));
}

std::optional<Legend> study_tip(const StudyWords& game, const Hand& hand) {
  const bool is_new = std::ssize(game.attempts()) < kHintedAnswers;
  if (game.phase() == StudyWords::Phase::correcting) {
    return Legend{"", tr("This card will come back"), how_to_go_on(hand), true};
  }
  if (game.phase() == StudyWords::Phase::bursting && is_new) {
    return Legend{"", tr("Break all you can"), court::how_to_steer(hand)};
  }
  if (!game.is_unanswered()) return std::nullopt;
  if (is_new) return Legend{"", tr("Pick the answer"), how_to_answer(game, hand)};
  if (game.turn().is_repeat) return Legend{"", tr("Once more"), tr("You missed this one earlier.")};
  return std::nullopt;
}

std::vector<Spoken> spoken_question(const StudyWords& game) {
  const Rect head = prompt_box(game.field());
  const NamedValue pair{"pair", pair_of(game.card())};
  switch (game.phase()) {
    case StudyWords::Phase::bursting:
      return {{tr("Right: {pair}", {pair}), head}};
    case StudyWords::Phase::correcting:
      return {{tr("Wrong. The right pair is {pair}", {pair}), head},
              {tr("Go on"), go_on_box(game.field()), true}};
    default:
      break;
  }
  std::vector<Spoken> spoken{{game.card().prompt, head}};
  if (game.phase() != StudyWords::Phase::asking) return spoken;
  for (std::size_t index = 0; index < game.slugs().size(); ++index) {
    spoken.push_back({game.turn().answers[index], game.slugs()[index].box, true});
  }
  return spoken;
}

// For a question that the field cannot hold.
Card question_card(const StudyWords& game, const Hand& hand) {
  Card card{.top = 0};
  const std::string& prompt = game.card().prompt;
  if (game.phase() == StudyWords::Phase::correcting) {
    card.heading = tr("The answer is {answer}", {{"answer", isolated(game.card().answer)}});
    card.detail = prompt;
    card.hint = how_to_go_on(hand);
    card.buttons.push_back({tr("Go on"), go_on_box(game.field()), true});
    return card;
  }
  (study::length_of(prompt) > kLongestHeading ? card.detail : card.heading) = prompt;
  for (int index = 0; index < std::ssize(game.slugs()); ++index) {
    const std::string label =
        tr("{number}. {answer}",
           {{"number", index + 1}, {"answer", isolated(game.turn().answers[index])}});
    card.buttons.push_back({label, game.slugs()[index].box, game.aimed() == index});
  }
  if (std::ssize(game.attempts()) < kHintedAnswers) card.hint = how_to_answer(game, hand);
  return card;
}

Card last_card(const StudyWords& game, std::optional<std::int64_t> best) {
  const std::vector<study::Question>& questions = game.sitting().questions;
  const std::vector<int> missed = game.drill().missed();
  Card card{
      .heading = missed.empty() ? tr("A clean proof") : tr("Every card is done"),
      .detail = tr_count("{right} of {count} card right the first time.",
                         "{right} of {count} cards right the first time.", std::ssize(questions),
                         {{"right", std::ssize(questions) - std::ssize(missed)}}),
      .figures = court::final_figures(game.court(), best),
      .top = wall_box(game.field()).top};
  card.figures.push_back({tr("Best streak"), tr_number(game.drill().best_streak())});
  if (missed.empty()) return card;
  card.passage = tr("To look at again:");
  for (const int index : missed) card.passage.append("\n").append(pair_of(questions[index].card));
  return card;
}

}  // namespace

Rect go_on_box(const Field& field) {
  return Rect::spanning({field.walls.left, kBoardBottom}, field.walls.bottom_right());
}

Hud study_hud(const StudyWords& game, const Framing& framing, const Hand& hand,
              std::optional<std::int64_t> best) {
  const int cards = static_cast<int>(game.sitting().questions.size());
  // An answer in flight is not yet counted, which would tell how it lands.
  const bool is_pending =
      game.phase() == StudyWords::Phase::flying && game.attempts().back().is_right;
  const int done = cards - game.drill().remaining() - (is_pending ? 1 : 0);
  Hud hud{.figures = {{tr("Cards"), court::place_among(done, cards)},
                      court::score_figure(game.court()),
                      {tr("Streak"), tr_number(game.shown_streak())}},
          .title = tr_title(game.title())};
  if (game.status() == Status::won) {
    hud.card = last_card(game, best);
  } else if (game.status() == Status::ready && !set_question(game, framing)) {
    hud.card = question_card(game, hand);
  } else {
    hud.tip = study_tip(game, hand);
    hud.spoken = spoken_question(game);
  }
  return hud;
}

}  // namespace broadside::words
