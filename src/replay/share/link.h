// A challenge as a link. It goes in the fragment, which a browser sends to no server.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/host.h"

namespace broadside {

// RFC 9110 asks all software to take addresses of this length.
inline constexpr std::size_t kMaxLinkLength = 8000;
// What the largest QR code holds, with the least error correction.
inline constexpr std::size_t kMaxQrBytes = 2953;

// Whether others could open a page there. A path on this device is no such address.
bool is_hosted_address(std::string_view address);

// A link to the page at `base` if that is hosted, and else one to paste into any copy. Nothing if
// it would be too long.
std::optional<std::string> write_link(std::string_view base, std::string_view challenge,
                                      Compressor& compressor);

// Whether it has a link's mark, whatever follows that.
bool holds_link(std::string_view text);
// The challenge of the first link in `text`. Nothing if there is no link, or only a broken one that
// a long text quotes. Throws an Error for a message whose link is damaged.
std::optional<std::string> read_link(std::string_view text, Compressor& compressor);

}  // namespace broadside
