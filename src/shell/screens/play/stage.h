// Where the field stands on a screen, and where that leaves room for what is said around it.
#pragma once

#include "draw/layout/kit.h"
#include "draw/layout/screen_shape.h"
#include "draw/view.h"
#include "draw/viewport.h"

namespace broadside::shell {

// It depends on nothing that changes in play, so the field never moves under the player.
struct Stage {
  enum class Arrangement {
    within,  // the field fills the screen, and a bar lies along its top
    above,   // a bar, the field, and room for a finger
    beside,  // the field, and one or two panels
  };

  Arrangement arrangement = Arrangement::within;
  Rect room;       // all that the stage has
  Viewport field;  // from the field's units to the screen's
  Rect world;      // on the screen
  Framing framing;
  Rect figures;  // the bar, or the first panel
  Rect notes;    // for running effects and tips; it may have no area

  // `room` is the safe part of the screen, less any controls.
  static Stage of(const Rect& world, const ScreenShape& shape, const Rect& room, const Kit& kit,
                  Hand::Device device);
};

}  // namespace broadside::shell
