#include "support/pupils.h"

#include <numeric>

#include "core/text/strings.h"
#include "study/sitting.h"
#include "support/test_app.h"

namespace broadside {

const study::Deck& kitchen_deck() {
  static const study::Deck deck{{"knife", "Messer"}, {"fork", "Gabel"}, {"spoon", "Löffel"},
                                {"plate", "Teller"}, {"cup", "Tasse"},  {"key", "Schlüssel"}};
  return deck;
}

Setup sitting_for(const Pupil& pupil, const study::Deck& deck) {
  std::vector<int> all(deck.size());
  std::iota(all.begin(), all.end(), 0);
  study::Sitting sitting = study::deal(deck, all, pupil.seed);
  sitting.pupil = pupil.name;
  return {.mode = "study",
          .seed = pupil.seed,
          .options = {{"burst", "short"}},
          .content = {"Kitchen", std::make_shared<const std::string>(write_sitting(sitting))}};
}

void answer_as(const Pupil& pupil, Session& session) {
  const Game& game = session.match().game();
  const auto& quiz = dynamic_cast<const study::Quiz&>(game);
  const auto first_wrong_choice = [&](const Offer& offer) {
    for (const study::Question& question : quiz.sitting().questions) {
      if (question.card.prompt != offer.prompt) continue;
      return offer.choices[offer.choices[0].label == question.card.answer ? 1 : 0].input;
    }
    throw Error("\"{}\" is not in the sitting", offer.prompt);
  };
  std::set<std::string> misses = pupil.misses;
  while (!session.match().is_over() && std::ssize(quiz.attempts()) < pupil.most_answers) {
    const Offer offer = game.offer();
    const bool misses_it = !offer.choices.empty() && misses.contains(offer.prompt);
    const std::size_t answered = quiz.attempts().size();
    session.step(misses_it ? first_wrong_choice(offer) : game.autoplay());
    if (quiz.attempts().size() > answered) misses.erase(offer.prompt);
  }
}

File record_sitting(const Pupil& pupil, const std::string& path, const study::Deck& deck) {
  desktop::Disk disk;
  Session session(game_named("words"), sitting_for(pupil, deck));
  session.record_to(disk, path);
  if (pupil.is_assisted) session.mark_assisted();
  answer_as(pupil, session);
  return session.recording(disk);
}

}  // namespace broadside
