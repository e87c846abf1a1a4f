#include "shell/screens/parts/chapters.h"

#include <algorithm>

#include "core/text/sentence.h"

namespace broadside::shell {

std::vector<Chapter> chapters_of(const Match& match) {
  std::vector<Chapter> chapters = match.look().chapters();
  if (!chapters.empty() && chapters.front().first_level > 1) {
    chapters.insert(chapters.begin(), {tr("Opening pages")});
  }
  return chapters;
}

int chapter_holding(int level, const std::vector<Chapter>& chapters) {
  const auto has_begun = [level](const Chapter& chapter) { return chapter.first_level <= level; };
  return static_cast<int>(std::partition_point(chapters.begin(), chapters.end(), has_begun) -
                          chapters.begin()) -
         1;
}

}  // namespace broadside::shell
