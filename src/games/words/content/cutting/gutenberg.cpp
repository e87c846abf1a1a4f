#include "games/words/content/cutting/gutenberg.h"

#include "core/text/strings.h"
#include "core/text/utf.h"
#include "games/words/content/cutting/lines.h"

namespace broadside::words {
namespace {

// Whether `line` is like "*** START OF THE PROJECT GUTENBERG EBOOK …", with `word` for "start".
bool is_marker(std::u16string_view line, std::string_view word) {
  line = without_indent(line);
  if (!line.starts_with(u"***")) return false;
  const std::string text = ascii_lowercase(to_utf8(without_indent(line.substr(3, 50))));
  return text.starts_with(word) && text.find("project gutenberg") != std::string::npos;
}

// A long title goes on in indented lines.
std::string title_in(std::u16string_view header) {
  constexpr std::u16string_view kLabel = u"Title:";
  while (!header.empty()) {
    const std::u16string_view line = take_line(header);
    if (!line.starts_with(kLabel)) continue;
    std::string title = to_utf8(without_indent(line.substr(kLabel.size())));
    for (auto more = take_line(header); more.starts_with(u' '); more = take_line(header)) {
      title += ' ' + to_utf8(without_indent(more));
    }
    return title;
  }
  return "";
}

}  // namespace

void trim_gutenberg(documents::Document& document) {
  const std::u16string_view text = document.text;
  std::size_t start = 0;
  std::size_t end = text.size();
  for (std::u16string_view rest = text; !rest.empty() && end == text.size();) {
    const std::u16string_view line = take_line(rest);
    if (is_marker(line, "end of")) end = line.data() - text.data();
    if (start > 0 || !is_marker(line, "start of")) continue;
    if (auto after = rest; !line.ends_with(u"***") && take_line(after).ends_with(u"***")) {
      rest = after;
    }
    start = text.size() - rest.size();
  }
  if (document.title.empty()) document.title = title_in(text.substr(0, start));

  std::erase_if(document.chapters, [&](const documents::Chapter& chapter) {
    return chapter.start < start || chapter.start >= end;
  });
  for (documents::Chapter& chapter : document.chapters) chapter.start -= start;
  document.text.erase(end).erase(0, start);
}

}  // namespace broadside::words
