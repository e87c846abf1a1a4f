#include "games/words/content/stored_form.h"

#include "core/error.h"
#include "core/text/strings.h"

namespace broadside::words {
namespace {

constexpr std::string_view kVersionMark = "#words ";
constexpr int kStoredVersion = 2;
constexpr std::size_t kMaxChapterTitle = 120;

}  // namespace

std::string header_line(WordRule rule) {
  return fmt::format("{}{} {}\n", kVersionMark, kStoredVersion,
                     rule == WordRule::all ? "all" : "short");
}

WordRule take_header(std::string_view& text) {
  if (!text.starts_with(kVersionMark)) return WordRule::short_words;
  const std::string_view line = take_until(text, '\n');
  std::string_view rest = line.substr(kVersionMark.size());
  const int version = parse_whole<int>(take_until(rest, ' ')).value_or(0);
  if (version > kStoredVersion) {
    throw NewerFormat(
        "its words are stored in version {}, and this Broadside reads up to {}; update Broadside",
        version, kStoredVersion);
  }
  if (version != kStoredVersion || (rest != "all" && rest != "short")) {
    throw Error("\"{}\" is not the header of a stored text", printable(line, 20));
  }
  return rest == "all" ? WordRule::all : WordRule::short_words;
}

std::string chapter_line(std::string_view title) {
  return "# " + printable(title, kMaxChapterTitle) + '\n';
}

std::string_view take_chapter(std::string_view& text) {
  const std::string_view title = take_until(text, '\n').substr(2);
  if (printable(title, kMaxChapterTitle + 1) != title) {
    throw Error("\"{}\" is not a stored chapter's title", printable(title, 20));
  }
  return title;
}

}  // namespace broadside::words
