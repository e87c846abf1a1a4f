// Prepares JSON that a person has typed for the parser: it may have comments, and common mistakes
// are explained.
#pragma once

#include <string>
#include <string_view>

#include "core/text/unicode.h"

namespace broadside {

// As UTF-8. Throws an Error for bytes that are neither that nor UTF-16.
std::string decode_json(const std::string& bytes, Unicode& unicode);

// `text` with spaces for its comments, so that lines and columns stay true. Throws an Error with
// the line and the cause of the mistakes that a JSON parser would pass over, or explain badly.
std::string strict_json(std::string_view text, bool may_repeat_keys);

}  // namespace broadside
