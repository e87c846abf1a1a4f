// Between code points, UTF-8 and UTF-16. What is not valid becomes U+FFFD.
#pragma once

#include <string>
#include <string_view>

namespace broadside {

// Each takes one code point off the front of `text`, which must not be empty.
char32_t take_code_point(std::string_view& text);
char32_t take_code_point(std::u16string_view& text);

void append_utf8(std::string& text, char32_t code_point);
std::string to_utf8(std::u16string_view text);
std::u16string to_utf16(std::string_view text);

}  // namespace broadside
