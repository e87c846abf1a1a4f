// What a game says while nothing is in play, as widgets.
#pragma once

#include <functional>
#include <string>

#include "draw/hud.h"
#include "draw/layout/kit.h"

namespace broadside::shell {

// What the shell adds to a game's own hud. Any part may be empty.
struct HudExtras {
  Widget corner;  // a small button, at the top right
  std::string news;
  Widget crest;    // above the card's heading
  Widget buttons;  // on the card
  // The card stands aside rather than hide the right of the field, where a ship has come home.
  bool spares_the_view = false;
  // For the card's own buttons, with a place on the field. Without it they are left out.
  std::function<void(Vec)> click;
  std::function<void()> explain_perks;  // those that the card says are unlocked
};

// The id of the target for one of a card's choices, from 0.
std::string choice_id(std::size_t place);

// `is_low` leaves out what a short screen has no room for.
Widget card_widget(const Kit& kit, const Card& card, HudExtras extras, bool is_low);

Widget inline_figure(const Kit& kit, const Figure& figure);
// Its image or its badge.
Widget legend_sign(const Legend& legend, double width);
Colour colour_of(const Legend& legend);
Widget legend_row(const Kit& kit, const Legend& legend);

}  // namespace broadside::shell
