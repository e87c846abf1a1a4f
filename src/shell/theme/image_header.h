// What a PNG's or a GIF's header says of its size.
#pragma once

#include <cstdint>
#include <string_view>

namespace broadside::shell {

struct ClaimedSize {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
};

// In pixels. Zero for any other kind of file.
ClaimedSize claimed_size(std::string_view bytes);

}  // namespace broadside::shell
