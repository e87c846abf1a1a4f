#include "games/brickout/kind.h"

#include "core/fields_json.h"
#include "core/utf.h"
#include "court/rules/arcade/arcade.h"
#include "games/brickout/content/installed_sets.h"
#include "games/brickout/content/level_set.h"
#include "games/brickout/rules/rules.h"

namespace broadside::brickout {
namespace {

std::vector<CatalogEntry> catalog(Rules rules, Host& host) {
  return rules == Rules::arcade ? find_level_sets(host) : std::vector<CatalogEntry>{};
}

bool recognises(const File& file) {
  return looks_like_level_set(file.bytes);
}

Content read(const File& file, const std::string& /*encoding*/, Host& host) {
  // Sets declare no encoding and are read as bytes, but Notepad's "Unicode" is UTF-16.
  if (file.bytes.starts_with("\xff\xfe") || file.bytes.starts_with("\xfe\xff")) {
    return level_set_content(to_utf8(host.unicode().decode(file.bytes, "")));
  }
  return level_set_content(file.bytes);
}

std::string inspect(const Content& content) {
  std::string name = content.title;
  std::vector<Level> levels = read_level_set(*content.text).levels;
  return print_fields([&](Fields& out) {
    out.text("name", name);
    out.list("levels", levels, levels.size(), [&](Level& level) {
      auto bricks = static_cast<int>(std::ssize(level.bricks) -
                                     std::count(level.bricks.begin(), level.bricks.end(), '.'));
      out.group("", [&] {
        out.text("title", level.title);
        out.text("author", level.author);
        out.integer("bricks", bricks);
      });
    });
  });
}

std::unique_ptr<Game> start(const Setup& setup) {
  return setup.rules == Rules::classic ? start_classic(setup) : start_arcade(setup);
}

Option difficulty_option() {
  Option option{.name = "difficulty",
                .label = "Difficulty",
                .help = "Lives, paddle, pace and points",
                .fallback = "easy",
                .only_under = Rules::arcade};
  for (const court::Difficulty& difficulty : court::kDifficulties) {
    option.values.emplace_back(difficulty.name);
  }
  return option;
}

}  // namespace

GameKind kind() {
  return {
      .name = "brickout",
      .title = "Brick Out",
      .tagline = "The 1981 classic, and thousands of levels.",
      .how_to_play = {"Knock out all 112 bricks with three balls. An arrow key releases each from "
                      "the left. The paddle has six sections: the outer ones send the ball wide, "
                      "the inner ones steep. Break through and let it run along the top.",
                      "Space serves and fires. Aim with the paddle: the further from its middle, "
                      "the wider the shot. Catch the rounded bonuses and dodge the spiked ones. "
                      "A seeking ball and lightning help with the last bricks."},
      .is_themed = true,
      .options = {difficulty_option(), court::help_option()},
      .source = {.noun = "levels",
                 .flag = "--levels",
                 .label = "Level set",
                 .help = "An LBreakout level set, by name or file; implies --rules arcade",
                 .advice = "Drop a level set here. Debian's package lbreakouthd-data has 3,420 "
                           "community levels.",
                 .listed_as = "sets",
                 .max_bytes = kMaxLevelSetBytes,
                 .implies = Rules::arcade,
                 .catalog = catalog,
                 .recognises = recognises,
                 .read = read,
                 .inspect = inspect},
      .start = start,
  };
}

}  // namespace broadside::brickout
