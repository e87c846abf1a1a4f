// Bytes in memory, as SDL's decoders read them.
#pragma once

#include <SDL.h>

#include <string_view>

#include "desktop/os/owned.h"

namespace broadside::desktop {

using Stream = Owned<SDL_RWops, SDL_RWclose>;

// Null if there are no `bytes`. They must outlive the stream.
inline Stream stream_of(std::string_view bytes) {
  return Stream(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
}

}  // namespace broadside::desktop
