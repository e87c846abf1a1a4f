#include "engine/strings.h"

#include <fmt/core.h>

#include <array>

#include "engine/ticks.h"

namespace broadside {
namespace {

constexpr char32_t kFirstHighSurrogate = 0xd800;
constexpr char32_t kFirstLowSurrogate = 0xdc00;
constexpr char32_t kLastSurrogate = 0xdfff;
constexpr char32_t kFirstPair = 0x10000;
constexpr char32_t kLastCodePoint = 0x10ffff;

// By the number of UTF-8 bytes that follow the first: its tag bits, and the least code point.
constexpr std::array<unsigned, 4> kLeadTag{0x00, 0xc0, 0xe0, 0xf0};
constexpr std::array<char32_t, 4> kLeast{0, 0x80, 0x800, kFirstPair};

bool is_surrogate(char32_t unit) {
  return unit >= kFirstHighSurrogate && unit <= kLastSurrogate;
}

std::string with_letters_moved(std::string_view text, char from_a, char to_a) {
  std::string result(text);
  for (char& c : result) {
    if (c >= from_a && c < from_a + 26) c = static_cast<char>(c - from_a + to_a);
  }
  return result;
}

}  // namespace

void append_utf8(std::string& text, char32_t code_point) {
  int following = 3;
  while (code_point < kLeast[following]) --following;
  text += static_cast<char>(kLeadTag[following] | (code_point >> (6 * following)));
  while (following-- > 0)
    text += static_cast<char>(0x80 | ((code_point >> (6 * following)) & 0x3f));
}

std::string to_utf8(std::u16string_view text) {
  std::string result;
  while (!text.empty()) append_utf8(result, take_code_point(text));
  return result;
}

std::u16string to_utf16(std::string_view text) {
  std::u16string result;
  while (!text.empty()) {
    const char32_t code_point = take_code_point(text);
    if (code_point < kFirstPair) {
      result += static_cast<char16_t>(code_point);
    } else {
      result += static_cast<char16_t>(kFirstHighSurrogate + ((code_point - kFirstPair) >> 10));
      result += static_cast<char16_t>(kFirstLowSurrogate + (code_point & 0x3ff));
    }
  }
  return result;
}

char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  std::size_t following = 3;
  while (lead < kLeadTag[following]) --following;
  if (following == 0) return lead < 0x80 ? lead : kReplacementCharacter;
  if (text.size() < following) return kReplacementCharacter;

  char32_t code_point = lead - kLeadTag[following];
  for (const char byte : text.substr(0, following)) {
    if ((byte & 0xc0) != 0x80) return kReplacementCharacter;
    code_point = (code_point << 6) | (byte & 0x3f);
  }
  if (code_point < kLeast[following] || code_point > kLastCodePoint || is_surrogate(code_point)) {
    return kReplacementCharacter;
  }
  text.remove_prefix(following);
  return code_point;
}

char32_t take_code_point(std::u16string_view& text) {
  const char32_t high = text.front();
  text.remove_prefix(1);
  if (!is_surrogate(high)) return high;
  const char32_t low = text.empty() ? 0 : text.front();
  if (high >= kFirstLowSurrogate || low < kFirstLowSurrogate || low > kLastSurrogate) {
    return kReplacementCharacter;
  }
  text.remove_prefix(1);
  return kFirstPair + ((high - kFirstHighSurrogate) << 10) + (low - kFirstLowSurrogate);
}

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
