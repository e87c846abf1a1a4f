// The emblem of a run that is won.
#pragma once

#include "draw/layout/widget.h"

namespace broadside::shell {

// A cup between two sprays of laurel.
Widget victory_crest(double height);

}  // namespace broadside::shell
