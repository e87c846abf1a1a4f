// QR codes, by libqrencode.
#pragma once

#include <string>

#include "draw/layout/qr_code.h"

namespace broadside::desktop {

// Throws an Error if `text` is more than a code holds.
QrCode encode_qr(const std::string& text);

}  // namespace broadside::desktop
