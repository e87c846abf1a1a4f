#include "shell/app.h"

#include <algorithm>
#include <utility>

#include "core/text/strings.h"
#include "game/find_content.h"
#include "replay/challenge.h"
#include "replay/share/link.h"
#include "replay/share/saved_page.h"
#include "shell/screens/screens.h"
#include "shell/screens/setup/usual_choices.h"
#include "shell/screens/study/decks.h"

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

void App::check_key(std::string& key, const std::string& setting, const std::string& fallback) {
  const std::optional<std::string> known = device_.key_called(key);
  if (!known) {
    profile_.report(tr_format(R"({}: "{}" is "{}", which is no key)", settings_path(profile_),
                              setting, printable(key, 30)));
  }
  key = known.value_or(fallback);
}

Settings App::read_settings() {
  Settings settings = load_settings(profile_);
  const Settings usual;
  for (std::size_t at = 0; at < settings.keys.size(); ++at) {
    check_key(settings.keys[at], fmt::format("keys.{}", kControlNames[at]), usual.keys[at]);
  }
  for (std::size_t at = 0; at < settings.pair_keys.size(); ++at) {
    check_key(settings.pair_keys[at], fmt::format("pair_keys.{}", kPairKeyNames[at]),
              usual.pair_keys[at]);
  }
  settings.speed = overrides_.speed.value_or(settings.speed);
  settings.theme = overrides_.theme.value_or(settings.theme);
  settings.language = overrides_.language.value_or(settings.language);
  settings.fullscreen = overrides_.fullscreen.value_or(settings.fullscreen);
  if (!settings.motion_is_chosen && device_.abilities().asks_for_reduced_motion) {
    settings.reduced_motion = true;
  }
  return settings;
}

void App::refresh() {
  attempt([&] {
    for (const auto& screen : screens_) screen->refresh();
    Settings stored = read_settings();
    stored.fullscreen = settings_.fullscreen;  // each window has its own
    const std::string theme = std::exchange(stored.theme, settings_.theme);
    settings_ = std::move(stored);
    languages_.use(settings_.language);
    if (theme == settings_.theme) return;
    try {
      use_theme(theme);
      settings_.theme = theme;
    } catch (const Error& error) {
      profile_.report(error.what());
    }
  });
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

void App::open_challenge(std::string_view json) {
  notices_.forget_refusals();
  SharedGame shared = at_place(tr("The challenge link"),
                               [&] { return read_challenge(games_, json, profile_.host); });
  if (!shared.is_deck()) return play(Session(shared.kind, std::move(shared.setup)));
  // The link leaves out the options that suit a screen.
  const Mode& mode = *shared.kind.find_mode(shared.setup.mode);
  shared.setup.options.merge(usual_options(*this, shared.kind, mode));
  set_up_shared_deck(*this, shared.kind, shared.setup);
}

void App::share() {
  if (device_.abilities().has_dialogs) return device_.share();
  if (std::optional<ShownGame> shown = shown_game()) push(share_screen(*this, std::move(*shown)));
}

void App::replay(Recording recording) {
  push(replay_screen(*this, std::move(recording)));
}

void App::open_file(File file) {
  notices_.forget_refusals();
  // A game in play is paused and saved first.
  screens_.back()->handle({Gesture::Kind::interrupt});
  // The later of two files is the one that is wanted.
  while (is_opening_a_file()) pop();
  if (looks_like_recording(file)) return replay(Recording(games_, std::move(file)));
  const auto is_for_making = [](const auto& screen) { return screen->is_for_making(); };
  if (std::any_of(screens_.begin(), screens_.end(), is_for_making)) {
    while (!is_making()) pop();
    return screens_.back()->take_file(std::move(file));
  }
  const GameKind& kind = game_for(games_, file);
  const Mode& mode = mode_for(kind, file);
  const auto set_up = [this, &kind, &mode](Origin origin, Content content) {
    auto screen = new_game_screen(*this, kind,
                                  {.mode = std::string(mode.name), .content = std::move(content)},
                                  std::move(origin));
    go_to_launcher();
    push(std::move(screen));
  };
  open_content(*this, kind,
               {.file = std::make_shared<const File>(std::move(file)),
                .reading = reading_for(mode, usual_options(*this, kind, mode))},
               set_up);
}

// A text is studied only if it looks like a deck, or the player is choosing one.
const Mode& App::mode_for(const GameKind& kind, const File& file) {
  if (const Mode* only = kind.find_mode(kind.source.only_mode)) return *only;
  if (const Mode* recognising = mode_recognising(kind, file)) return *recognising;
  for (const auto& screen : screens_) {
    const Mode* chosen = screen->mode_being_set_up();
    if (chosen != nullptr && chosen == kind.find_mode(chosen->name)) return *chosen;
  }
  const Mode& usual = usual_mode(*this, kind);
  return usual.source ? kind.mode_for_new_player() : usual;
}

void App::open_files(std::vector<File> files) {
  if (files.size() > 1 && std::any_of(files.begin(), files.end(), looks_like_recording)) {
    return report(std::move(files));
  }
  if (const auto challenge = challenge_in_page(files.front().bytes))
    return open_challenge(*challenge);
  open_file(std::move(files.front()));
}

void App::report(std::vector<File> files) {
  notices_.forget_refusals();
  screens_.back()->handle({Gesture::Kind::interrupt});
  while (is_opening_a_file()) pop();
  push(report_screen(*this, std::move(files)));
}

void App::open_pasted_text(std::string text) {
  if (const auto challenge = read_link(text, profile_.host.compressor())) {
    return open_challenge(*challenge);
  }
  open_file({std::string(kPastedName), std::move(text)});
}

void App::note_origin(const GameKind& kind, const Content& content, Origin origin) {
  if (kind.source.is_prose) return;
  origin_ = std::move(origin);
  origins_text_ = content.text;
}

const Origin* App::origin_of(const Content& content) const {
  return origins_text_.lock() == content.text ? &origin_ : nullptr;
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

void App::use_theme(const std::string& name) {
  const Theme theme = load_theme(name, profile_.host);
  device_.use_theme(theme);
  colours_ = theme.colours;
  for (const std::string& warning : theme.warnings) notices_.add_once(warning);
  sound_names_.clear();
  for (const auto& sound : theme.sounds) sound_names_.insert(sound.first);
}

void App::change_settings(const std::function<void(Settings&)>& change) {
  Settings changed = settings_;
  change(changed);
  if (changed.theme != settings_.theme) use_theme(changed.theme);
  if (changed.fullscreen != settings_.fullscreen) device_.set_fullscreen(changed.fullscreen);
  const auto end_override = [&](auto& value, auto Settings::*field) {
    if (changed.*field != settings_.*field) value.reset();
  };
  end_override(overrides_.speed, &Settings::speed);
  end_override(overrides_.theme, &Settings::theme);
  end_override(overrides_.language, &Settings::language);
  if (changed.language != settings_.language) languages_.use(changed.language);
  settings_ = std::move(changed);
  store_settings(profile_, change);
}

}  // namespace broadside::shell
