#include "shell/app.h"

#include "core/strings.h"
#include "game/find_content.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr std::size_t kMaxNoticeLength = 400;
constexpr std::size_t kMaxNotices = 4;

}  // namespace

App::App(const Games& games, Host& host, Storage& storage, Device& device,
         const Overrides& overrides)
    : games_(games),
      device_(device),
      profile_{host, storage, [this](const std::string& trouble) { report_once(trouble); }},
      settings_(load_settings(profile_)) {
  settings_.speed = overrides.speed.value_or(settings_.speed);
  settings_.theme = overrides.theme.value_or(settings_.theme);
  settings_.fullscreen = overrides.fullscreen.value_or(settings_.fullscreen);
  settings_.reduced_motion = overrides.reduced_motion.value_or(settings_.reduced_motion);
  if (settings_.fullscreen) device_.set_fullscreen(true);
  try {
    use_theme(settings_.theme);
  } catch (const Error& error) {
    notify(error.what());
    settings_.theme = kDefaultTheme;
    use_theme(settings_.theme);
  }
}

void App::go_to_launcher() {
  close_all();
  push(launcher_screen(*this));
}

void App::play(Session session, const PlayOptions& options) {
  auto screen = play_screen(*this, std::move(session), options);
  close_all();
  push(std::move(screen));
  if (options.starts_paused) screens_.back()->handle({Gesture::Kind::interrupt});
}

void App::replay(Recording recording) {
  push(replay_screen(*this, std::move(recording)));
}

void App::open_file(File file) {
  // A game in play is paused and saved first.
  if (!screens_.empty()) screens_.back()->handle({Gesture::Kind::interrupt});
  if (looks_like_recording(file)) return replay(Recording(games_, std::move(file)));
  const GameKind& kind = game_for(games_, file);
  auto screen = new_game_screen(
      *this, kind,
      read_content(kind, file, reading_for(kind.mode_for_new_player()), profile_.host));
  go_to_launcher();
  push(std::move(screen));
}

void App::handle(const Gesture& gesture) {
  const bool is_key = gesture.kind == Gesture::Kind::key_down;
  attempt([&] {
    if (is_key && gesture.text == "F11") {
      const bool wanted = !settings_.fullscreen;
      change_settings([&](Settings& settings) { settings.fullscreen = wanted; });
    } else {
      screens_.back()->handle(gesture);
    }
  });
}

void App::advance(double seconds) {
  if (!notices_.empty() && (notices_.front().seconds_left -= std::min(seconds, 1.0)) <= 0) {
    notices_.pop_front();
  }
  attempt([&] { screens_.back()->advance(seconds); });
}

void App::attempt(const std::function<void()>& work) {
  closed_.clear();
  try {
    work();
  } catch (const Error& error) {
    notify(error.what());
    play_sound("", {"refuse"});
  }
  closed_.clear();
}

void App::draw(DisplayList& list) {
  std::size_t first = screens_.size() - 1;
  while (first > 0 && screens_[first]->is_overlay()) --first;
  for (; first < screens_.size(); ++first) screens_[first]->draw(list);
  if (!notices_.empty()) draw_notice(list);
}

void App::draw_notice(DisplayList& list) const {
  constexpr double kLineHeight = 21;
  constexpr double kLettersInALine = 72;
  const std::string& message = notices_.front().message;
  const double lines = std::ceil(static_cast<double>(message.size()) / kLettersInALine);
  const Rect card{90, 34, 620, 22 + kLineHeight * lines};
  list.add(Box{card, kPaper, 8, kLantern, 2});
  const Fit fit = lines > 1 ? Fit::wrap : Fit::shrink;
  list.add(Text{message, card.grown(-16, -10), 15, kInk, Align::center, false, fit});
}

void App::leave() {
  for (const auto& screen : screens_) screen->leave();
}

bool App::is_moving() const {
  return !notices_.empty() || screens_.back()->is_moving();
}

std::string App::describe() const {
  return notices_.empty() ? screens_.back()->describe() : notices_.back().message;
}

void App::push(std::unique_ptr<Screen> screen) {
  screens_.push_back(std::move(screen));
}

void App::pop() {
  if (screens_.size() == 1) return go_to_launcher();
  close_top();
  screens_.back()->come_back();
}

void App::close_all() {
  while (!screens_.empty()) close_top();
}

void App::close_top() {
  screens_.back()->leave();
  closed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
}

void App::notify(const std::string& message) {
  const std::string shown = printable(message, kMaxNoticeLength);
  std::erase_if(notices_, [&](const Notice& notice) { return notice.message == shown; });
  if (notices_.size() == kMaxNotices) notices_.pop_front();
  // Long enough to read.
  notices_.push_back({shown, 3 + static_cast<double>(shown.size()) / 30});
}

void App::report_once(const std::string& trouble) {
  if (reported_.insert(trouble).second) notify(trouble);
}

void App::play_sound(std::string_view game, Sound sound) {
  const std::string own = fmt::format("{}/{}", game, sound.name);
  if (sound_names_.contains(own)) sound.name = own;
  sound.volume = settings_.volume / 100.0;
  if (sound_names_.contains(sound.name) && settings_.volume > 0) device_.play(sound);
}

void App::use_theme(const std::string& name) {
  const Theme theme = load_theme(name, profile_.host);
  device_.use_theme(theme);
  sound_names_.clear();
  for (const auto& sound : theme.sounds) sound_names_.insert(sound.first);
}

void App::change_settings(const std::function<void(Settings&)>& change) {
  Settings changed = settings_;
  change(changed);
  if (changed.theme != settings_.theme) use_theme(changed.theme);
  if (changed.fullscreen != settings_.fullscreen) device_.set_fullscreen(changed.fullscreen);
  settings_ = std::move(changed);
  store_settings(profile_, change);
}

}  // namespace broadside::shell
