// A QR code, as a front end's library makes it, and as a widget.
#pragma once

#include <vector>

#include "draw/layout/widget.h"

namespace broadside {

struct QrCode {
  int side = 0;               // in modules
  std::vector<bool> is_dark;  // row by row
};

// Black on white, with its margin, and at most `side` units across. Its modules are whole pixels,
// of which there are `scale` to a unit. `code` must outlive the widget.
Widget qr_code_widget(const QrCode& code, double side, double scale);

}  // namespace broadside
