#include "desktop/cli/open_command.h"

#include "desktop/cli/console.h"
#include "desktop/os/reading_thread.h"
#include "game/find_content.h"
#include "profile/choices.h"
#include "shell/screens/setup/open_content.h"
#include "shell/screens/setup/usual_choices.h"

namespace broadside::desktop {

std::optional<ReadResult> read_for_window(AppWindow& window, const GameKind& kind,
                                          const shell::Origin& origin) {
  constexpr std::chrono::milliseconds kWaitBeforeWindow{250};
  auto job = std::make_unique<ReadingThread>(kind, origin.file, origin.reading);
  if (std::optional<ReadResult> quick = job->wait_for(kWaitBeforeWindow)) return quick;
  const auto result = std::make_shared<std::optional<ReadResult>>();
  shell::App& app = window.app();
  app.go_to_launcher();
  app.push(shell::reading_screen(app, origin.file->name, std::move(job),
                                 [result](ReadResult read) { *result = std::move(read); }));
  while (!*result && !app.wants_to_quit() && app.is_opening_a_file()) window.run_frame();
  return std::move(*result);
}

void set_up_file(AppWindow& window, const Games& games, const Profile& profile, File file) {
  const GameKind& kind = game_for(games, file);
  const Mode& mode = shell::mode_for_file(games, profile, kind, file);
  const shell::Origin origin{.file = std::make_shared<const File>(std::move(file)),
                             .reading = reading_for(mode, last_choices(kind, mode, profile))};
  std::optional<ReadResult> result = read_for_window(window, kind, origin);
  if (!result) return;
  // The window offers a choice of encodings.
  if (!result->failure.empty() && !result->is_undecodable) throw Error("{}", result->failure);
  for (const std::string& warning : result->content.warnings) complain("warning: " + warning);
  shell::App& app = window.app();
  app.go_to_launcher();
  shell::take_reading(app, kind, origin, std::move(*result),
                      shell::set_up_over_launcher(app, kind));
}

}  // namespace broadside::desktop
