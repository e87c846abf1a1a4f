#include "editors/levels/level_page.h"

#include "games/brickout/content/grid.h"

namespace broadside::editors {

Level empty_level() {
  const std::string nothing(brickout::kCells, '.');
  return {.bricks = nothing, .bonuses = nothing};
}

Page page_of(const Level& level) {
  return {level.title,
          brickout::write_level_set({{level.author, "", level.bricks, level.bonuses}})};
}

Level level_on(const Page& page) {
  Level level = brickout::read_level_set(page.text).levels.front();
  level.title = brickout::tidy_heading(page.title);
  return level;
}

}  // namespace broadside::editors
