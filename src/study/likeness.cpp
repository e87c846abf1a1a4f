#include "study/likeness.h"

#include <algorithm>
#include <array>
#include <vector>

#include "core/text/strings.h"
#include "core/text/utf.h"

namespace broadside::study {
namespace {

// From `first` to `last`, every `stride`th character is a capital, `to_small` before its letter.
struct CapitalRun {
  char32_t first;
  char32_t last;
  int stride;
  int to_small;
};

constexpr std::array<CapitalRun, 25> kCapitalRuns{{
    {'A', 'Z', 1, 32},      {0xc0, 0xd6, 1, 32},     {0xd8, 0xde, 1, 32},
    {0x100, 0x12e, 2, 1},   {0x130, 0x130, 1, -199}, {0x132, 0x136, 2, 1},
    {0x139, 0x147, 2, 1},   {0x14a, 0x176, 2, 1},    {0x178, 0x178, 1, -121},
    {0x179, 0x17d, 2, 1},   {0x1cd, 0x1db, 2, 1},    {0x1f8, 0x21e, 2, 1},
    {0x386, 0x386, 1, 38},  {0x388, 0x38a, 1, 37},   {0x38c, 0x38c, 1, 64},
    {0x38e, 0x38f, 1, 63},  {0x391, 0x3ab, 1, 32},   {0x400, 0x40f, 1, 80},
    {0x410, 0x42f, 1, 32},  {0x48a, 0x4be, 2, 1},    {0x4d0, 0x52e, 2, 1},
    {0x531, 0x556, 1, 48},  {0x1e00, 0x1e94, 2, 1},  {0x1e9e, 0x1e9e, 1, -7615},
    {0x1ea0, 0x1efe, 2, 1},
}};

char32_t small_letter(char32_t letter) {
  for (const CapitalRun& run : kCapitalRuns) {
    if (letter < run.first) break;
    if (letter <= run.last && (letter - run.first) % run.stride == 0) return letter + run.to_small;
  }
  return letter;
}

// "1/2" and "1,000" are one meaning each.
std::vector<std::string_view> meanings_in(std::string_view text) {
  std::vector<std::string_view> meanings;
  std::size_t start = 0;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if ((text[at] != ',' && text[at] != ';' && text[at] != '/') || is_ascii_digit(text[at + 1])) {
      continue;
    }
    meanings.push_back(trimmed(text.substr(start, at - start)));
    start = at + 1;
  }
  meanings.push_back(trimmed(text.substr(start)));
  std::sort(meanings.begin(), meanings.end());
  return meanings;
}

// Unicode gives most scripts a block of 128 characters, or several in a row.
int script_of(char32_t first) {
  if (is_ascii_digit(first)) return 0;
  if (first < 0x370 || (first >= 0x1e00 && first < 0x2e80)) return 1;
  if (first >= 0xac00 && first < 0xd7b0) return 2;
  if (first >= 0x2e80) return 3;
  return static_cast<int>(first < 0x400 ? 4 : first / 128);
}

}  // namespace

std::string folded(std::string_view text) {
  std::string small;
  small.reserve(text.size());
  while (!text.empty()) {
    const char32_t letter = small_letter(take_code_point(text));
    if (letter == U'ß') {
      small += "ss";
    } else {
      append_utf8(small, letter == U'ς' ? U'σ' : letter);
    }
  }
  return small;
}

bool says_the_same(std::string_view one, std::string_view other) {
  if (one.size() < other.size()) std::swap(one, other);
  if (one.find_first_of(",;/") == std::string_view::npos) return one == other;
  const std::vector<std::string_view> all = meanings_in(one);
  const std::vector<std::string_view> some = meanings_in(other);
  return std::includes(all.begin(), all.end(), some.begin(), some.end());
}

int shape_of(std::string_view text) {
  if (text.empty()) return 0;
  const auto spaces = static_cast<int>(std::count(text.begin(), text.end(), ' '));
  const int ending =
      text.back() == '?' ? 2 : static_cast<int>(text.back() == '.' || text.back() == '!');
  const char32_t first = take_code_point(text);
  const int capital = small_letter(first) == first ? 0 : 1;
  return ((script_of(first) * 2 + capital) * 3 + std::min(spaces, 2)) * 3 + ending;
}

int length_of(std::string_view text) {
  int letters = 0;
  while (!text.empty()) {
    const char32_t letter = take_code_point(text);
    if (letter < 0x300 || letter >= 0x370) letters += letter >= 0x2e80 ? 2 : 1;
  }
  return letters;
}

}  // namespace broadside::study
