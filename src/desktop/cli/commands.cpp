#include "desktop/cli/commands.h"

#include <csignal>
#include <filesystem>

#include "desktop/cli/app_window.h"
#include "desktop/cli/arguments/combinations.h"
#include "desktop/cli/arguments/command_line.h"
#include "desktop/cli/console.h"
#include "desktop/cli/edit_command.h"
#include "desktop/cli/headless.h"
#include "desktop/cli/open_command.h"
#include "desktop/cli/output_files.h"
#include "desktop/cli/queries.h"
#include "desktop/cli/share_commands.h"
#include "desktop/os/disk.h"
#include "desktop/paint/images/theme_images.h"
#include "desktop/window/desktop.h"
#include "editors/common/make.h"
#include "game/find_content.h"
#include "profile/results/unlocks.h"
#include "profile/saved/bookmark.h"
#include "profile/saved/saved_games.h"
#include "replay/playback.h"
#include "replay/share/challenge.h"
#include "replay/share/link.h"
#include "replay/share/saved_page.h"
#include "replay/verify.h"
#include "shell/screens/runs/runs.h"
#include "shell/screens/screens.h"
#include "shell/screens/study/deck_shelf.h"
#include "shell/screens/study/decks.h"

namespace broadside::desktop {
namespace {

using Verb = Command::Verb;

// Carries out one command. It finds all that is wrong with the input before a game starts.
class Runner {
 public:
  Runner(const Games& games, const editors::Editors& editors, Command command)
      : games_(games), editors_(editors), command_(std::move(command)) {}

  void run() {
    check_screenshot_target(command_, disk_);
    if (command_.theme && command_.verb != Verb::inspect_theme) checked_theme(*command_.theme);
    switch (command_.verb) {
      case Verb::launch:
        open_launcher();
        return window_.run();
      case Verb::open:
        return open();
      case Verb::follow_link:
        return follow_link();
      case Verb::play:
        return start();
      case Verb::link:
        check_html_target(command_, disk_);
        return start();
      case Verb::edit:
        return edit();
      case Verb::report:
        return print_report(command_, games_, disk_);
      case Verb::resume:
        return resume();
      case Verb::replay:
        return replay(read_recording());
      case Verb::verify:
        return print_verification(read_recording());
      case Verb::scores:
        return print_scores(command_, profile_);
      case Verb::reviews:
        return print_reviews(command_, profile_);
      case Verb::inspect:
        return print_inspection(command_, disk_);
      case Verb::list_perks:
        return print_perks(*command_.kind->run_mode());
      case Verb::inspect_theme:
        return print_theme(*command_.theme, checked_theme(*command_.theme));
    }
  }

 private:
  shell::Theme checked_theme(const std::string& name) {
    shell::Theme theme = shell::load_theme(name, disk_);
    check_pictures(theme);
    check_sounds(theme);
    for (const std::string& warning : theme.warnings) complain("warning: " + warning);
    return theme;
  }

  shell::App& open_launcher() {
    window_.app().go_to_launcher();
    return window_.app();
  }

  // No option says who plays, for how long, or where it is recorded.
  bool is_ordinary_play() const {
    return !command_.is_headless && !command_.autoplays && !command_.ticks &&
           command_.record.empty();
  }

  Recording read_recording() { return {games_, read_recording_file(command_.source, disk_)}; }

  void open() {
    File file = read_any(games_, command_.source, disk_);
    if (looks_like_recording(file)) return replay({games_, std::move(file)});
    if (const auto challenge = challenge_in_page(file.bytes)) return accept(file.name, *challenge);
    if (is_ordinary_play() && !command_.has_game_options()) {
      set_up_file(window_, games_, profile_, std::move(file));
      return window_.run();
    }
    resolve_options_for(game_for(games_, file), command_);
    seed_ = command_.seed.value_or(seed_);
    start(std::move(file));
  }

  void edit() {
    const editors::EditorKind& editor = *command_.editor;
    std::optional<editors::Draft> draft;
    if (!command_.source.empty()) draft = draft_to_edit(command_, disk_);
    shell::App& app = open_launcher();
    app.push(app.make_screen()(app));
    app.attempt([&] {
      if (draft) return editors::edit(app, editor, std::move(*draft));
      editors::start_new_work(app, editor);
    });
    window_.run();
  }

  void follow_link() {
    const std::optional<std::string> challenge = read_link(command_.source, disk_.compressor());
    if (!challenge) throw Error("the link is damaged or cut short; ask for all of it again");
    accept("the link", *challenge);
  }

  // A deck gets its own screen, unless the command says how to play.
  void accept(const std::string& place, const std::string& challenge) {
    SharedGame shared = at_place(place, [&] { return read_challenge(games_, challenge, disk_); });
    if (!is_ordinary_play()) return play(Session(shared.kind, std::move(shared.setup)), false);
    window_.app().open_challenge(challenge);
    window_.run();
  }

  void start() {
    const GameKind& kind = *command_.kind;
    const shell::Origin origin{
        .entry = find_entry(kind, command_.mode, command_.source, seed_, disk_),
        .reading = command_.reading()};
    if (origin.entry) return start(origin, open_entry(*origin.entry, origin.reading));
    start(disk_.read_whole_file(command_.source, command_.content_source().max_bytes));
  }

  void start(File file) {
    const shell::Origin origin{.file = std::make_shared<const File>(std::move(file)),
                               .reading = command_.reading()};
    if (command_.is_headless) {
      return start(origin, read_content(*command_.kind, *origin.file, origin.reading, disk_));
    }
    std::optional<ReadResult> result = read_for_window(window_, *command_.kind, origin);
    if (!result) return window_.run();
    if (result->is_undecodable) throw UndecodableText("{}", result->failure);
    if (!result->failure.empty()) throw Error("{}", result->failure);
    start(origin, std::move(result->content));
  }

  void start(const shell::Origin& origin, Content content) {
    const std::vector<std::string> warnings = std::exchange(content.warnings, {});
    const std::string remark = content.remark;
    const std::string place =
        content.title.empty() ? std::string(command_.kind->name) : content.title;
    Setup setup{.mode = command_.mode,
                .seed = command_.seed ? seed_ : content.seed.value_or(seed_),
                .level = command_.level.value_or(1),
                .options = command_.options,
                .content = std::move(content)};
    const Mode& mode = *command_.kind->find_mode(command_.mode);
    if (shell::is_run(mode) && !command_.is_headless && !command_.autoplays) {
      setup.options.emplace(kPerksOption, Unlocks(profile_).pool(mode));
    }
    Session session = at_place(place, [&] { return Session(*command_.kind, setup); });
    for (const std::string& warning : warnings) complain("warning: " + warning);
    print_remark(command_, remark);
    if (command_.verb == Verb::link) return share_new_game(command_, setup, profile_);
    if (!command_.kind->source.is_prose) origin_ = origin;
    if (!starts_on_set_up_screen(session.match())) return play(std::move(session), false);
    shell::App& app = open_launcher();
    // A sitting holds only some of its deck, so no saved game could offer the deck again.
    if (origin.file && command_.content_source().has_columns) {
      shell::shelve_deck(command_.content_source(), *origin.file, setup.content, app.profile());
    }
    app.push(shell::new_game_screen(app, *command_.kind, std::move(setup), origin));
    window_.run();
  }

  // A book that the player is in the middle of starts there, since that screen offers to go on. So
  // does a sitting, whose cards the schedule picks.
  bool starts_on_set_up_screen(const Match& match) {
    if (!is_ordinary_play() || command_.level || command_.seed) return false;
    if (&match.mode() == shell::study_mode(match.kind())) return true;
    if (!match.kind().source.is_prose || command_.source.empty()) return false;
    const Bookmark place = bookmark_in(match, games_, profile_);
    return place.level > 1 || place.unfinished;
  }

  void resume() {
    std::error_code missing;
    if (std::filesystem::equivalent(command_.source, command_.record, missing)) {
      command_.record.clear();
    }
    // Headless play may read the latest game, but leaves the player's data as it is.
    const bool appends =
        command_.record.empty() && !(command_.source.empty() && command_.is_headless);
    const std::string path = command_.source.empty()
                                 ? latest_unfinished()
                                 : std::filesystem::absolute(command_.source).string();
    Session session = appends ? Session::resume(games_, path, disk_, disk_)
                              : Session::copy_of({games_, read_recording_file(path, disk_)});
    const bool is_a_persons = !session.assists().is_assisted && !session.match().is_over();
    if (is_a_persons && (command_.is_headless || command_.autoplays) && command_.ticks != 0) {
      complain(
          fmt::format("warning: {} is assisted from here on, and earns no best score; "
                      "with --record, a copy goes on instead",
                      path));
    }
    play(std::move(session), !command_.autoplays);
  }

  std::string latest_unfinished() {
    const std::vector<SavedGame> unfinished = list_unfinished_games(games_, profile_);
    if (!unfinished.empty()) return unfinished.front().path;
    throw Error("{}: there is no unfinished game here; start one, or name a recording",
                disk_.data_folder());
  }

  void play(Session session, bool starts_paused) {
    check_record_target(command_, games_, disk_);
    if (!command_.is_headless) {
      if (origin_) {
        window_.app().note_origin(session.match().kind(), session.match().setup().content,
                                  *origin_);
      }
      window_.app().play(std::move(session), {command_.autoplays, starts_paused, command_.record});
      return window_.run();
    }
    if (const std::string trouble = session.take_trouble(); !trouble.empty()) {
      complain("warning: " + trouble);
    }
    if (!command_.record.empty()) session.record_to(disk_, command_.record);
    play_headless(std::move(session), command_, disk_);
  }

  void replay(Recording recording) {
    if (command_.is_headless) {
      const Verdict verdict = verify(recording);
      replay_headless(std::move(recording), command_, disk_);
      if (verdict.failure) complain("warning: " + *verdict.failure);
      return;
    }
    Playback(recording).seek(Fields::kMaxTotal);  // finds a damaged ending now
    window_.app().replay(std::move(recording));
    window_.run();
  }

  const Games& games_;
  const editors::Editors& editors_;
  Command command_;
  std::uint64_t seed_ = command_.seed.value_or(random_seed());
  Disk disk_;
  Profile profile_{disk_, disk_, complain};
  std::optional<shell::Origin> origin_;  // of a level set or scene
  AppWindow window_{games_, editors_, command_, disk_};
};

}  // namespace

int run(const Games& games, int argc, const char* const* argv, const editors::Editors& editors) {
  // A closed pipe or a file size limit then fails the write, rather than killing the game unsaved.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    if (auto command = parse_command_line(games, editors, argc, argv)) {
      Runner(games, editors, std::move(*command)).run();
    }
    return 0;
  } catch (const UsageError& error) {
    complain(fmt::format("{}; see `broadside --help`", error.what()));
    return 2;
  } catch (const UndecodableText& error) {
    complain(fmt::format(
        "{}; if it is text, name its encoding, as in --encoding windows-1252 or utf-16le",
        error.what()));
  } catch (const Error& error) {
    complain(error.what());
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  }
  return 1;
}

}  // namespace broadside::desktop
