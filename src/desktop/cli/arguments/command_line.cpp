#include "desktop/cli/arguments/command_line.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <filesystem>
#include <span>

#include "core/error.h"
#include "core/text/strings.h"
#include "desktop/cli/arguments/combinations.h"
#include "desktop/cli/arguments/help.h"
#include "desktop/cli/arguments/options.h"

namespace broadside::desktop {
namespace {

using Verb = Command::Verb;

CLI::App& add_verb(CLI::App& parent, Command& command, Verb verb, std::string_view name,
                   std::string_view help, const GameKind* kind = nullptr) {
  CLI::App& app = *parent.add_subcommand(std::string(name), std::string(help));
  app.preparse_callback([&command, verb, kind](std::size_t /*arguments*/) {
    command.verb = verb;
    command.kind = kind;
  });
  return app;
}

// "A level set for Brick Out".
std::string content_help(const GameKind& kind, const Source& source) {
  return fmt::format("A {} for {}", ascii_lowercase(source.label), kind.title);
}

// The "levels" of `edit levels`.
CLI::App& add_noun(CLI::App& parent, Command& command, Verb verb, const GameKind& kind,
                   const Source& source) {
  CLI::App& noun =
      add_verb(parent, command, verb, leading_name(source.noun), content_help(kind, source), &kind);
  if (noun.get_name() != source.noun) noun.alias(std::string(source.noun));
  return noun;
}

// With no command, a text is played as if its game had been named. That game's help lists the
// options, so here they are hidden.
void add_file_without_verb(CLI::App& app, Command& command, const GameKind& kind) {
  const std::size_t shown = app.get_options().size();
  add_game_options(app, command, kind);
  const std::vector<CLI::Option*> options = app.get_options();
  for (CLI::Option* option : std::span(options).subspan(shown)) {
    if (option->nonpositional()) option->group("");
  }
  app.get_option(std::string(kind.source.flag))
      ->description(
          fmt::format("A recording, a level set, a fleet, a text, a saved page or a link. "
                      "A text takes the options of `broadside {}` too",
                      kind.name));
  command.kind = &kind;
}

void add_game_verbs(CLI::App& app, Command& command, const Games& games) {
  for (const GameKind& kind : games) {
    CLI::App& game = add_verb(app, command, Verb::play, kind.name,
                              fmt::format("{}: {}", kind.title, kind.tagline), &kind);
    add_game_options(game, command, kind);
    add_playing_options(game, command);
    add_viewing_options(game, command, kind.is_themed);
    if (kind.source.is_prose) add_file_without_verb(app, command, kind);
  }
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
           "Check that a recording's inputs give every state that it stores")
      .add_option("file", command.source, "A recording")
      ->required();
  add_verb(app, command, Verb::reviews, "reviews", "Print every review of a studied card, as CSV")
      .add_flag("--json", command.prints_json, "Print one line of JSON");
  add_verb(app, command, Verb::scores, "scores", "Print the best scores")
      .add_flag("--json", command.prints_json, "Print one line of JSON");
}

void add_inspect_noun(CLI::App& inspect, Command& command, const GameKind& kind, const Mode& mode) {
  const Source& source = kind.source_for(mode.name);
  if (source.inspect == nullptr) return;
  CLI::App& noun = add_noun(inspect, command, Verb::inspect, kind, source);
  if (mode.source) noun.callback([&command, &mode] { command.mode = mode.name; });
  std::string help = "A file, the name of a built-in one, or - for standard input";
  if (!source.listed_as.empty()) help += " (default: list all that can be found)";
  noun.add_option("file", command.source, help)->required(source.listed_as.empty());
  add_content_options(noun, command, kind, mode);
}

void add_inspect_verbs(CLI::App& app, Command& command, const Games& games) {
  CLI::App& inspect = *app.add_subcommand(
      "inspect", "Print what a text, deck, level set, fleet or theme holds, as JSON");
  inspect.require_subcommand(1);
  for (const GameKind& kind : games) {
    for (const Mode& mode : kind.modes) {
      if (&mode == &kind.modes.front() || mode.source) {
        add_inspect_noun(inspect, command, kind, mode);
      }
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
    add_link_options(game, command);
  }
  CLI::App& report =
      add_verb(app, command, Verb::report, "report", "Turn a class's recordings into results");
  report.add_option("files", command.files, "Recordings of study sittings")->required();
  report.add_flag("--json", command.prints_json, "Print one line of JSON");
  report.add_flag("--csv", command.prints_csv, "Print CSV, for a spreadsheet")->excludes("--json");
}

void add_edit_verbs(CLI::App& app, Command& command, const Games& games,
                    const editors::Editors& editors) {
  if (editors.empty()) return;
  CLI::App& edit = *app.add_subcommand("edit", "Make a level set or a fleet");
  edit.require_subcommand(1);
  for (const editors::EditorKind& editor : editors) {
    const GameKind& kind = *find_game(games, editor.game);
    CLI::App& noun = add_noun(edit, command, Verb::edit, kind, kind.source);
    noun.add_option("file", command.source,
                    "A file, which need not exist yet, or the name of a built-in one to copy");
    add_reading_options(noun, command, kind.source);
    add_window_options(noun, command);
  }
}

// "levels or fleet".
std::string commands_under(const CLI::App& app) {
  std::vector<std::string_view> names;
  for (const CLI::App* each : app.get_subcommands({})) names.emplace_back(each->get_name());
  return in_words(names, "or");
}

// If a command such as `edit` lacks its second word, or has a wrong one.
void refuse_missing_command(const CLI::App& top) {
  const CLI::App* last = &top;
  std::string typed;
  while (!last->get_subcommands().empty()) {
    last = last->get_subcommands().front();
    typed += (typed.empty() ? "" : " ") + last->get_name();
  }
  if (last->get_require_subcommand_min() == 0) return;
  const std::vector<std::string> rest = last->remaining();
  throw UsageError("{} takes {}{}", typed, commands_under(*last),
                   rest.empty() ? "" : fmt::format(", not \"{}\"", printable(rest.front(), 30)));
}

// What to say if the first word is no command, and looks like no file or link; otherwise empty.
std::string fault_of_first_word(const CLI::App& top, const std::string& word) {
  const bool is_plain =
      word.size() > 1 && word.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string::npos;
  std::error_code unreadable;
  if (!top.get_subcommands().empty() || !is_plain || std::filesystem::exists(word, unreadable))
    return "";
  return fmt::format("{}: there is no such file or command; a command is {}", printable(word, 30),
                     commands_under(top));
}

}  // namespace

std::optional<Command> parse_command_line(const Games& games, const editors::Editors& editors,
                                          int argc, const char* const* argv) {
  Command command;
  CLI::App app(
      "Broadside: an arcade of three games. Alone, it opens the launcher. Given a file\n"
      "or a link, it replays it or plays it in the game that it is for.",
      "broadside");
  app.set_version_flag("--version", "broadside " BROADSIDE_VERSION, "Print the version");
  app.set_help_flag("-h,--help", "Print this help");
  app.require_subcommand(0, 1);
  add_game_verbs(app, command, games);
  add_playing_options(app, command);
  add_viewing_options(app, command, true);
  add_recording_verbs(app, command);
  add_sharing_verbs(app, command, games);
  add_edit_verbs(app, command, games, editors);
  add_inspect_verbs(app, command, games);
  lay_out_help(app);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& answered) {
    app.exit(answered);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    refuse_missing_command(app);
    const std::string fault = fault_of_first_word(app, command.source);
    throw UsageError("{}", fault.empty() ? error.what() : fault);
  }
  if (const std::string fault = fault_of_first_word(app, command.source); !fault.empty())
    throw Error("{}", fault);
  resolve_options(command);
  if (command.kind != nullptr) command.editor = editors::editor_of(*command.kind, editors);
  return command;
}

}  // namespace broadside::desktop
