// Small operations on text that need no Unicode tables.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace broadside {

// Takes what comes before `separator` off the front of `text`, and the separator too.
std::string_view take_until(std::string_view& text, char separator);

// Whether it acts on the text around it, or on a terminal, rather than showing.
bool is_control(char32_t code_point);

// Valid UTF-8 on one line: bad bytes become U+FFFD, terminal escape codes and changes of direction
// are dropped, and other controls become spaces. Text of over `most` code points is cut and ends
// in an ellipsis.
std::string printable(std::string_view text, std::size_t most = std::string::npos);

inline constexpr std::string_view kLeftToRightMark = "\u200e";
inline constexpr std::string_view kRightToLeftMark = "\u200f";

// By its first letter or mark of direction, as the painters take it.
bool starts_right_to_left(std::string_view text);

// A player's printable text, made safe to put in a sentence: if it reads the other way than the
// language in use, it takes none of the sentence with it.
std::string isolated(std::string_view text);

constexpr bool is_ascii_digit(char32_t character) {
  return character >= '0' && character <= '9';
}

// Without spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);
// Whether `word` is in a list that spaces separate, such as an HTML element's classes.
bool has_word(std::string_view list, std::string_view word);
// What follows a path's last slash.
std::string_view file_name(std::string_view path);
// From the last dot on, as ".epub"; empty if there is none.
std::string lowercase_extension(std::string_view name);
std::string ascii_lowercase(std::string_view text);
std::string ascii_uppercase(std::string_view text);

// 16 digits.
std::string hex_digits(std::uint64_t value);
// "12,345", in every language. The screen takes tr_number.
std::string with_commas(std::int64_t value);
// "4:07", or "1:04:07".
std::string clock_time(std::int64_t ticks);
// "1 life", "3 lives", in every language. The screen takes tr_count.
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
