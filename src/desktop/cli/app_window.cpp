#include "desktop/cli/app_window.h"

#include "desktop/cli/console.h"
#include "desktop/cli/output_files.h"
#include "editors/common/make.h"
#include "replay/match_json.h"

namespace broadside::desktop {

shell::App& AppWindow::app() {
  if (app_) return *app_;
  desktop_.emplace(command_.size, command_.is_muted);
  app_.emplace(games_, disk_, disk_, *desktop_,
               shell::Overrides{command_.speed, command_.theme,
                                command_.is_fullscreen ? std::optional(true) : std::nullopt,
                                command_.language});
  app_->set_shape(desktop_->shape());
  editors::offer_on_launcher(*app_, editors_);
  return *app_;
}

void AppWindow::run_frame() {
  shell::App& opened = app();
  desktop_->run_frame(opened);
}

void AppWindow::run() {
  const auto tick = [&] {
    return app().session() != nullptr ? app().session()->match().tick() : 0;
  };
  const std::int64_t first_tick = tick();
  do {
    run_frame();
  } while (!app().wants_to_quit() && !(command_.ticks && tick() - first_tick >= *command_.ticks));
  app().leave();

  // Again, since a file may have taken that name in the meantime.
  check_screenshot_target(command_, disk_);
  if (!command_.screenshot.empty()) desktop_->canvas().write_png(command_.screenshot);
  if (app().session() != nullptr) print_line(print_summary(app().session()->match()));
  if (!command_.prints_stats) return;
  const FrameStats& stats = desktop_->stats();
  print_line(fmt::format(R"({{"frames":{},"late_frames":{},"seconds":{:.3f}}})", stats.frames,
                         stats.late_frames, stats.seconds));
}

}  // namespace broadside::desktop
