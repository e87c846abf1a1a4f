#include "desktop/headless.h"

#include "desktop/canvas.h"
#include "desktop/console.h"
#include "engine/ticks.h"
#include "shell/bot.h"
#include "shell/playback.h"
#include "shell/report.h"
#include "shell/stage.h"

namespace broadside::desktop {
namespace {

constexpr std::int64_t kDefaultTicks = ticks_in(3600);

void take_screenshot(shell::Stage& stage, const shell::Match& match, const Command& command,
                     Host& host) {
  if (command.screenshot.empty()) return;
  const Size size = command.size.value_or(Size{});
  Canvas canvas;
  canvas.use_theme(
      shell::load_theme(command.theme.value_or(std::string(shell::kDefaultTheme)), host));
  canvas.set_target(make_surface(CAIRO_FORMAT_RGB24, size.width, size.height));
  DisplayList frame;
  stage.draw(frame, match, {}, {});
  if (match.is_over()) {
    shell::play_again_button().draw(frame, {.is_chosen = true});
    shell::quit_button().draw(frame, {});
  }
  canvas.paint(std::move(frame));
  canvas.write_png(command.screenshot);
}

// Of a longer line it keeps one byte too many, so memory is bounded and the bot still hears why.
std::optional<std::string> read_line() {
  std::string line;
  int byte = std::getchar();
  if (byte == EOF) return std::nullopt;
  for (; byte != EOF && byte != '\n'; byte = std::getchar()) {
    if (line.size() <= shell::Bot::kMaxLineBytes) line += static_cast<char>(byte);
  }
  return line;
}

shell::Session serve_bot(shell::Session session) {
  shell::Bot bot(std::move(session));
  try {
    print_line(shell::print_observation(bot.session().match()));
    while (!bot.has_quit()) {
      const std::optional<std::string> line = read_line();
      if (!line) break;
      print_line(bot.answer(*line));
    }
  } catch (const Error&) {
    bot.session().save();
    throw;
  }
  return std::move(bot.session());
}

}  // namespace

void play_headless(shell::Session session, const Command& command, Host& host) {
  shell::Stage stage(host.unicode());
  session.mark_assisted();
  if (command.is_bot) {
    session = serve_bot(std::move(session));
  } else {
    const shell::Match& match = session.match();
    for (auto left = command.ticks.value_or(kDefaultTicks); left > 0 && !match.is_over(); --left) {
      session.step(command.autoplays ? match.game().autoplay() : Input{});
      if (!command.screenshot.empty()) stage.watch(match);
    }
  }
  session.save_anyway();
  if (const std::string trouble = session.take_trouble(); !trouble.empty())
    throw Error("{}", trouble);
  take_screenshot(stage, session.match(), command, host);
  if (!command.is_bot) print_line(shell::print_summary(session.match()));
}

void replay_headless(shell::Recording recording, const Command& command, Host& host) {
  shell::Stage stage(host.unicode());
  shell::Playback playback(std::move(recording));
  while (!playback.is_at_end() && playback.match().tick() != command.ticks) {
    playback.step();
    if (!command.screenshot.empty()) stage.watch(playback.match());
  }
  // What was stored last must be a real state too.
  if (playback.is_at_end())
    playback.recording().restore(playback.recording().stretches(), playback.match());
  take_screenshot(stage, playback.match(), command, host);
  print_line(shell::print_summary(playback.match()));
}

}  // namespace broadside::desktop
