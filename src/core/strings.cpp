#include "core/strings.h"

#include <fmt/core.h>

#include "core/ticks.h"
#include "core/utf.h"

namespace broadside {
namespace {

std::string with_letters_moved(std::string_view text, char from_a, char to_a) {
  std::string result(text);
  for (char& c : result) {
    if (c >= from_a && c < from_a + 26) c = static_cast<char>(c - from_a + to_a);
  }
  return result;
}

}  // namespace

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

std::string printable(std::string_view text, std::size_t most) {
  std::string result;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == most) return result + "…";
    const char32_t code_point = take_code_point(text);
    const bool is_control = code_point < ' ' || (code_point >= 0x7f && code_point < 0xa0);
    append_utf8(result, is_control ? U' ' : code_point);
  }
  return result;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string_view file_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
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
