// The command line, built from the list of games.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "desktop/paint/size.h"
#include "game/game_kind.h"

namespace broadside::desktop {

struct Command {
  enum class Verb { launch, open, play, resume, replay, verify, scores, reviews, inspect };

  Verb verb = Verb::launch;
  const GameKind* kind = nullptr;  // to play or inspect; to open, the one that takes any text
  std::string source;              // a file, or a name in the catalog
  std::string encoding;
  std::string format;

  std::string mode;  // for a game to play, never empty
  std::optional<int> level;
  std::optional<std::uint64_t> seed;
  Options options;

  std::optional<double> speed;
  std::optional<std::string> theme;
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

  // Of `source`, for a command that has a `kind`.
  Reading reading() const;
};

// Nothing if it has answered --help or --version itself. Throws a UsageError.
std::optional<Command> parse_command_line(const Games& games, int argc, const char* const* argv);

}  // namespace broadside::desktop
