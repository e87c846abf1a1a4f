#include "core/text/strings.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text/language.h"
#include "core/text/utf.h"
#include "core/ticks.h"

namespace broadside {
namespace {

std::string with_letters_moved(std::string_view text, char from_a, char to_a) {
  std::string result(text);
  for (char& c : result) {
    if (c >= from_a && c < from_a + 26) c = static_cast<char>(c - from_a + to_a);
  }
  return result;
}

bool changes_direction(char32_t code_point) {
  return (code_point >= 0x202a && code_point <= 0x202e) ||
         (code_point >= 0x2066 && code_point <= 0x2069);
}

// By the blocks that Unicode keeps for such scripts.
bool reads_right_to_left(char32_t code_point) {
  const auto is_in = [code_point](char32_t first, char32_t last) {
    return code_point >= first && code_point <= last;
  };
  return is_in(0x590, 0x8ff) || code_point == 0x200f || is_in(0xfb1d, 0xfdff) ||
         is_in(0xfe70, 0xfefc) || is_in(0x10800, 0x10fff) || is_in(0x1e800, 0x1efff);
}

// Without Unicode's tables: all but digits, signs, punctuation and emoji.
bool has_direction(char32_t code_point) {
  if (code_point < 0xc0) return (code_point | 0x20) >= 'a' && (code_point | 0x20) <= 'z';
  if (code_point == 0x200e || code_point == 0x200f) return true;
  const bool is_arabic_number = code_point >= 0x660 && code_point <= 0x66c;
  const bool is_sign =
      code_point == U'×' || (code_point >= 0x2000 && code_point < 0x2c00) || code_point >= 0x1f000;
  return !is_arabic_number && !is_sign;
}

bool holds_right_to_left(std::string_view text) {
  while (!text.empty()) {
    if (reads_right_to_left(take_code_point(text))) return true;
  }
  return false;
}

// The length of the terminal's escape code at the front of `text`, or 0: a colour such as
// ESC [ 1 ; 31 m or ESC ( B, or a window's title or a link, from ESC ] to its terminator.
std::size_t escape_code_length(std::string_view text) {
  if (text.starts_with("\x1b]")) {
    const std::size_t last = text.find_first_of("\a\x1b", 2);
    if (last == std::string_view::npos) return 0;
    if (text[last] == '\a') return last + 1;
    return text.substr(last).starts_with("\x1b\\") ? last + 2 : 0;
  }
  if (!text.starts_with("\x1b[") && !text.starts_with("\x1b(")) return 0;
  const std::size_t last = text.find_first_not_of("0123456789;:?", 2);
  return last != std::string_view::npos && text[last] >= '@' && text[last] <= '~' ? last + 1 : 0;
}

void skip_escape_codes(std::string_view& text) {
  while (const std::size_t length = escape_code_length(text)) text.remove_prefix(length);
}

}  // namespace

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

bool is_control(char32_t code_point) {
  return code_point < ' ' || (code_point >= 0x7f && code_point < 0xa0) || code_point == 0x2028 ||
         code_point == 0x2029 || changes_direction(code_point);
}

std::string printable(std::string_view text, std::size_t most) {
  std::string result;
  std::size_t count = 0;
  for (skip_escape_codes(text); !text.empty(); skip_escape_codes(text)) {
    const char32_t code_point = take_code_point(text);
    if (changes_direction(code_point)) continue;
    if (count++ == most) return result + "…";
    append_utf8(result, is_control(code_point) ? U' ' : code_point);
  }
  return result;
}

bool starts_right_to_left(std::string_view text) {
  while (!text.empty()) {
    const char32_t code_point = take_code_point(text);
    if (has_direction(code_point)) return reads_right_to_left(code_point);
  }
  return false;
}

std::string isolated(std::string_view text) {
  if (!language().is_right_to_left()) {
    return holds_right_to_left(text) ? fmt::format("{0}{1}{0}", kLeftToRightMark, text)
                                     : std::string(text);
  }
  if (text.empty()) return "";
  // The inner marks keep a number or a stop at either end with the rest of it.
  return fmt::format("{0}{1}{2}{1}{0}", kRightToLeftMark,
                     holds_right_to_left(text) ? "" : kLeftToRightMark, text);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

bool has_word(std::string_view list, std::string_view word) {
  if (word.empty()) return false;
  for (auto at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

std::string_view file_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

std::string lowercase_extension(std::string_view name) {
  return ascii_lowercase(name.substr(std::min(name.rfind('.'), name.size())));
}

std::string ascii_lowercase(std::string_view text) {
  return with_letters_moved(text, 'A', 'a');
}

std::string ascii_uppercase(std::string_view text) {
  return with_letters_moved(text, 'a', 'A');
}

std::string hex_digits(std::uint64_t value) {
  return fmt::format("{:016x}", value);
}

std::string with_commas(std::int64_t value) {
  if (value < 1000) return std::to_string(value);
  return fmt::format("{},{:03}", with_commas(value / 1000), value % 1000);
}

std::string clock_time(std::int64_t ticks) {
  const std::int64_t seconds = ticks / kTicksPerSecond;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", with_commas(count), count == 1 ? one : many);
}

}  // namespace broadside
