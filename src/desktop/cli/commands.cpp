#include "desktop/cli/commands.h"

#include <csignal>
#include <filesystem>

#include "desktop/cli/console.h"
#include "desktop/cli/headless.h"
#include "desktop/cli/queries.h"
#include "desktop/os/disk.h"
#include "desktop/paint/pictures.h"
#include "desktop/window/desktop.h"
#include "game/find_content.h"
#include "profile/saved_games.h"
#include "replay/playback.h"
#include "replay/report.h"

namespace broadside::desktop {
namespace {

using Verb = Command::Verb;

// All that can be wrong with the input is found before a window opens.
class Runner {
 public:
  Runner(const Games& games, Command command) : games_(games), command_(std::move(command)) {}

  void run() {
    if (command_.theme) {
      const shell::Theme theme = shell::load_theme(*command_.theme, disk_);
      check_pictures(theme);
      check_sounds(theme);
    }
    switch (command_.verb) {
      case Verb::launch:
        return in_window([](shell::App& app) { app.go_to_launcher(); });
      case Verb::open:
        return open();
      case Verb::play:
        return start(find_content(*command_.kind, command_.mode, command_.source,
                                  command_.reading(), seed_, disk_));
      case Verb::resume:
        return resume();
      case Verb::replay:
        return replay(read_recording());
      case Verb::verify:
        return print_verification(read_recording());
      case Verb::scores:
        return print_scores(command_, profile_);
      case Verb::inspect:
        return print_inspection(command_, disk_);
    }
  }

 private:
  Recording read_recording() { return {games_, read_recording_file(command_.source, disk_)}; }

  void open() {
    File file = read_any(games_, command_.source, disk_);
    if (looks_like_recording(file)) return replay({games_, std::move(file)});
    start(read_content(*command_.kind, file, command_.reading(), disk_));
  }

  void start(Content content) {
    const std::vector<std::string> warnings = std::move(content.warnings);
    const std::string place =
        content.title.empty() ? std::string(command_.kind->name) : content.title;
    Setup setup{.mode = command_.mode,
                .seed = command_.seed ? seed_ : content.seed.value_or(seed_),
                .level = command_.level.value_or(1),
                .options = command_.options,
                .content = std::move(content)};
    Session session = at_place(place, [&] { return Session(*command_.kind, std::move(setup)); });
    for (const std::string& warning : warnings) complain("warning: " + warning);
    play(std::move(session), false);
  }

  void resume() {
    std::error_code missing;
    if (std::filesystem::equivalent(command_.source, command_.record, missing))
      command_.record.clear();
    // Headless play may read the latest game, but leaves the player's data as it is.
    const bool appends =
        command_.record.empty() && !(command_.source.empty() && command_.is_headless);
    const std::string path = command_.source.empty()
                                 ? latest_unfinished()
                                 : std::filesystem::absolute(command_.source).string();
    play(Session::resume(games_, path, appends, disk_, disk_), !command_.autoplays);
  }

  std::string latest_unfinished() {
    for (const SavedGame& game : list_saved_games(profile_)) {
      if (!game.label.is_over()) return game.path;
    }
    throw Error("{}: there is no unfinished game here; start one, or name a recording",
                disk_.data_folder());
  }

  // A recording replaces an earlier one, and nothing else.
  void check_record_target() {
    const std::string& path = command_.record;
    const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
    if (!disk_.exists(folder)) throw Error("{}: there is no folder {}", path, folder.string());
    if (!disk_.claim(path)) throw Error("{}: another copy of Broadside is recording to it", path);
    if (disk_.info(path).size > 0 && !looks_like_recording(disk_.read_file(path, 1024))) {
      throw Error("{}: it exists and is not a recording; give --record another name", path);
    }
  }

  void play(Session session, bool starts_paused) {
    if (!command_.record.empty()) check_record_target();
    if (!command_.is_headless) {
      return in_window([&](shell::App& app) {
        app.play(std::move(session), {command_.autoplays, starts_paused, command_.record});
      });
    }
    if (const std::string trouble = session.take_trouble(); !trouble.empty())
      complain("warning: " + trouble);
    if (!command_.record.empty()) session.record_to(disk_, command_.record);
    play_headless(std::move(session), command_, disk_);
  }

  void replay(Recording recording) {
    if (command_.is_headless) return replay_headless(std::move(recording), command_, disk_);
    Playback(recording).seek(Fields::kMaxTotal);  // finds a damaged ending now
    in_window([&](shell::App& app) { app.replay(std::move(recording)); });
  }

  void in_window(const std::function<void(shell::App&)>& begin) {
    Desktop desktop(command_.size, command_.is_muted);
    shell::App app(games_, disk_, disk_, desktop,
                   {command_.speed, command_.theme,
                    command_.is_fullscreen ? std::optional(true) : std::nullopt});
    begin(app);
    const auto tick = [&] { return app.session() != nullptr ? app.session()->match().tick() : 0; };
    const std::int64_t first_tick = tick();
    do {
      desktop.run_frame(app);
    } while (!app.wants_to_quit() && !(command_.ticks && tick() - first_tick >= *command_.ticks));
    app.leave();

    if (!command_.screenshot.empty()) desktop.canvas().write_png(command_.screenshot);
    if (app.session() != nullptr) print_line(print_summary(app.session()->match()));
    if (!command_.prints_stats) return;
    const FrameStats& stats = desktop.stats();
    print_line(fmt::format(R"({{"frames":{},"late_frames":{},"seconds":{:.3f}}})", stats.frames,
                           stats.late_frames, stats.seconds));
  }

  const Games& games_;
  Command command_;
  std::uint64_t seed_ = command_.seed.value_or(random_seed());
  Disk disk_;
  Profile profile_{disk_, disk_, complain};
};

}  // namespace

int run(const Games& games, int argc, const char* const* argv) {
  // A closed pipe or a file size limit then fails the write, rather than killing the game unsaved.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    if (auto command = parse_command_line(games, argc, argv))
      Runner(games, std::move(*command)).run();
    return 0;
  } catch (const UsageError& error) {
    complain(fmt::format("{}; see `broadside --help`", error.what()));
    return 2;
  } catch (const Error& error) {
    complain(error.what());
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  }
  return 1;
}

}  // namespace broadside::desktop
