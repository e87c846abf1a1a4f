#include "desktop/cli/arguments/options.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "core/error.h"
#include "core/text/strings.h"
#include "desktop/cli/arguments/combinations.h"
#include "desktop/cli/arguments/help.h"
#include "desktop/language/built_in_translations.h"
#include "profile/settings.h"
#include "replay/share/link.h"

namespace broadside::desktop {
namespace {

// Of a window or screenshot, in pixels.
constexpr int kLargestSide = 8192;
constexpr int kSmallestSide = 48;

// Calls `take(value)`, which returns false if the value is not `what`.
template <class Take>
void add_value(CLI::App& app, const std::string& flag, const std::string& type,
               const std::string& help, const std::string& what, Take take) {
  const auto check = [flag, what, take](const std::string& value) {
    if (!take(value)) throw UsageError("{} takes {}, not \"{}\"", flag, what, printable(value, 30));
  };
  app.add_option_function<std::string>(flag, check, help)->type_name(type);
}

// In decimal only: CLI11 would read 010 as 8, and -1 as a huge seed.
template <class Whole>
void add_whole(CLI::App& app, const std::string& flag, const std::string& help,
               std::optional<Whole>& target, Whole least) {
  add_value(app, flag, "N", help, fmt::format("a whole number from {}", least),
            [&target, least](const std::string& value) {
              target = parse_whole<Whole>(value);
              return target && *target >= least;
            });
}

std::optional<Size> parse_size(const std::string& text) {
  const std::string lower = ascii_lowercase(text);
  std::string_view rest = lower;
  const int width = parse_whole<int>(take_until(rest, 'x')).value_or(0);
  const int height = parse_whole<int>(rest).value_or(0);
  if (std::min(width, height) < kSmallestSide || std::max(width, height) > kLargestSide) {
    return std::nullopt;
  }
  return Size{width, height};
}

void add_column_options(CLI::App& app, Command& command) {
  add_value(app, "--columns", "A,B",
            "A deck's prompt and answer columns, by number from 1 or by heading (default: the "
            "first two that hold words)",
            "two columns, such as 1,3 or English,German", [&command](const std::string& value) {
              std::string_view rest = command.columns = value;
              const std::string_view prompt = trimmed(take_until(rest, ','));
              const std::string_view answer = trimmed(rest);
              return !prompt.empty() && !answer.empty() && prompt != "0" && answer != "0" &&
                     prompt != answer && answer.find(',') == std::string_view::npos;
            });
  app.add_flag("--reverse", command.is_reversed, "Swap a deck's prompts and answers");
}

// One that a game defines. `modes` are those that the command can choose among.
void add_mode_option(CLI::App& app, Command& command, const Option& option,
                     std::span<const Mode> modes) {
  const bool is_range = is_a_range(option);
  const std::string allowed =
      is_range ? fmt::format("{} to {}", option.values.front(), option.values.back())
               : fmt::format("one of {}", fmt::join(option.values, ", "));
  add_value(app, fmt::format("--{}", option.name),
            is_range ? "N" : fmt::format("{}", fmt::join(option.values, "|")),
            help_for(option, modes), allowed, [&command, &option](const std::string& given) {
              const std::string value = as_option_value(given);
              command.options[std::string(option.name)] = value;
              return option.allows(value);
            });
}

void add_rules_option(CLI::App& app, Command& command, const GameKind& kind) {
  std::vector<std::string_view> modes;
  modes.reserve(kind.modes.size());
  for (const Mode& mode : kind.modes) modes.push_back(mode.name);
  const std::string allowed = in_words(modes, "or");
  add_value(app, "--rules", "NAME", fmt::format("{} (default: {})", allowed, modes.front()),
            allowed, [&command, &kind](const std::string& value) {
              return kind.find_mode(command.mode = ascii_lowercase(value)) != nullptr;
            });
}

}  // namespace

void add_game_options(CLI::App& app, Command& command, const GameKind& kind) {
  if (!kind.source.flag.empty()) {
    std::string names = leading_name(kind.source.flag);
    if (names != kind.source.flag) names.append(",").append(kind.source.flag);
    app.add_option(names, command.source, std::string(kind.source.help))
        ->type_name(kind.source.is_prose ? "FILE" : "NAME|FILE");
  }
  add_rules_option(app, command, kind);
  add_reading_options(app, command, kind.source);
  if (mode_with_columns(kind) != nullptr) add_column_options(app, command);
  std::set<std::string_view> options;
  for (const Mode& mode : kind.modes) {
    for (const Option& option : mode.options) {
      if (options.insert(option.name).second) add_mode_option(app, command, option, kind.modes);
    }
  }
  if (options.contains(kPerksOption)) {
    app.add_flag("--daily", command.is_daily,
                 "Play today's run, which has the same seed and perks for everyone");
  }
  add_whole(app, "--level",
            "Start at that " + ascii_lowercase(kind.level_words.name) + ", counting from 1",
            command.level, 1);
  add_whole<std::uint64_t>(app, "--seed", "The same seed gives the same game (default: random)",
                           command.seed, 0);
}

void add_playing_options(CLI::App& app, Command& command) {
  auto* autoplay = app.add_flag("--autoplay", command.autoplays, "Let the built-in player play");
  app.add_flag("--bot", command.is_bot, "Play headless, by lines of JSON on standard input")
      ->excludes(autoplay);
  app.add_option("--record", command.record, "Record the game to this file")->type_name("FILE");
}

void add_viewing_options(CLI::App& app, Command& command, bool is_themed) {
  add_value(app, "--speed", "X", "Run at 0.25 to 4 times the usual speed",
            "a number from 0.25 to 4", [&command](const std::string& value) {
              double speed = 0;
              const char* end = value.data() + value.size();
              const bool is_number = std::from_chars(value.data(), end, speed).ptr == end;
              command.speed = speed;
              return is_number && speed >= kSlowestSpeed && speed <= kFastestSpeed;
            });
  app.add_flag("--headless", command.is_headless,
               "Use no window, sound or user data: run as fast as possible, then print a summary "
               "as JSON");
  add_whole<std::int64_t>(
      app, "--ticks",
      "Stop after N ticks, at 120 to the second (default when headless: an hour of play)",
      command.ticks, 0);
  app.add_option("--screenshot", command.screenshot, "Save the last frame as a PNG")
      ->type_name("FILE.png");
  add_window_options(app, command);
  app.add_flag("--stats", command.prints_stats,
               "When the window closes, print its frames, late frames and seconds as JSON");
  if (!is_themed) return;
  app.add_option("--theme", command.theme,
                 "default, 1981, or a folder of images, sounds and colours")
      ->type_name("NAME|DIR");
}

void add_window_options(CLI::App& app, Command& command) {
  add_value(
      app, "--size", "WxH",
      fmt::format("The size of the window or screenshot, from {} to {} pixels a side",
                  kSmallestSide, kLargestSide),
      fmt::format("a size such as 1280x720, from {} to {} a side", kSmallestSide, kLargestSide),
      [&command](const std::string& value) {
        return (command.size = parse_size(value)).has_value();
      });
  app.add_flag("--fullscreen", command.is_fullscreen, "Fill the screen");
  app.add_flag("--mute", command.is_muted, "Make no sound");
  const std::vector<std::string> codes = BuiltInTranslations().codes();
  const std::string known = fmt::format("{}, {}", kEnglish, fmt::join(codes, ", "));
  add_value(app, "--language", "CODE", "The language of the window or screenshot: " + known,
            "one of " + known, [&command, codes](const std::string& value) {
              command.language = best_language({value}, codes);
              return !command.language->empty();
            });
}

void add_reading_options(CLI::App& app, Command& command, const Source& source) {
  if (source.read == nullptr) return;
  app.add_option("--encoding", command.encoding, "The file's encoding, if it is not UTF-8")
      ->type_name("NAME");
  if (source.formats.empty()) return;
  const std::string formats = fmt::format("one of {}", fmt::join(source.formats, ", "));
  add_value(
      app, "--format", "NAME",
      fmt::format("The file's format, {} (default: by its signature, then its extension)", formats),
      formats, [&command, &source](const std::string& value) {
        command.format = ascii_lowercase(value);
        return std::count(source.formats.begin(), source.formats.end(), command.format) > 0;
      });
}

void add_content_options(CLI::App& app, Command& command, const GameKind& kind, const Mode& mode) {
  const Source& source = kind.source_for(mode.name);
  add_reading_options(app, command, source);
  if (source.has_columns) add_column_options(app, command);
  for (const Option& option : mode.options) {
    if (option.shapes_content) add_mode_option(app, command, option, {&mode, 1});
  }
}

void add_link_options(CLI::App& app, Command& command) {
  add_value(
      app, "--base", "URL",
      "The hosted page that the link leads to (default: the setting link_base)",
      "a web address that starts with https:// or http://",
      [&command](const std::string& value) { return is_hosted_address(command.base = value); });
  app.add_option("--html", command.html, "Save a web page that holds the game, in place of a link")
      ->type_name("FILE")
      ->excludes("--base");
}

}  // namespace broadside::desktop
