#include "shell/theme/image_header.h"

#include <algorithm>

namespace broadside::shell {
namespace {

std::size_t byte_at(std::string_view bytes, std::size_t at) {
  return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

// Where a GIF's first frame starts: past the header, the palette and any extensions.
std::size_t first_frame(std::string_view gif) {
  const std::size_t flags = byte_at(gif, 10);
  std::size_t at = 13 + ((flags & 0x80) != 0 ? 6 << (flags & 7) : 0);
  for (; at < gif.size() && gif[at] != ','; ++at) {
    if (gif[at] != '!') continue;
    at += 2;
    while (byte_at(gif, at) != 0) at += 1 + byte_at(gif, at);
  }
  return at;
}

}  // namespace

ClaimedSize claimed_size(std::string_view bytes) {
  const auto number = [&](std::initializer_list<std::size_t> high_to_low) {
    std::uint32_t value = 0;
    for (const std::size_t at : high_to_low) value = (value << 8) | byte_at(bytes, at);
    return value;
  };
  if (bytes.starts_with("\x89PNG")) return {number({16, 17, 18, 19}), number({20, 21, 22, 23})};
  if (!bytes.starts_with("GIF8")) return {};
  // The decoder goes by the frame, which can be larger than the screen that it claims to be on.
  const std::size_t frame = first_frame(bytes);
  return {std::max(number({7, 6}), number({frame + 6, frame + 5})),
          std::max(number({9, 8}), number({frame + 8, frame + 7}))};
}

}  // namespace broadside::shell
