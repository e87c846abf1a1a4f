// A level as a page of a draft, whose text is a level set of that one level.
#pragma once

#include "editors/common/draft.h"
#include "games/brickout/content/level_set.h"

namespace broadside::editors {

using brickout::Level;

Level empty_level();
Page page_of(const Level& level);
// Throws an Error if the page is damaged.
Level level_on(const Page& page);

}  // namespace broadside::editors
