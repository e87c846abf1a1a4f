#include "profile/settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/json/fields_json.h"
#include "core/text/strings.h"
#include "replay/share/link.h"

namespace broadside {
namespace {

constexpr int kSettingsFormat = 1;
constexpr std::size_t kMaxSettingsBytes = std::size_t{1} << 20;

Json as_json(Settings settings) {
  return save_fields([&](Fields& out) { settings.fields(out); });
}

Settings from_json(const Json& json) {
  Settings settings;
  load_fields(json, [&](Fields& in) { settings.fields(in); });
  return settings;
}

// What the settings file holds, and what can be used of it.
class SettingsFile {
 public:
  // Throws an Error if a file is there and must stay there unread.
  explicit SettingsFile(const Profile& profile) {
    const std::string path = settings_path(profile);
    if (!profile.host.exists(path)) return;
    const File file = profile.host.read_whole_file(path, kMaxSettingsBytes);
    try {
      stored_ = parse_json(file.bytes);
      if (!stored_.is_object()) throw Error("expected a JSON object");
      take_good_values(stored_, usable_);
    } catch (const NewerFormat& error) {
      throw Error("{}: {}; it is left as it is", path, error.what());
    } catch (const Error& error) {
      keep_aside(profile, path, error.what());
      stored_ = Json::object();
    }
  }

  Settings settings() const { return from_json(usable_); }
  const std::vector<std::string>& complaints() const { return complaints_; }

  std::string text_with(const Settings& changed) {
    write_changes(usable_, as_json(changed), stored_);
    return print_json(stored_) + '\n';
  }

 private:
  // `place` is the part of `usable_` that `given` is for. Each value is tried by itself.
  void take_good_values(const Json& given, Json& place) {
    for (const auto& item : given.items()) {
      if (!place.contains(item.key())) {
        complaints_.push_back(tr_format("\"{}\" is no setting", printable(item.key(), 30)));
      } else if (Json& value = place[item.key()]; value.is_object() && item.value().is_object()) {
        take_good_values(item.value(), value);
      } else {
        try_value(item.value(), value);
      }
    }
  }

  void try_value(const Json& given, Json& value) {
    Json fallback = std::exchange(value, given);
    try {
      from_json(usable_);
    } catch (const NewerFormat&) {
      throw;
    } catch (const Error& error) {
      value = std::move(fallback);
      complaints_.emplace_back(error.what());
    }
  }

  static void write_changes(const Json& before, const Json& after, Json& stored) {
    for (const auto& item : after.items()) {
      const std::string& key = item.key();
      if (item.value().is_object() && stored.contains(key) && stored[key].is_object()) {
        write_changes(before[key], item.value(), stored[key]);
      } else if (!stored.contains(key) || before[key] != item.value()) {
        stored[key] = item.value();
      }
    }
  }

  Json stored_ = Json::object();
  Json usable_ = as_json({});
  std::vector<std::string> complaints_;
};

}  // namespace

std::string settings_path(const Profile& profile) {
  return profile.storage.config_folder() + "/settings.json";
}

void Settings::fields(Fields& file) {
  file.format(kSettingsFormat);
  file.integer("volume", volume, 0, 100);
  file.flag("fullscreen", fullscreen);
  file.number("speed", speed, kSlowestSpeed, kFastestSpeed);
  file.text("theme", theme);
  file.flag("reduced_motion", reduced_motion);
  file.flag("motion_is_chosen", motion_is_chosen);
  file.integer("text_size", text_size, 100, kLargestTextSize);
  file.text("player_name", player_name);
  file.flag("high_contrast", high_contrast);
  file.text("link_base", link_base);
  file.require(link_base.empty() || is_hosted_address(link_base),
               R"("link_base" must be a web address that starts with https:// or http://)");
  file.group("keys", [&] {
    for (std::size_t at = 0; at < keys.size(); ++at) file.text(kControlNames[at], keys[at]);
  });
  file.group("pair_keys", [&] {
    for (std::size_t at = 0; at < pair_keys.size(); ++at) {
      file.text(kPairKeyNames[at], pair_keys[at]);
    }
  });
  file.text("team_name", team_name);
  file.text("language", language);
  file.list("players", players, kMostPlayers, [&](std::string& name) { file.text("", name); });
  std::string order(kCatalogOrderNames.at(static_cast<std::size_t>(set_order)));
  file.text("set_order", order);
  const auto* known = std::find(kCatalogOrderNames.begin(), kCatalogOrderNames.end(), order);
  file.require(known != kCatalogOrderNames.end(),
               R"("set_order" must be name, shortest, longest, easiest or hardest)");
  set_order = static_cast<CatalogOrder>(known - kCatalogOrderNames.begin());
}

Settings load_settings(const Profile& profile) {
  try {
    const SettingsFile file(profile);
    if (!file.complaints().empty()) {
      profile.report(tr_format("{}: {}; the other settings hold", settings_path(profile),
                               fmt::join(file.complaints(), "; ")));
    }
    return file.settings();
  } catch (const Error& error) {
    profile.report(error.what());
    return {};
  }
}

void store_settings(const Profile& profile, const std::function<void(Settings&)>& change) {
  try {
    SettingsFile file(profile);
    Settings settings = file.settings();
    change(settings);
    profile.storage.replace(settings_path(profile), file.text_with(settings));
  } catch (const Error& error) {
    profile.report(error.what());
  }
}

}  // namespace broadside
