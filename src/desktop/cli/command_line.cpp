#include "desktop/cli/command_line.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <filesystem>
#include <set>

#include "core/text/date.h"
#include "core/text/strings.h"
#include "desktop/language/built_in_translations.h"
#include "profile/settings.h"
#include "replay/share/link.h"

namespace broadside::desktop {
namespace {

using Verb = Command::Verb;

constexpr int kLargestSide = 8192;
constexpr int kSmallestSide = 48;

constexpr const char* kExamples = R"(Examples:
  broadside                                  the launcher
  broadside words notes.txt                  break the words of a file
  broadside words novel.epub --rules arcade  play a book, word for word
  fortune | broadside words - --rules arcade
  broadside words unit4.xlsx --rules study   learn a word list
  broadside brickout --rules run --daily     the run that everyone plays today
  broadside brickout --theme 1981
  broadside brickout --levels Broadside --difficulty hard
  broadside pirates --rules arcade           the voyage of twelve nights
  broadside edit levels MySet                paint a level set
  broadside link words list.csv --rules study
  broadside report *.broadside               results by pupil and by card
  broadside resume                           go on with the latest unfinished game
  broadside words --autoplay --headless --seed 7 --record game.broadside
  broadside verify game.broadside)";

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
  if (std::min(width, height) < kSmallestSide || std::max(width, height) > kLargestSide)
    return std::nullopt;
  return Size{width, height};
}

void add_window_options(CLI::App& app, Command& command) {
  add_value(
      app, "--size", "WxH", "The size of the window or screenshot",
      fmt::format("a size such as 1280x720, from {} to {} a side", kSmallestSide, kLargestSide),
      [&command](const std::string& value) {
        return (command.size = parse_size(value)).has_value();
      });
  app.add_flag("--fullscreen", command.is_fullscreen, "Fill the screen");
  app.add_flag("--mute", command.is_muted, "No sound");
  const std::vector<std::string> codes = BuiltInTranslations().codes();
  const std::string known = fmt::format("{}, {}", kEnglish, fmt::join(codes, ", "));
  add_value(app, "--language", "CODE", "The language on screen: " + known, "one of " + known,
            [&command, codes](const std::string& value) {
              command.language = best_language({value}, codes);
              return !command.language->empty();
            });
}

void add_viewing_options(CLI::App& app, Command& command, bool is_themed) {
  add_value(app, "--speed", "X", "Run the clock at 0.25 to 4 times", "a number from 0.25 to 4",
            [&command](const std::string& value) {
              double speed = 0;
              const char* end = value.data() + value.size();
              const bool is_number = std::from_chars(value.data(), end, speed).ptr == end;
              command.speed = speed;
              return is_number && speed >= kSlowestSpeed && speed <= kFastestSpeed;
            });
  app.add_flag("--headless", command.is_headless,
               "No window, sound or user data: run flat out, then print the summary");
  add_whole<std::int64_t>(app, "--ticks",
                          "Stop after this many ticks (headless default: an hour of play)",
                          command.ticks, 0);
  app.add_option("--screenshot", command.screenshot, "Write the last frame there")
      ->type_name("FILE.png");
  add_window_options(app, command);
  app.add_flag("--stats", command.prints_stats, "When the window closes, print its frame rate");
  if (!is_themed) return;
  app.add_option("--theme", command.theme,
                 "default, 1981, or a folder of images, sounds and colours")
      ->type_name("NAME|DIR");
}

void add_playing_options(CLI::App& app, Command& command) {
  auto* autoplay = app.add_flag("--autoplay", command.autoplays, "The built-in player plays");
  app.add_flag("--bot", command.is_bot, "Headless, driven by lines of JSON on standard input")
      ->excludes(autoplay);
  app.add_option("--record", command.record, "Write the recording there")->type_name("FILE");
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

// Null if the game has none.
const Mode* mode_with_columns(const GameKind& kind) {
  for (const Mode& mode : kind.modes) {
    if (kind.source_for(mode.name).has_columns) return &mode;
  }
  return nullptr;
}

// "3", or "short; all under arcade rules".
std::string defaults_of(const Option& option, const GameKind& kind) {
  std::string defaults(option.fallback);
  for (const Mode& mode : kind.modes) {
    for (const Option& other : mode.options) {
      if (other.name != option.name || other.fallback == option.fallback) continue;
      defaults += fmt::format("; {} under {} rules", other.fallback, mode.name);
    }
  }
  return defaults;
}

void add_own_option(CLI::App& app, Command& command, const GameKind& kind, const Option& option) {
  const std::string allowed =
      option.values.size() > 8
          ? fmt::format("{} to {}", option.values.front(), option.values.back())
          : fmt::format("one of {}", fmt::join(option.values, ", "));
  add_value(app, fmt::format("--{}", option.name), "VALUE",
            fmt::format("{}: {} (default {})", option.help, allowed, defaults_of(option, kind)),
            allowed, [&command, &option](const std::string& given) {
              std::string& value = command.options[std::string(option.name)] =
                  ascii_lowercase(given);
              std::replace_if(
                  value.begin(), value.end(), [](char c) { return c == ' ' || c == '_'; }, '-');
              return option.allows(value);
            });
}

void add_game_options(CLI::App& app, Command& command, const GameKind& kind) {
  if (!kind.source.flag.empty()) {
    app.add_option(std::string(kind.source.flag), command.source, std::string(kind.source.help))
        ->type_name(kind.source.is_prose ? "FILE" : "NAME|FILE");
  }
  add_reading_options(app, command, kind.source);
  if (mode_with_columns(kind) != nullptr) add_column_options(app, command);
  std::vector<std::string_view> modes;
  std::set<std::string_view> options;
  for (const Mode& mode : kind.modes) {
    modes.push_back(mode.name);
    for (const Option& option : mode.options) {
      if (options.insert(option.name).second) add_own_option(app, command, kind, option);
    }
  }
  if (options.contains(kPerksOption)) {
    app.add_flag("--daily", command.is_daily,
                 "Today's run: one seed and one pool of perks for all");
  }
  const std::string allowed = fmt::format("{}", fmt::join(modes, " or "));
  add_value(app, "--rules", "NAME", fmt::format("{} (default {})", allowed, modes.front()), allowed,
            [&command, &kind](const std::string& value) {
              return kind.find_mode(command.mode = ascii_lowercase(value)) != nullptr;
            });
  add_whole(app, "--level", "Start at that " + ascii_lowercase(kind.level_words.name),
            command.level, 1);
  add_whole<std::uint64_t>(app, "--seed", "The same seed gives the same game (default: random)",
                           command.seed, 0);
}

CLI::App& add_verb(CLI::App& parent, Command& command, Verb verb, std::string_view name,
                   std::string_view help, const GameKind* kind = nullptr) {
  CLI::App& app = *parent.add_subcommand(std::string(name), std::string(help));
  app.preparse_callback([&command, verb, kind](std::size_t /*arguments*/) {
    command.verb = verb;
    command.kind = kind;
  });
  return app;
}

void add_recording_verbs(CLI::App& app, Command& command) {
  CLI::App& resume =
      add_verb(app, command, Verb::resume, "resume", "Go on with an unfinished game");
  resume.add_option("file", command.source, "A recording (default: the latest unfinished game)");
  add_playing_options(resume, command);
  add_viewing_options(resume, command, true);
  CLI::App& replay = add_verb(app, command, Verb::replay, "replay", "Watch a recording");
  replay.add_option("file", command.source, "A recording")->required();
  add_viewing_options(replay, command, true);
  add_verb(app, command, Verb::verify, "verify",
           "Play a recording again, and check every state in it")
      .add_option("file", command.source, "A recording")
      ->required();
  add_verb(app, command, Verb::reviews, "reviews", "Print every review of a studied card, as CSV")
      .add_flag("--json", command.prints_json, "As one line of JSON");
  add_verb(app, command, Verb::scores, "scores", "Print the best scores")
      .add_flag("--json", command.prints_json, "As one line of JSON");
}

void add_inspect_noun(CLI::App& inspect, Command& command, const GameKind& kind, const Mode& mode) {
  const Source& source = kind.source_for(mode.name);
  if (source.inspect == nullptr) return;
  CLI::App& noun = add_verb(inspect, command, Verb::inspect, source.noun, kind.title, &kind);
  if (mode.source) noun.callback([&command, &mode] { command.mode = mode.name; });
  noun.add_option("file", command.source, "A file, a name, or - for standard input")
      ->required(source.listed_as.empty());
  add_reading_options(noun, command, source);
  if (source.has_columns) add_column_options(noun, command);
  for (const Option& option : mode.options) {
    if (option.shapes_content) add_own_option(noun, command, kind, option);
  }
}

void add_inspect_verbs(CLI::App& app, Command& command, const Games& games) {
  CLI::App& inspect =
      *app.add_subcommand("inspect", "Print what a text, deck, level set, scene or theme holds");
  inspect.require_subcommand(1);
  for (const GameKind& kind : games) {
    for (const Mode& mode : kind.modes) {
      if (&mode == &kind.modes.front() || mode.source)
        add_inspect_noun(inspect, command, kind, mode);
    }
  }
  add_verb(inspect, command, Verb::inspect_theme, "theme", "A theme's files and colours")
      .add_option("theme", command.theme, "default, 1981, or a folder")
      ->required();
  CLI::App& perks = *inspect.add_subcommand("perks", "The perks of a game's runs");
  perks.require_subcommand(1);
  for (const GameKind& kind : games) {
    if (kind.run_mode() == nullptr) continue;
    add_verb(perks, command, Verb::list_perks, kind.name, kind.title, &kind);
  }
}

void add_sharing_verbs(CLI::App& app, Command& command, const Games& games) {
  CLI::App& link = *app.add_subcommand("link", "Print a link that opens a game or a deck");
  link.require_subcommand(1);
  for (const GameKind& kind : games) {
    CLI::App& game = add_verb(link, command, Verb::link, kind.name, kind.title, &kind);
    add_game_options(game, command, kind);
    add_value(
        game, "--base", "URL", "The address of a hosted page (default: the setting link_base)",
        "a web address that starts with https:// or http://",
        [&command](const std::string& value) { return is_hosted_address(command.base = value); });
    game.add_option("--html", command.html, "Save one web page that holds the game instead")
        ->type_name("FILE")
        ->excludes("--base");
  }
  CLI::App& report =
      add_verb(app, command, Verb::report, "report", "Turn a class's recordings into results");
  report.add_option("files", command.files, "Recordings of study sittings")->required();
  report.add_flag("--json", command.prints_json, "As one line of JSON");
  report.add_flag("--csv", command.prints_csv, "For a spreadsheet")->excludes("--json");
}

void add_edit_verbs(CLI::App& app, Command& command, const Games& games,
                    const editors::Editors& editors) {
  if (editors.empty()) return;
  CLI::App& edit = *app.add_subcommand("edit", "Make a level set or a fleet");
  edit.require_subcommand(1);
  for (const editors::EditorKind& editor : editors) {
    const GameKind& kind = *find_game(games, editor.game);
    CLI::App& noun = add_verb(edit, command, Verb::edit, kind.source.noun, kind.title, &kind);
    noun.add_option("file", command.source, "A file, which need not be there yet, or a name");
    add_reading_options(noun, command, kind.source);
    add_window_options(noun, command);
  }
}

// A file of that name comes first.
bool names_a_link(const std::string& source) {
  std::error_code too_long;
  return holds_link(source) && !std::filesystem::exists(source, too_long);
}

bool has_option(const Mode& mode, std::string_view name) {
  return std::any_of(mode.options.begin(), mode.options.end(),
                     [name](const Option& option) { return option.name == name; });
}

void settle_daily(Command& command) {
  const std::string_view run = command.kind->run_mode()->name;
  if (command.mode.empty()) command.mode = run;
  if (command.mode != run) throw UsageError("--daily needs --rules {}", run);
  if (command.seed || !command.options.emplace(kPerksOption, kDailyPerks).second) {
    throw UsageError("--daily has its own seed and perks");
  }
  command.seed = utc_date(std::time(nullptr));
}

void settle_mode(Command& command) {
  const GameKind& kind = *command.kind;
  const Source& source = kind.source;
  const bool is_implied = !source.only_mode.empty() && !command.source.empty();
  if (command.is_daily) settle_daily(command);
  if (command.mode.empty()) command.mode = is_implied ? source.only_mode : kind.modes.front().name;
  if (is_implied && command.mode != source.only_mode &&
      kind.find_mode(command.mode) != kind.run_mode()) {
    throw UsageError("{} needs {} rules", source.flag, source.only_mode);
  }
  if ((command.is_reversed || !command.columns.empty()) && !command.content_source().has_columns) {
    throw UsageError("{} needs --rules {}", command.columns.empty() ? "--reverse" : "--columns",
                     mode_with_columns(kind)->name);
  }
  for (const auto& option : command.options) {
    if (has_option(*kind.find_mode(command.mode), option.first)) continue;
    for (const Mode& mode : kind.modes) {
      if (has_option(mode, option.first)) {
        throw UsageError("--{} needs --rules {}", option.first, mode.name);
      }
    }
  }
}

// What no single option can check.
void settle(Command& command) {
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
  if (command.verb == Verb::play || command.verb == Verb::link) settle_mode(command);
}

// The first that `kind` does not take; empty if it takes them all.
std::string foreign_option(const Command& command, const GameKind& kind) {
  if (!command.mode.empty() && kind.find_mode(command.mode) == nullptr)
    return "--rules " + command.mode;
  if (command.is_daily && kind.run_mode() == nullptr) return "--daily";
  if (!command.format.empty() && kind.source.formats.empty()) return "--format";
  if (mode_with_columns(kind) == nullptr && command.is_reversed) return "--reverse";
  if (mode_with_columns(kind) == nullptr && !command.columns.empty()) return "--columns";
  for (const auto& option : command.options) {
    const auto has_it = [&](const Mode& mode) { return has_option(mode, option.first); };
    if (std::none_of(kind.modes.begin(), kind.modes.end(), has_it)) return "--" + option.first;
  }
  return "";
}

}  // namespace

void settle_game(Command& command, const GameKind& kind) {
  if (const std::string option = foreign_option(command, kind); !option.empty()) {
    throw UsageError("{} is for {}, which takes no {}", command.source, kind.title, option);
  }
  command.kind = &kind;
  settle_mode(command);
}

Reading Command::reading() const {
  Reading reading =
      reading_for(mode.empty() ? kind->modes.front() : *kind->find_mode(mode), options);
  reading.encoding = encoding;
  reading.columns = columns;
  reading.is_reversed = is_reversed;
  const std::vector<std::string_view>& formats = content_source().formats;
  reading.format = format.empty() && source == "-" && !formats.empty() ? formats.front() : format;
  return reading;
}

std::optional<Command> parse_command_line(const Games& games, const editors::Editors& editors,
                                          int argc, const char* const* argv) {
  Command command;
  CLI::App app(
      "Broadside: an arcade of three games. Alone it opens the launcher; given a file, it\n"
      "replays a recording, or plays a level set, a scene or a text in the game that it is for.",
      "broadside");
  app.set_version_flag("--version", "broadside " BROADSIDE_VERSION);
  app.footer(kExamples);
  app.require_subcommand(0, 1);
  for (const GameKind& kind : games) {
    CLI::App& game = add_verb(app, command, Verb::play, kind.name,
                              fmt::format("{}: {}", kind.title, kind.tagline), &kind);
    add_game_options(game, command, kind);
    add_playing_options(game, command);
    add_viewing_options(game, command, kind.is_themed);
    if (!kind.source.is_prose) continue;
    add_game_options(app, command, kind);
    command.kind = &kind;
  }
  add_playing_options(app, command);
  add_viewing_options(app, command, true);
  add_recording_verbs(app, command);
  add_sharing_verbs(app, command, games);
  add_edit_verbs(app, command, games, editors);
  add_inspect_verbs(app, command, games);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& answered) {
    app.exit(answered);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError("{}", error.what());
  }
  settle(command);
  if (command.kind != nullptr) command.editor = editors::editor_of(*command.kind, editors);
  return command;
}

}  // namespace broadside::desktop
