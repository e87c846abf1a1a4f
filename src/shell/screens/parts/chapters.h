// The chapters of a book, or the legs of a voyage, by level.
#pragma once

#include <vector>

#include "replay/match.h"

namespace broadside::shell {

// With one for any pages before the first.
std::vector<Chapter> chapters_of(const Match& match);
// Its index.
int chapter_holding(int level, const std::vector<Chapter>& chapters);

}  // namespace broadside::shell
