#include "documents/chapters.h"

#include <algorithm>
#include <map>

#include "core/text/utf.h"

namespace broadside::documents {
namespace {

// Lengths are in UTF-16 units. Headings that lie further apart than this are a book's parts.
constexpr std::size_t kLongestUsualChapter = 40'000;
// A list of up to this many is kept however short its chapters are.
constexpr std::size_t kFewChapters = 24;
constexpr std::size_t kShortestOfMany = 400;
constexpr std::size_t kMostChapters = 2000;

int lowest_useful_level(const std::vector<Heading>& headings, std::size_t length) {
  std::map<int, std::size_t> counts;
  for (const Heading& heading : headings) ++counts[heading.level];
  std::size_t total = 0;
  for (const auto& [level, count] : counts) {
    total += count;
    if (total > 1 && length / total <= kLongestUsualChapter) return level;
  }
  return counts.empty() ? 0 : counts.rbegin()->first;
}

bool is_only_its_title(const Chapter& chapter, std::size_t end) {
  constexpr std::size_t kBreaks = 4;
  return end - chapter.start <= to_utf16(chapter.title).size() + kBreaks;
}

}  // namespace

std::vector<Chapter> choose_chapters(std::vector<Heading> headings, std::u16string_view text) {
  const int lowest = lowest_useful_level(headings, text.size());
  std::erase_if(headings, [&](const Heading& heading) { return heading.level > lowest; });
  std::stable_sort(headings.begin(), headings.end(), [](const Heading& a, const Heading& b) {
    return a.chapter.start < b.chapter.start;
  });
  const std::size_t shortest =
      headings.size() <= kFewChapters ? 0 : std::max(kShortestOfMany, text.size() / kMostChapters);

  std::vector<Chapter> chapters;
  for (Heading& heading : headings) {
    Chapter& next = heading.chapter;
    if (!chapters.empty() && is_only_its_title(chapters.back(), next.start)) {
      // "Part One" opens the chapter that follows it.
      chapters.back().title = std::move(next.title);
    } else if (chapters.empty() || next.start - chapters.back().start >= shortest) {
      chapters.push_back(std::move(next));
    }
  }
  if (!chapters.empty() && is_only_its_title(chapters.back(), text.size())) chapters.pop_back();
  return chapters;
}

}  // namespace broadside::documents
