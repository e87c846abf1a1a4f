#include "python/envs/brick_task.h"

#include "games/words/rules/field.h"

namespace broadside::python {

int rows_for_words(const Setup& setup) {
  constexpr std::size_t kUsualRows = 256;
  const auto book = words::open_book(setup.content.text, words::field_for(setup).page);
  std::size_t rows = kUsualRows;
  for (int page = 1; page <= book->pages(); ++page) {
    rows = std::max(rows, book->lay_page(page).bricks.size());
  }
  return static_cast<int>(rows);
}

// Every action gets on with the game, so that no policy can be stuck at an offer.
Input choice_of(const run::RunGame& game, int action) {
  constexpr int kReroll = 3;
  const auto click_on = [](const Rect& box) { return Input{.click = Spot::nearest(box.center())}; };
  if (action > kReroll) return click_on(run::kSkipButton);
  if (action == kReroll && game.rerolls() > 0) return click_on(run::kRerollButton);
  const bool is_offered = action < std::ssize(game.offered());
  return click_on(run::choice_box(is_offered ? action : 0));
}

}  // namespace broadside::python
