#include "python/envs/keywords.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/date.h"
#include "core/text/strings.h"
#include "desktop/os/disk.h"
#include "game/find_content.h"
#include "games/all_games.h"

namespace broadside::python {
namespace {

std::optional<std::string> take(Options& keywords, std::string_view name) {
  const auto found = keywords.find(name);
  if (found == keywords.end()) return std::nullopt;
  return std::move(keywords.extract(found).mapped());
}

std::string as_keyword(std::string_view option) {
  std::string name = printable(option, 30);
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

[[noreturn]] void refuse(std::string_view option, const std::string& allowed,
                         std::string_view value) {
  throw Error("{} takes {}, not \"{}\"", as_keyword(option), allowed, printable(value, 30));
}

template <class Values>
std::string one_of(const Values& values) {
  if (values.size() > 10) return fmt::format("{} to {}", values.front(), values.back());
  return fmt::format("one of {}", fmt::join(values, ", "));
}

// Study, the mode with content of its own, is left out: it tests reading rather than play.
const Mode& mode_named(const GameKind& kind, const std::string& name) {
  std::vector<std::string_view> names;
  for (const Mode& mode : kind.modes) {
    if (mode.source) continue;
    if (mode.name == ascii_lowercase(name)) return mode;
    names.push_back(mode.name);
  }
  refuse("rules", one_of(names), name);
}

std::string checked_value(const GameKind& kind, const Mode& mode, const std::string& name,
                          const std::string& given) {
  const Option* option = mode.find_option(name);
  if (option == nullptr) {
    for (const Mode& other : kind.modes) {
      if (other.source || other.find_option(name) == nullptr) continue;
      throw Error("{} needs rules=\"{}\"", as_keyword(name), other.name);
    }
    throw UsageError("{} has no keyword \"{}\"", kind.title, as_keyword(name));
  }
  std::string value = as_option_value(given);
  if (!option->allows(value)) refuse(name, one_of(option->values), given);
  return value;
}

// What says where the content comes from, and how to read it.
struct ContentKeywords {
  ContentKeywords(const Source& source, Options& keywords)
      : name(source.flag.substr(source.flag.find_first_not_of('-'))), path(take(keywords, name)) {
    if (!source.is_prose) return;
    text = take(keywords, "text");
    encoding = take(keywords, "encoding").value_or("");
    format = ascii_lowercase(take(keywords, "format").value_or(""));
    if (text && path) throw Error("give text or {}, not both", name);
    if (!format.empty() && std::count(source.formats.begin(), source.formats.end(), format) == 0) {
      refuse("format", one_of(source.formats), format);
    }
  }

  Content read(const GameKind& kind, Reading reading) const {
    desktop::Disk disk;
    reading.encoding = encoding;
    reading.format = text && format.empty() ? kind.source.formats.front() : format;
    if (text) return read_content(kind, {"text", *text}, reading, disk);
    const auto entry = find_entry(kind, reading.mode, path.value_or(""), 0, disk);
    if (entry) return open_entry(*entry, reading);
    return read_content(kind, disk.read_whole_file(*path, kind.source.max_bytes), reading, disk);
  }

  std::string name;
  std::optional<std::string> path;
  std::optional<std::string> text;
  std::string encoding;
  std::string format;
};

}  // namespace

const Games& games() {
  static const Games kGames = all_games();
  return kGames;
}

Match start_by_keywords(std::string_view game, Options keywords) {
  const GameKind* found = find_game(games(), game);
  if (found == nullptr) throw Error("there is no game \"{}\"", printable(game, 30));
  const GameKind& kind = *found;
  const ContentKeywords content(kind.source, keywords);
  const bool needs_mode = content.path && !kind.source.only_mode.empty();
  const std::string daily =
      kind.run_mode() != nullptr ? take(keywords, "daily").value_or("off") : "off";
  if (daily != "on" && daily != "off") refuse("daily", "True or False", daily);

  std::string_view implied = needs_mode ? kind.source.only_mode : kind.modes.front().name;
  if (daily == "on") implied = kind.run_mode()->name;
  const Mode& mode = mode_named(kind, take(keywords, "rules").value_or(std::string(implied)));
  if (daily == "on" &&
      (mode.name != implied || !keywords.emplace(kPerksOption, kDailyPerks).second)) {
    throw Error("daily has its own rules and perks");
  }
  if (needs_mode && mode.name != kind.source.only_mode && &mode != kind.run_mode()) {
    throw Error("{} needs rules=\"{}\"", content.name, kind.source.only_mode);
  }

  const std::string level = take(keywords, "level").value_or("1");
  Setup setup{.mode = std::string(mode.name), .level = parse_whole<int>(level).value_or(0)};
  if (setup.level < 1) refuse("level", "a whole number from 1", level);
  for (const auto& [name, value] : keywords) {
    setup.options[name] = checked_value(kind, mode, name, value);
  }
  setup.content = content.read(kind, reading_for(mode, setup.options));
  if (daily == "on") setup.content.seed = utc_date(std::time(nullptr));
  return {kind, std::move(setup)};
}

}  // namespace broadside::python
