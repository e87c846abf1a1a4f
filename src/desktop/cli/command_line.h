// The command line, built from the list of games.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "desktop/paint/size.h"
#include "editors/common/editor_kind.h"
#include "game/game_kind.h"

namespace broadside::desktop {

struct Command {
  enum class Verb {
    launch,
    open,
    follow_link,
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
  const GameKind* kind = nullptr;  // to play or inspect; to open, the one that takes any text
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

  std::optional<double> speed;
  std::optional<std::string> theme;
  std::optional<std::string> language;
  bool is_daily = false;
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

  // Of `source`, for a command that has a `kind`.
  Reading reading() const;
  const Source& content_source() const { return kind->source_for(mode); }
};

// For Verb::open, once the file has shown which game it is for. Throws a UsageError for an option
// that is not that game's.
void settle_game(Command& command, const GameKind& kind);

// Nothing if it has answered --help or --version itself. Throws a UsageError.
std::optional<Command> parse_command_line(const Games& games, const editors::Editors& editors,
                                          int argc, const char* const* argv);

}  // namespace broadside::desktop
