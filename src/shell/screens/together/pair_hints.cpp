#include "shell/screens/together/pair_hints.h"

#include <algorithm>
#include <string>
#include <utility>

#include "core/text/sentence.h"
#include "draw/parts/player_badge.h"

namespace broadside::shell {
namespace {

using Held = Controller::Kind;

bool has_low_screen(const App& app) {
  return app.shape().safe.height < 500;
}

// For a paddle that nobody has taken, it goes by what was last used in the menus.
Held likely_device(App& app, int player) {
  const Held own = app.seats().controller_of(player).kind;
  const Held other = app.seats().controller_of(1 - player).kind;
  if (own != Held::none) return own;
  if (app.in_hand() == Hand::Device::touch) return Held::finger;
  const bool gets_pad = app.in_hand() == Hand::Device::pad && other != Held::pad &&
                        app.seats().free_seat_for(Held::pad) == player;
  return gets_pad ? Held::pad : Held::none;
}

std::string controls_of(App& app, int player) {
  const Held device = likely_device(app, player);
  if (device == Held::mouse) return tr("Steer with the mouse, and click to serve.");
  if (device == Held::pad) return tr("Steer with the stick, and press A to serve.");
  if (device == Held::finger) {
    return player == 0 ? tr("Drag on the left half, and tap to serve.")
                       : tr("Drag on the right half, and tap to serve.");
  }
  const auto key = [&](std::size_t control) {
    return app.name_of_key(app.settings().pair_keys[player * kPairControls.size() + control]);
  };
  const std::initializer_list<NamedValue> keys{
      {"left", key(0)}, {"right", key(1)}, {"action", key(2)}};
  if (device == Held::none && likely_device(app, 1 - player) == Held::pad) {
    return tr("Take another gamepad, or steer with {left} and {right} and serve with {action}.",
              keys);
  }
  const Seats& seats = app.seats();
  if (seats.free_seat_for(Held::mouse) == player && !seats.player_with({Held::mouse})) {
    return tr("Steer with {left} and {right}, and serve with {action}. Or take the mouse.", keys);
  }
  return tr("Steer with {left} and {right}, and serve with {action}.", keys);
}

}  // namespace

Widget pair_hints(const Kit& kit, App& app) {
  Widget lines = column_of(6);
  for (const int player : {0, 1}) {
    const auto paint = [player](DisplayList& list, const Rect& box) {
      draw_player_badge(list, box.center(), player);
    };
    Widget badge{.paint = paint, .width = kPlayerBadgeSize.x + 2, .least = kPlayerBadgeSize};
    Widget words = flowing(has_low_screen(app) ? Widget::Flow::row : Widget::Flow::column,
                           has_low_screen(app) ? 8 : 0,
                           kit.strong(tr("Player {number}", {{"number", player + 1}}), 15),
                           kit.text(controls_of(app, player), 15));
    lines.add(row_of(10, std::move(badge), std::move(words).growing(kit.room(130))));
  }
  lines.width = kit.room(406);
  return lines;
}

Widget hints_before_serve(const Kit& kit, App& app, const Session& session, Hud& hud) {
  const Game& game = session.match().game();
  if (game.players() == 1 || game.status() != Status::ready || !hud.card) return {};
  // Such a card shows the record of a level, or asks for a choice.
  Card& card = *hud.card;
  if (!card.figures.empty() || !card.passage.empty() || !game.offer().choices.empty()) return {};
  if (session.has_begun() && !app.seats().player_with({})) return {};
  card.hint.clear();
  // It had better hide bricks than the paddles that it tells of.
  card.top = std::min(card.top, has_low_screen(app) ? 0.0 : 270.0);
  return pair_hints(kit, app);
}

}  // namespace broadside::shell
