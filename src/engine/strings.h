// Small operations on UTF-8 text that need no Unicode tables.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace broadside {

inline constexpr char32_t kReplacementCharacter = 0xfffd;

void append_utf8(std::string& text, char32_t code_point);
std::string to_utf8(std::u16string_view text);
std::u16string to_utf16(std::string_view text);

// Each takes one code point off the front of `text`, which must not be empty. A unit that starts
// no valid sequence gives U+FFFD.
char32_t take_code_point(std::string_view& text);
char32_t take_code_point(std::u16string_view& text);

// Takes what comes before `separator` off the front of `text`, and the separator too.
std::string_view take_until(std::string_view& text, char separator);

// Valid UTF-8 on one line: bad bytes become U+FFFD and control characters spaces. Text of over
// `most` code points is cut and ends in an ellipsis.
std::string printable(std::string_view text, std::size_t most = std::string::npos);

std::string_view trimmed(std::string_view text);
std::string ascii_lowercase(std::string_view text);
std::string ascii_uppercase(std::string_view text);

// 16 digits.
std::string hex_digits(std::uint64_t value);
// "12,345".
std::string with_commas(std::int64_t value);
// "4:07", or "1:04:07".
std::string clock_time(std::int64_t ticks);
// "1 life", "3 lives".
std::string counted(std::int64_t count, std::string_view one, std::string_view many);

// Nothing unless all of `text` is a number that fits.
template <class Whole>
std::optional<Whole> parse_whole(std::string_view text, int base = 10) {
  Whole value{};
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value, base);
  if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
  return value;
}

}  // namespace broadside
