#include "shell/settings.h"

#include "engine/fields_json.h"

namespace broadside::shell {
namespace {

constexpr int kSettingsFormat = 1;
constexpr std::size_t kMaxSettingsBytes = std::size_t{1} << 20;

std::string settings_path(const Home& home) {
  return home.storage.config_folder() + "/settings.json";
}

// Throws an Error if a file is there and must stay there unread.
Settings read_settings(const Home& home) {
  const std::string path = settings_path(home);
  if (!home.host.exists(path)) return {};
  const File file = home.host.read_file(path, kMaxSettingsBytes);
  try {
    Settings settings;
    parse_fields(file.bytes, [&](Fields& in) { settings.fields(in); });
    return settings;
  } catch (const NewerFormat& error) {
    throw Error("{}: {}; it is left as it is", path, error.what());
  } catch (const Error& error) {
    keep_aside(home, path, error.what());
    return {};
  }
}

}  // namespace

void Settings::fields(Fields& file) {
  format_field(file, kSettingsFormat);
  file.integer("volume", volume, 0, 100);
  file.flag("fullscreen", fullscreen);
  file.number("speed", speed, kSlowestSpeed, kFastestSpeed);
  file.text("theme", theme);
  file.flag("reduced_motion", reduced_motion);
  file.flag("high_contrast", high_contrast);
  file.group("keys", [&] {
    for (std::size_t at = 0; at < keys.size(); ++at) file.text(kControlNames[at], keys[at]);
  });
}

Settings load_settings(const Home& home) {
  try {
    return read_settings(home);
  } catch (const Error& error) {
    home.report(error.what());
    return {};
  }
}

void store_settings(const Home& home, const std::function<void(Settings&)>& change) {
  try {
    Settings settings = read_settings(home);
    change(settings);
    home.storage.replace(settings_path(home),
                         print_fields([&](Fields& out) { settings.fields(out); }) + '\n');
  } catch (const Error& error) {
    home.report(error.what());
  }
}

}  // namespace broadside::shell
