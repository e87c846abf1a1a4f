// What the perks that single out one sort of word share. `Sort` is a test of a word's facts.
#pragma once

#include "games/words/rules/run/word_board.h"
#include "run/perks/marking.h"
#include "run/rules/context.h"

namespace broadside::words {

inline const std::vector<WordFacts>& words_in(const run::Run& run) {
  return as_word_board(*run.board).words;
}

// For Perk::suits: the page has some such words, and not too many to single out.
template <bool (*Sort)(const WordFacts&)>
bool has_some(const run::Board& board) {
  const double share = as_word_board(board).share_of(Sort);
  return share >= 0.04 && share <= 0.6;
}

// For Perk::show.
template <bool (*Sort)(const WordFacts&), run::Sign::Kind kKind = run::Sign::Kind::badge>
void show_words(const run::Run& run, const run::Held& /*held*/, run::Signs& signs) {
  run::mark_bricks(run, kKind, signs, [&](int index) { return Sort(words_in(run)[index]); });
}

}  // namespace broadside::words
