// A page as a run's board, with what its perks need to know of each word.
#pragma once

#include <string>
#include <vector>

#include "games/words/content/book.h"
#include "games/words/content/glyphs.h"
#include "run/rules/board.h"

namespace broadside::words {

struct WordFacts {
  std::u32string letters;  // in lower case, without its punctuation; a number has none
  bool is_capitalised = false;
  bool has_pause = false;  // a comma or a full stop follows
  int sentence = 0;        // both count from the top of the page
  int line = 0;
  bool has_rare_letter = false;  // one that few words of the page have

  int length() const { return static_cast<int>(letters.size()); }
  bool has_double_letter() const;
  bool starts_like(const WordFacts& other) const {
    return !letters.empty() && !other.letters.empty() && letters[0] == other.letters[0];
  }
};

struct WordBoard final : run::Board {
  // `number` is the board's. Later ones have more words that take two hits.
  WordBoard(Page laid, const GlyphTable& glyphs, int number, Random random);

  // The share of its words, from 0 to 1, for which `holds(facts)`.
  template <class Holds>
  double share_of(Holds holds) const {
    return static_cast<double>(std::count_if(words.begin(), words.end(), holds)) /
           static_cast<double>(words.size());
  }

  Page page;                     // with its bricks where the board has them
  std::vector<WordFacts> words;  // for each brick
  std::u32string word_to_spell;  // for Spelling bee; empty if none will do
};

// Every board of Word Breaker's runs is one.
inline const WordBoard& as_word_board(const run::Board& board) {
  return static_cast<const WordBoard&>(board);
}

}  // namespace broadside::words
