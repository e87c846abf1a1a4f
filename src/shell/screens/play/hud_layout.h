// Lays out what a game says around its field: figures, running effects, a tip and a card.
#pragma once

#include "replay/match.h"
#include "shell/screens/parts/screen_layout.h"
#include "shell/screens/play/card_layout.h"
#include "shell/screens/play/stage.h"

namespace broadside::shell {

// The game's hud, less what its field already shows.
Hud hud_for(const Stage& stage, const Look& look, const Hand& hand,
            std::optional<std::int64_t> best = {});
void lay_out_hud(ScreenLayout& screen, const Stage& stage, const Hud& hud, HudExtras extras);

// Whether the buttons that end a game stand on the field, where bots find them.
bool ends_on_field(const Stage& stage, const Look& look);
// `box` is in the field's units. A button fits if its label takes one line there.
bool fits_on_field(const Layout& layout, const Stage& stage, Widget button, const Rect& box);
void add_on_field(ScreenLayout& screen, const Stage& stage, Widget button, const Rect& box);

}  // namespace broadside::shell
