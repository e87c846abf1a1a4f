// Pupils' sittings, played as a person would and recorded.
#pragma once

#include <limits>
#include <set>
#include <string>

#include "replay/session.h"
#include "study/deck.h"

namespace broadside {

struct Pupil {
  std::string name;
  std::set<std::string> misses;  // the prompts that they get wrong once
  std::uint64_t seed = 1;
  int most_answers = std::numeric_limits<int>::max();  // they stop after so many
  bool is_assisted = false;
};

// Six cards.
const study::Deck& kitchen_deck();
// Every card of `deck`, under the title "Kitchen".
Setup sitting_for(const Pupil& pupil, const study::Deck& deck = kitchen_deck());
// Plays on until the pupil stops or the sitting ends.
void answer_as(const Pupil& pupil, Session& session);
// A new sitting, recorded at `path`.
File record_sitting(const Pupil& pupil, const std::string& path,
                    const study::Deck& deck = kitchen_deck());

}  // namespace broadside
