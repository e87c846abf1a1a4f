// What a command line asks for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "desktop/os/size.h"
#include "editors/common/editor_kind.h"
#include "game/game_kind.h"

namespace broadside::desktop {

struct Command {
  enum class Verb {
    launch,       // no command and no file
    open,         // a file with no command
    follow_link,  // a link with no command
    play,
    resume,
    replay,
    verify,
    scores,
    reviews,
    inspect,
    list_perks,
    inspect_theme,
    link,
    edit,
    report
  };

  Verb verb = Verb::launch;
  const GameKind* kind = nullptr;  // under Verb::open, at first the game that takes any text
  const editors::EditorKind* editor = nullptr;  // of that game, to edit or inspect
  std::string source;                           // a file, a name in the catalog, or a link
  std::string encoding;
  std::string format;
  std::string columns;
  bool is_reversed = false;

  std::string mode;  // for a game to play, never empty
  std::optional<int> level;
  std::optional<std::uint64_t> seed;
  Options options;
  bool is_daily = false;

  std::optional<double> speed;
  std::optional<std::string> theme;
  std::optional<std::string> language;
  bool autoplays = false;
  bool is_headless = false;
  bool is_bot = false;
  std::optional<std::int64_t> ticks;
  std::string record;
  std::string screenshot;
  std::optional<Size> size;
  bool is_fullscreen = false;
  bool is_muted = false;
  bool prints_stats = false;
  bool prints_json = false;
  bool prints_csv = false;

  std::string base;                // the address that a link leads to
  std::string html;                // where to save a page in place of a link
  std::vector<std::string> files;  // of a report

  // Whether any option says how to read the content, or which game to play on it.
  bool has_game_options() const;
  // How to read `source`, and what it is. Both need a `kind`.
  Reading reading() const;
  const Source& content_source() const { return kind->source_for(mode); }
};

}  // namespace broadside::desktop
