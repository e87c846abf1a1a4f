// The web page with a challenge inside, which opens straight into it. The challenge is a block of
// data, which the page's security policy need not name, and it may be of any size.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/host.h"

namespace broadside {

// The built page is a few MiB.
inline constexpr std::size_t kMaxBuiltPageBytes = std::size_t{64} << 20;

// Any challenge that `page` held is replaced. Throws an Error if it has no place for one.
std::string page_with_challenge(const File& page, std::string_view challenge);

// Nothing unless `bytes` are a page that holds one.
std::optional<std::string> challenge_in_page(std::string_view bytes);

}  // namespace broadside
