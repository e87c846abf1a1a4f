#include "support/levels.h"

#include "core/json/fields_json.h"

namespace broadside {

std::string one_row_level(const std::string& title, const std::string& bricks,
                          const std::string& bonuses, const std::string& author) {
  std::string rest;
  for (int row = 1; row < 18; ++row) rest += "..............\n";
  return fmt::format("Level:\n{}\n{}\nBricks:\n{:.<14}\n{}Bonus:\n{:.<14}\n{}", author, title,
                     bricks, rest, bonuses, rest);
}

// A copy finds the tick at which the last brick breaks. The screen plays that one itself.
void clear_level_by_hand(TestApp& shell) {
  Match& match = shell.match();
  Match copy(match.kind(), match.setup());
  parse_fields(print_fields([&](Fields& out) { match.fields(out); }),
               [&](Fields& in) { copy.fields(in); });
  for (;;) {
    const Input input = copy.game().autoplay();
    copy.step(input);
    if (copy.events().cleared() || copy.is_over()) break;
    shell.app.session()->step(input);
  }
  shell.run(1);
}

}  // namespace broadside
