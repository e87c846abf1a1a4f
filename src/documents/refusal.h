// Why a file cannot be read. Each message is true on the desktop and in the page alike.
#pragma once

#include "core/error.h"

namespace broadside::documents {

// web/page/reader/refusal.js repeats the numbers of the first seven.
enum class Refusal {
  damaged_zip,
  damaged_pdf,
  password,
  unpacks_too_large,
  too_deep,
  too_intricate,
  too_much_text,
  too_large,
  empty,
  no_text,
  nul_bytes,
  scan,
  drm,
  old_office,
  rich_text,
  kindle,
  foreign_zip,
  damaged_part,
  image,
};

[[noreturn]] void refuse(Refusal refusal);

}  // namespace broadside::documents
