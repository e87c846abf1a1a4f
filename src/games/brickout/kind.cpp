#include "games/brickout/kind.h"

#include "court/look/options.h"
#include "game/alone.h"
#include "games/brickout/content/estimate.h"
#include "games/brickout/content/installed_sets.h"
#include "games/brickout/content/level_set.h"
#include "games/brickout/content/sealed.h"
#include "games/brickout/look/arcade_look.h"
#include "games/brickout/look/classic_look.h"
#include "games/brickout/look/run_look.h"
#include "run/look/run_mode.h"

namespace broadside::brickout {
namespace {

// The campaign comes before the installed sets.
std::vector<CatalogEntry> catalog(std::string_view mode, Host& host) {
  if (mode == "classic") return {};
  std::vector<CatalogEntry> sets;
  if (mode == "run") {
    sets.push_back({"new-boards", "New boards", tr("Made afresh for every run"),
                    [](const Reading& /*reading*/) { return Content{}; }});
  }
  for (const Asset& asset : assets().in("levels")) {
    const std::string name(asset.name);
    sets.push_back({name, name, tr("The campaign"), [asset](const Reading& /*reading*/) {
                      return level_set_content(asset.bytes);
                    }});
  }
  for (CatalogEntry& set : find_installed_sets(host)) sets.push_back(std::move(set));
  return sets;
}

bool recognises(const File& file) {
  return looks_like_level_set(file.bytes);
}

Content read(const File& file, const Reading& reading, Decoders& decoders) {
  return level_set_content(file, reading, decoders.unicode());
}

Rating rate(const Content& content) {
  return rating_of(read_level_set(*content.text).levels);
}

void inspect(const Content& content, JsonWriter& out) {
  const std::vector<Level> levels = read_level_set(*content.text).levels;
  out.text("name", content.title);
  rating_of(levels).write(out);
  out.list("levels", levels, [&](const Level& level) {
    out.text("title", level.title);
    out.text("author", level.author);
    out.whole("bricks",
              std::ssize(level.bricks) - std::count(level.bricks.begin(), level.bricks.end(), '.'));
    out.whole("sealed", std::ssize(sealed_cells(level)));
    rating_of({level}).write(out);
  });
}

GameAndLook start_classic(const Setup& setup) {
  if (setup.level > 1) throw Error("classic rules have one level; --rules arcade has more");
  return start_with_look<ClassicBrickOut, ClassicLook>(setup);
}

Option difficulty_option() {
  Option option{.name = "difficulty",
                .label = tr_later("Difficulty"),
                .help = "Lives, paddle, pace and points",
                .fallback = "easy"};
  for (const court::Difficulty& difficulty : court::kDifficulties) {
    option.values.emplace_back(difficulty.name);
  }
  return option;
}

Option pace_option() {
  Option option{.name = kPaceOption,
                .help = "The speed that the first screen has chosen",
                .fallback = "normal",
                .if_absent = "normal"};
  for (const Speed& speed : kSpeeds) option.values.emplace_back(speed.name);
  return option;
}

Mode classic_mode() {
  return {.name = "classic",
          .how_to_play =
              tr_later("Knock out all 112 bricks with three balls. Each is released from "
                       "the left. The paddle has six sections: the outer ones send the ball wide, "
                       "the inner ones steep. Break through and let it run along the top."),
          .options = {pace_option()},
          .start = start_classic};
}

Mode arcade_mode() {
  return {.name = "arcade",
          .how_to_play = tr_later(
              "What serves also fires the gun. Aim with the paddle: the further from its middle, "
              "the wider the shot. Catch the rounded bonuses and dodge the spiked ones. "
              "A seeking ball and lightning help with the last bricks. "
              "Each level has three aims, and each that you meet earns a star."),
          .options = {difficulty_option(), court::help_option(), court::players_option(),
                      alone_option()},
          .rules_version = ArcadeBrickOut::kRulesVersion,
          .start = start_with_look<ArcadeBrickOut, ArcadeLook>};
}

Mode brick_run_mode() {
  Mode mode = run::run_mode<run_perks>();
  mode.start = start_with_look<BrickRun, BrickRunLook>;
  return mode;
}

}  // namespace

GameKind kind() {
  return {
      .name = "brickout",
      .title = tr_later("Brick Out"),
      .tagline = tr_later("The classic, a campaign, and daily runs."),
      .is_themed = true,
      .modes = {classic_mode(), arcade_mode(), brick_run_mode()},
      .suggested_mode = "arcade",
      .source = {.noun = "levels",
                 .flag = "--levels",
                 .label = tr_later("Level set"),
                 .choose = tr_later("Choose a level set"),
                 .help = "An LBreakout level set, by name or file; implies --rules arcade",
                 .advice =
                     tr_later("Drop a level set here. Debian's package lbreakouthd-data has 3,420 "
                              "community levels."),
                 .listed_as = "sets",
                 .max_bytes = kMaxLevelSetBytes,
                 .only_mode = "arcade",
                 .catalog = catalog,
                 .recognises = recognises,
                 .read = read,
                 .inspect = inspect,
                 .rate = rate},
  };
}

}  // namespace broadside::brickout
