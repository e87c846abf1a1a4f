#include "shell/screens/play/still.h"

#include "core/text/sentence.h"
#include "shell/screens/play/hud_layout.h"

namespace broadside::shell {

DisplayList Still::draw(const Match& match, Ruler& ruler, const Settings& settings,
                        const ThemeColours& colours) {
  const Stage stage = Stage::of(match.look().world(), shape_, shape_.safe, {}, Hand::Device::keys);
  DisplayList list;
  view_.draw(list, match, stage.field, stage.framing, settings, {.dress = colours.dress});
  ScreenLayout screen(ruler, {.colours = colours.text}, shape_, 0);
  const Hand hand{.players = match.game().players()};
  lay_out_hud(screen, stage, hud_for(stage, match.look(), hand), {.click = [](Vec /*at*/) {}});
  if (match.is_over() && ends_on_field(stage, match.look())) {
    add_on_field(screen, stage, screen.kit().chief_button(tr("Play again"), {}),
                 play_again_button().box);
    add_on_field(screen, stage, screen.kit().button(tr("Quit"), {}), quit_button().box);
  }
  screen.draw(list);
  return list;
}

}  // namespace broadside::shell
