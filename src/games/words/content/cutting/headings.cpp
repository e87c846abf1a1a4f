#include "games/words/content/cutting/headings.h"

#include "core/text/strings.h"
#include "games/words/content/cutting/characters.h"
#include "games/words/content/cutting/lines.h"

namespace broadside::words {
namespace {

constexpr std::size_t kLongestHeading = 150;
// This many headings with nothing between them are a table of contents.
constexpr std::size_t kShortestContents = 4;

// Each list has a space on both sides of each word. Only ASCII letters are put in lower case.
constexpr std::string_view kChapterWords =
    " chapter book part canto act stave chapitre livre kapitel capítulo capÍtulo capitolo "
    "hoofdstuk rozdział rozdziaŁ Глава ГЛАВА Часть ЧАСТЬ ";
constexpr std::string_view kNumberWords =
    " one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty thirty forty fifty first second third premier ";

bool is_listed(std::string_view word, std::string_view list) {
  return list.find(' ' + ascii_lowercase(word) + ' ') != std::string_view::npos;
}

bool is_made_of(std::string_view word, std::string_view characters) {
  return !word.empty() && word.find_first_not_of(characters) == std::string_view::npos;
}

bool is_named_chapter(std::string_view title) {
  const std::string_view word = take_until(title, ' ');
  if (word.empty() || (word[0] >= 'a' && word[0] <= 'z') || !is_listed(word, kChapterWords)) {
    return false;
  }
  const std::string_view number =
      title.substr(0, std::min(title.find_first_of(" .:-"), title.find("—")));
  const std::string_view rest = title.substr(number.size());
  // "Chapter 3 shows why" and "Part 2.1" begin sentences.
  const bool goes_on = rest.size() > 1 && ((rest[0] == ' ' && rest[1] >= 'a' && rest[1] <= 'z') ||
                                           (rest[0] == '.' && rest[1] >= '0' && rest[1] <= '9'));
  return !goes_on && (is_made_of(number, "0123456789") || is_made_of(number, "IVXLC") ||
                      is_listed(number, kNumberWords));
}

// "IV." alone, or before a title in capitals.
bool is_roman_chapter(std::string_view title) {
  const bool has_stop = title.find('.') != std::string_view::npos;
  return has_stop && is_made_of(take_until(title, '.'), "IVX") && ascii_uppercase(title) == title;
}

bool is_han_chapter(std::u16string_view line) {
  if (!line.starts_with(u'第')) return false;
  const std::size_t end =
      line.find_first_not_of(u"0123456789０１２３４５６７８９〇零一二三四五六七八九十百千", 1);
  return end > 1 && end < line.size() && is_among(line[end], u"章回話") &&
         (end + 1 == line.size() || is_blank(line[end + 1]));
}

// Empty if the block is no heading.
std::string title_of_heading(std::u16string_view block) {
  if (block.size() > kLongestHeading) return "";
  const std::u16string_view first = without_indent(take_line(block));
  const std::u16string_view second = without_indent(take_line(block));
  if (!block.empty()) return "";
  std::string title = to_utf8(first);
  if (!is_named_chapter(title) && !is_roman_chapter(title) && !is_han_chapter(first)) return "";
  if (second.empty()) return title;
  return is_named_chapter(to_utf8(second)) ? "" : title + ' ' + to_utf8(second);
}

// The book may come straight after its table of contents, from where the first heading is repeated.
void drop_contents(std::vector<documents::Chapter>& run) {
  if (run.size() < kShortestContents) return;
  const auto label = [](std::string_view title) {
    return ascii_lowercase(title.substr(0, title.find_first_of(" .:", title.find(' ') + 1)));
  };
  const std::string first = label(run.front().title);
  const auto is_first = [&](const documents::Chapter& chapter) {
    return label(chapter.title) == first;
  };
  run.erase(run.begin(), std::find_if(run.begin() + 1, run.end(), is_first));
}

}  // namespace

std::vector<documents::Chapter> find_chapters(std::u16string_view text) {
  std::vector<documents::Chapter> chapters;
  std::vector<documents::Chapter> run;
  const auto end_run = [&] {
    drop_contents(run);
    chapters.insert(chapters.end(), run.begin(), run.end());
    run.clear();
  };
  for (std::u16string_view rest = text; !rest.empty();) {
    const std::u16string_view block = take_block(rest);
    std::string title = title_of_heading(block);
    if (title.empty()) {
      end_run();
    } else {
      run.push_back({std::move(title), static_cast<std::size_t>(block.data() - text.data())});
    }
  }
  end_run();
  return chapters;
}

}  // namespace broadside::words
