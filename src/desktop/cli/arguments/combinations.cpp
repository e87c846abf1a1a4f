#include "desktop/cli/arguments/combinations.h"

#include <algorithm>
#include <ctime>
#include <filesystem>

#include "core/error.h"
#include "core/text/date.h"
#include "desktop/cli/arguments/help.h"
#include "replay/share/link.h"

namespace broadside::desktop {
namespace {

// A file of the same name wins over a link.
bool names_a_link(const std::string& source) {
  std::error_code too_long;
  return holds_link(source) && !std::filesystem::exists(source, too_long);
}

void resolve_daily(Command& command) {
  const std::string_view run = command.kind->run_mode()->name;
  if (command.mode.empty()) command.mode = run;
  if (command.mode != run) throw UsageError("--daily needs --rules {}", run);
  if (command.seed || !command.options.emplace(kPerksOption, kDailyPerks).second) {
    throw UsageError("--daily has its own seed and perks");
  }
  command.seed = utc_date(std::time(nullptr));
}

void resolve_mode(Command& command) {
  const GameKind& kind = *command.kind;
  const Source& source = kind.source;
  const bool is_implied = !source.only_mode.empty() && !command.source.empty();
  if (command.is_daily) resolve_daily(command);
  if (command.mode.empty()) command.mode = is_implied ? source.only_mode : kind.modes.front().name;
  if (is_implied && command.mode != source.only_mode &&
      kind.find_mode(command.mode) != kind.run_mode()) {
    throw UsageError("{} needs {} rules", leading_name(source.flag), source.only_mode);
  }
  if ((command.is_reversed || !command.columns.empty()) && !command.content_source().has_columns) {
    throw UsageError("{} needs --rules {}", command.columns.empty() ? "--reverse" : "--columns",
                     mode_with_columns(kind)->name);
  }
  for (const auto& option : command.options) {
    if (kind.find_mode(command.mode)->find_option(option.first) != nullptr) continue;
    for (const Mode& mode : kind.modes) {
      if (mode.find_option(option.first) != nullptr) {
        throw UsageError("--{} needs --rules {}", option.first, mode.name);
      }
    }
  }
}

// The first option that `kind` does not take; empty if it takes them all.
std::string foreign_option(const Command& command, const GameKind& kind) {
  if (!command.mode.empty() && kind.find_mode(command.mode) == nullptr) {
    return "--rules " + command.mode;
  }
  if (command.is_daily && kind.run_mode() == nullptr) return "--daily";
  if (!command.format.empty() && kind.source.formats.empty()) return "--format";
  if (mode_with_columns(kind) == nullptr && command.is_reversed) return "--reverse";
  if (mode_with_columns(kind) == nullptr && !command.columns.empty()) return "--columns";
  for (const auto& option : command.options) {
    const auto has_it = [&](const Mode& mode) { return mode.find_option(option.first) != nullptr; };
    if (std::none_of(kind.modes.begin(), kind.modes.end(), has_it)) return "--" + option.first;
  }
  return "";
}

}  // namespace

void resolve_options(Command& command) {
  using Verb = Command::Verb;
  if (command.verb == Verb::launch && !command.source.empty()) command.verb = Verb::open;
  if (command.verb == Verb::open && names_a_link(command.source)) {
    command.verb = Verb::follow_link;
    if (command.seed || command.level || !command.mode.empty() || !command.options.empty() ||
        command.is_daily) {
      throw UsageError("a link has its own rules, level, seed and options");
    }
  }
  command.is_headless = command.is_headless || command.is_bot || command.verb == Verb::link;
  const bool wants_game = command.is_headless || command.autoplays || command.seed ||
                          !command.mode.empty() || command.level || !command.record.empty() ||
                          !command.options.empty() || !command.columns.empty() ||
                          command.is_reversed || command.is_daily;
  if (command.verb == Verb::launch && wants_game) {
    throw UsageError("those options need a game, as in `broadside words --autoplay`");
  }
  if (command.is_bot && command.source == "-") {
    throw UsageError("--bot reads its moves from standard input, so the content must be a file");
  }
  if (command.verb == Verb::play || command.verb == Verb::link) resolve_mode(command);
}

void resolve_options_for(const GameKind& kind, Command& command) {
  if (const std::string option = foreign_option(command, kind); !option.empty()) {
    throw UsageError("{} is for {}, which takes no {}", command.source, kind.title, option);
  }
  command.kind = &kind;
  resolve_mode(command);
}

const Mode* mode_with_columns(const GameKind& kind) {
  for (const Mode& mode : kind.modes) {
    if (kind.source_for(mode.name).has_columns) return &mode;
  }
  return nullptr;
}

}  // namespace broadside::desktop
