#include "profile/settings.h"

#include "core/fields_json.h"

namespace broadside {
namespace {

constexpr int kSettingsFormat = 1;
constexpr std::size_t kMaxSettingsBytes = std::size_t{1} << 20;

std::string settings_path(const Profile& profile) {
  return profile.storage.config_folder() + "/settings.json";
}

// Throws an Error if a file is there and must stay there unread.
Settings read_settings(const Profile& profile) {
  const std::string path = settings_path(profile);
  if (!profile.host.exists(path)) return {};
  const File file = profile.host.read_file(path, kMaxSettingsBytes);
  try {
    Settings settings;
    parse_fields(file.bytes, [&](Fields& in) { settings.fields(in); });
    return settings;
  } catch (const NewerFormat& error) {
    throw Error("{}: {}; it is left as it is", path, error.what());
  } catch (const Error& error) {
    keep_aside(profile, path, error.what());
    return {};
  }
}

}  // namespace

void Settings::fields(Fields& file) {
  file.format(kSettingsFormat);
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

Settings load_settings(const Profile& profile) {
  try {
    return read_settings(profile);
  } catch (const Error& error) {
    profile.report(error.what());
    return {};
  }
}

void store_settings(const Profile& profile, const std::function<void(Settings&)>& change) {
  try {
    Settings settings = read_settings(profile);
    change(settings);
    profile.storage.replace(settings_path(profile),
                            print_fields([&](Fields& out) { settings.fields(out); }) + '\n');
  } catch (const Error& error) {
    profile.report(error.what());
  }
}

}  // namespace broadside
