#include "games/words/rules/run/word_run.h"

#include "games/words/rules/run/word_perks.h"
#include "run/perks/common_perks.h"

namespace broadside::words {
namespace {

run::Arena arena_on(const Field& field) {
  const int usual = field.segments;
  return {.walls = field.walls,
          .paddle = first_paddle_on(field),
          .ball_radius = kBallRadius,
          .neighbour_gap = kNeighbourGap,
          .speeds = {2.5, 2.6, 2.9, 3.1, 3.45, 3.8, 3.8, 4.4},
          .segments = {usual + 1, usual, usual, usual, usual, usual, usual - 1, usual - 1}};
}

}  // namespace

const run::Perks& run_perks() {
  static const run::Perks kPerks = run::common_perks_and({reading_perks(), letter_perks()});
  return kPerks;
}

WordRun::WordRun(const Setup& setup)
    : RunGame(setup, arena_on(field_for(setup)), run_perks()),
      field_(&field_for(setup)),
      book_(open_book(setup.content.text, field_->page)),
      title_(setup.content.title),
      first_page_(setup.level) {
  book_->require_page(setup.level);
  std::string_view stored = *setup.content.text;
  if (take_header(stored) == WordRule::all) glyphs_.take_stored(stored);
  begin_run();
}

std::shared_ptr<const run::Board> WordRun::make_board(int number) const {
  auto board = std::make_shared<WordBoard>(book_->lay_page(page_of(number)), glyphs_, number,
                                           Random(seed(), number));
  board->title = title_;
  return board;
}

ContentPlace WordRun::place() const {
  return {page_of(status() == Status::won ? level() + 1 : level()), book_->pages()};
}

std::int64_t WordRun::content_before(int page) const {
  return static_cast<std::int64_t>(book_->bytes_before(std::clamp(page, 1, book_->pages())));
}

}  // namespace broadside::words
