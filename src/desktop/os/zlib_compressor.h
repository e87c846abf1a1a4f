// The zlib format, by zlib.
#pragma once

#include "game/host.h"

namespace broadside::desktop {

class ZlibCompressor final : public Compressor {
 public:
  std::string pack(std::string_view plain) override;
  std::optional<std::string> unpack(std::string_view packed, std::size_t most) override;
};

}  // namespace broadside::desktop
