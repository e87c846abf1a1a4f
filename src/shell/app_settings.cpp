// The App's settings and theme: reading, checking and changing them.
#include <utility>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "shell/app.h"

namespace broadside::shell {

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
