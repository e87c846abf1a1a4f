#include "desktop/paint/images/qr_encoder.h"

#include <qrencode.h>

#include "core/error.h"
#include "desktop/os/owned.h"

namespace broadside::desktop {

QrCode encode_qr(const std::string& text) {
  // A screen has no scratches to correct, and less correction gives larger modules.
  const Owned<QRcode, QRcode_free> made(QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L));
  if (!made) throw Error("it is too long for a QR code");
  QrCode code{.side = made->width};
  for (int at = 0; at < code.side * code.side; ++at) {
    code.is_dark.push_back((made->data[at] & 1U) != 0);
  }
  return code;
}

}  // namespace broadside::desktop
