#include "core/text/utf.h"

// These two headers are all macros, so nothing of ICU is linked, and the browser has them too.
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <array>

namespace broadside {

char32_t take_code_point(std::string_view& text) {
  std::size_t length = 0;
  UChar32 code_point = 0;
  U8_NEXT_OR_FFFD(text, length, text.size(), code_point);
  text.remove_prefix(length);
  return code_point;
}

char32_t take_code_point(std::u16string_view& text) {
  std::size_t length = 0;
  UChar32 code_point = 0;
  U16_NEXT_OR_FFFD(text, length, text.size(), code_point);
  text.remove_prefix(length);
  return code_point;
}

void append_utf8(std::string& text, char32_t code_point) {
  std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
  std::size_t length = 0;
  U8_APPEND_UNSAFE(bytes, length, code_point);
  for (std::size_t at = 0; at < length; ++at) text += static_cast<char>(bytes[at]);
}

std::string to_utf8(std::u16string_view text) {
  std::string result;
  while (!text.empty()) append_utf8(result, take_code_point(text));
  return result;
}

std::u16string to_utf16(std::string_view text) {
  std::u16string result(text.size(), u'\0');
  std::size_t length = 0;
  while (!text.empty()) {
    const char32_t code_point = take_code_point(text);
    U16_APPEND_UNSAFE(result, length, code_point);
  }
  result.resize(length);
  return result;
}

}  // namespace broadside
