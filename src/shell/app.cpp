#include "shell/app.h"

#include <utility>

#include "core/text/sentence.h"
#include "shell/screens/screens.h"

namespace broadside::shell {

App::App(const Games& games, Host& host, Storage& storage, Device& device, Overrides overrides)
    : games_(games),
      device_(device),
      languages_(device, overrides.language.value_or("")),
      ruler_(device.ruler()),
      in_hand_(device.abilities().is_touched ? Hand::Device::touch : Hand::Device::keys),
      profile_{host, storage, [this](const std::string& trouble) { notices_.add_once(trouble); }},
      overrides_(std::move(overrides)),
      settings_(read_settings()) {
  languages_.use(settings_.language);
  if (settings_.fullscreen) device_.set_fullscreen(true);
  try {
    use_theme(settings_.theme);
  } catch (const Error& error) {
    profile_.report(overrides_.theme
                        ? error.what()
                        : fmt::format("{}: {}", settings_path(profile_), error.what()));
    settings_.theme = kDefaultTheme;
    use_theme(settings_.theme);
  }
}

void App::go_to_launcher() {
  close_all();
  seats_ = {};
  push(launcher_screen(*this));
}

void App::play(Session session, const PlayOptions& options) {
  auto screen = play_screen(*this, std::move(session), options);
  close_all();
  push(std::move(screen));
  if (options.starts_paused) screens_.back()->handle({Gesture::Kind::interrupt});
}

void App::share() {
  if (device_.abilities().has_dialogs) return device_.share();
  if (std::optional<ShownGame> shown = shown_game()) push(share_screen(*this, std::move(*shown)));
}

void App::replay(Recording recording) {
  push(replay_screen(*this, std::move(recording)));
}

Kit App::kit() const {
  return {.text_scale = settings_.text_size / 100.0,
          .high_contrast = settings_.high_contrast,
          .colours = settings_.high_contrast ? TextColours{} : colours_.text};
}

Hand App::hand() const {
  const auto key_for = [this](Control control) {
    return name_of_key(settings_.keys[static_cast<int>(control)]);
  };
  return {in_hand_, key_for(Control::action), key_for(Control::left), key_for(Control::right)};
}

std::string App::name_of_key(const std::string& key) const {
  return tr_in("key", device_.printed_name(key));
}

void App::note_device_of(const Gesture& gesture) {
  if (gesture.kind == Gesture::Kind::press) {
    in_hand_ = gesture.is_touch ? Hand::Device::touch : Hand::Device::keys;
  } else if (gesture.kind == Gesture::Kind::key_down) {
    in_hand_ = gesture.is_pad_button() ? Hand::Device::pad : Hand::Device::keys;
  }
}

void App::tilt_stick(int pad, Vec to) {
  for (Gesture& press : sticks_[pad].move_to(to)) {
    press.source = pad;
    handle(press);
  }
}

void App::handle(const Gesture& gesture) {
  if (gesture.kind == Gesture::Kind::tilt) return tilt_stick(gesture.source, gesture.at);
  if (gesture.kind == Gesture::Kind::unplug) {
    tilt_stick(gesture.source, {});
    seats_.remove({Controller::Kind::pad, gesture.source});
    return handle({Gesture::Kind::interrupt});
  }
  if (!solo_filter_.lets_through(gesture) && !screens_.back()->has_two_players()) return;
  if (gesture.kind == Gesture::Kind::press && !double_click_.lets_through(gesture)) return;
  note_device_of(gesture);
  // A press puts away a notice that hides a button. In play it also does what it was meant for.
  const bool dismisses = gesture.kind == Gesture::Kind::press && notices_.dismiss_at(gesture.at);
  if (dismisses && cursor() == Cursor::arrow) return;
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
  notices_.advance(seconds);
  attempt([&] { screens_.back()->advance(seconds); });
}

void App::attempt(const std::function<void()>& work) {
  closed_.clear();
  try {
    work();
  } catch (const Error& error) {
    notices_.add_refusal(error.what());
    play_sound("", {"refuse"});
  }
  closed_.clear();
}

void App::draw(DisplayList& list) {
  for (std::size_t at = lowest_showing(); at < screens_.size(); ++at) screens_[at]->draw(list);
  notices_.draw(list, kit(), ruler_, shape_.safe);
}

std::size_t App::lowest_showing() const {
  std::size_t lowest = screens_.size() - 1;
  while (lowest > 0 && screens_[lowest]->is_overlay()) --lowest;
  return lowest;
}

void App::leave() {
  for (const auto& screen : screens_) screen->leave();
}

bool App::is_moving() const {
  return !notices_.is_empty() || screens_.back()->is_moving();
}

std::string App::describe() const {
  return notices_.is_empty() ? screens_.back()->describe() : notices_.newest();
}

void App::push(std::unique_ptr<Screen> screen) {
  ignore_double_click();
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
  ignore_double_click();
  screens_.back()->leave();
  closed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
}

void App::play_sound(std::string_view game, Sound sound) {
  const std::string own = fmt::format("{}/{}", game, sound.name);
  if (sound_names_.contains(own)) sound.name = own;
  sound.volume = settings_.volume / 100.0;
  if (sound_names_.contains(sound.name) && settings_.volume > 0) device_.play(sound);
}

}  // namespace broadside::shell
