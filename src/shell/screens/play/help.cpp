// How to play a game with the device in hand, and a key to all that is on its field.
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/play/hud_layout.h"
#include "shell/screens/screens.h"
#include "shell/screens/together/pair_hints.h"

namespace broadside::shell {
namespace {

class Help final : public Menu {
 public:
  Help(App& app, const Match& match) : Menu(app), match_(match), legend_(match.look().legend()) {}

  std::string title() const override { return tr("How to play"); }

 private:
  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget key = grid_of(8);
    for (const Legend& legend : legend_)
      key.add(kit.card(legend_row(kit, legend)).growing(kit.room(290)));
    Widget body =
        column_of(12, kit.text(tr(match_.mode().how_to_play), 17), controls(kit), std::move(key));
    screen.add_page({header(kit), std::move(body), {}, kWidePage});
  }

  Widget controls(const Kit& kit) const {
    if (match_.mode().source) return {};
    if (match_.game().players() > 1) return pair_hints(kit, app());
    return kit.text(describe_controls(match_.kind(), app().hand()), 17).coloured(kLantern);
  }

  const Match& match_;
  std::vector<Legend> legend_;
};

}  // namespace

std::unique_ptr<Screen> help_screen(App& app, const Match& match) {
  return std::make_unique<Help>(app, match);
}

}  // namespace broadside::shell
