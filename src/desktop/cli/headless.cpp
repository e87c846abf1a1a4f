#include "desktop/cli/headless.h"

#include <array>

#include "core/ticks.h"
#include "desktop/cli/console.h"
#include "desktop/language/built_in_translations.h"
#include "desktop/paint/canvas.h"
#include "replay/bot.h"
#include "replay/match_json.h"
#include "replay/playback.h"
#include "shell/screens/play/still.h"

namespace broadside::desktop {
namespace {

constexpr std::int64_t kDefaultTicks = ticks_in(3600);

ScreenShape shape_of(const Command& command) {
  const Size size = command.size.value_or(Size{});
  return ScreenShape::of(size.width, size.height);
}

void take_screenshot(shell::Still& view, const Match& match, const Command& command, Host& host) {
  if (command.screenshot.empty()) return;
  const Size size = command.size.value_or(Size{});
  const Settings settings{.theme = command.theme.value_or(std::string(kDefaultTheme))};
  std::optional<Language> chosen;
  if (command.language && command.language != kEnglish) {
    chosen.emplace(*command.language, BuiltInTranslations().open(*command.language));
  }
  const LanguageScope scope(chosen ? *chosen : Language::english());
  Canvas canvas;
  const shell::Theme theme = shell::load_theme(settings.theme, host);
  canvas.use_theme(theme);
  canvas.set_target(make_surface(CAIRO_FORMAT_RGB24, size.width, size.height),
                    shape_of(command).scale);
  canvas.paint(view.draw(match, canvas.ruler(), settings, theme.colours));
  canvas.write_png(command.screenshot);
}

// Of a longer line it keeps one byte too many, so memory is bounded and the bot still hears why.
std::optional<std::string> read_line() {
  std::string line;
  int byte = std::getchar();
  if (byte == EOF) return std::nullopt;
  for (; byte != EOF && byte != '\n'; byte = std::getchar()) {
    if (line.size() <= Bot::kMaxLineBytes) line += static_cast<char>(byte);
  }
  return line;
}

Session serve_bot(Session session) {
  // An answer that fits is written in one piece, and so wakes the bot once.
  static std::array<char, 1 << 16> buffer;
  std::setvbuf(stdout, buffer.data(), _IOFBF, buffer.size());
  Bot bot(std::move(session));
  try {
    print_line(bot.observation());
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

void play_headless(Session session, const Command& command, Host& host) {
  shell::Still view(shape_of(command), host.unicode());
  session.mark_assisted();
  if (command.is_bot) {
    session = serve_bot(std::move(session));
  } else {
    const Match& match = session.match();
    for (auto left = command.ticks.value_or(kDefaultTicks); left > 0 && !match.is_over(); --left) {
      session.step(command.autoplays ? match.game().autoplay() : Input{});
      if (!command.screenshot.empty()) view.watch(match);
    }
  }
  session.save_anyway();
  if (const std::string trouble = session.take_trouble(); !trouble.empty()) {
    throw Error("{}", trouble);
  }
  take_screenshot(view, session.match(), command, host);
  if (!command.is_bot) print_line(print_summary(session.match()));
}

void replay_headless(Recording recording, const Command& command, Host& host) {
  shell::Still view(shape_of(command), host.unicode());
  Playback playback(std::move(recording));
  while (!playback.is_at_end() && playback.match().tick() != command.ticks) {
    playback.step();
    if (!command.screenshot.empty()) view.watch(playback.match());
  }
  // What was stored last must be a real state too.
  if (playback.is_at_end()) {
    playback.recording().restore(playback.recording().checkpoints(), playback.match());
  }
  take_screenshot(view, playback.match(), command, host);
  print_line(print_summary(playback.match()));
}

}  // namespace broadside::desktop
