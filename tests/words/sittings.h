// Playing sittings in tests.
#pragma once

#include <gtest/gtest.h>

#include "games/words/rules/study/study_rules.h"
#include "support/matches.h"

namespace broadside::words {

using StudyPhase = StudyWords::Phase;

inline Setup setup_of_sitting(const study::Sitting& sitting, Options options = {},
                              std::uint64_t seed = 1) {
  return {.mode = "study",
          .seed = seed,
          .options = std::move(options),
          .content = {.text = std::make_shared<const std::string>(study::write_sitting(sitting))}};
}

// Card 3 asks "q3", and its answer is "a3".
inline study::Sitting numbered_sitting(int cards) {
  study::Sitting sitting;
  for (int card = 0; card < cards; ++card) {
    const std::string number = std::to_string(card);
    sitting.questions.push_back({{"q" + number, "a" + number}, {"x", "y", "z"}});
  }
  return sitting;
}

inline const StudyWords& study_in(const Match& match) {
  return dynamic_cast<const StudyWords&>(match.game());
}

inline void wait_for_phase(Match& match, StudyPhase phase) {
  for (int left = ticks_in(30); left > 0 && study_in(match).phase() != phase; --left) {
    hold(match, {});
  }
  ASSERT_EQ(study_in(match).phase(), phase);
}

// Plays on until the ball has landed.
inline void give_answer(Match& match, bool is_right) {
  if (study_in(match).phase() == StudyPhase::correcting) hold(match, {.action = true}, ticks_in(1));
  wait_for_phase(match, StudyPhase::asking);
  const Turn& turn = study_in(match).turn();
  const auto choice = (turn.right + (is_right ? 0 : 1)) % turn.answers.size();
  match.step({.typed = static_cast<char>('1' + choice)});
  hold(match, {}, StudyWords::kFlightTicks);
}

}  // namespace broadside::words
