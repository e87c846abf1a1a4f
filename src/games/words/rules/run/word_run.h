// Word Breaker's runs. The boards are the pages of the text in turn, starting over at its end.
#pragma once

#include "games/words/rules/field.h"
#include "games/words/rules/run/word_board.h"
#include "run/rules/run_game.h"

namespace broadside::words {

const run::Perks& run_perks();

class WordRun final : public run::RunGame {
 public:
  explicit WordRun(const Setup& setup);

  ContentPlace place() const override;
  std::int64_t content_before(int page) const override;

  const Field& field() const { return *field_; }
  const Book& book() const { return *book_; }
  const WordBoard& board() const { return as_word_board(*run().board); }

 private:
  std::shared_ptr<const run::Board> make_board(int number) const override;
  int page_of(int board) const { return (first_page_ + board - 2) % book_->pages() + 1; }

  const Field* field_;
  std::shared_ptr<const Book> book_;
  GlyphTable glyphs_;
  std::string title_;
  int first_page_;
};

}  // namespace broadside::words
