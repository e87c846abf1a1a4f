#include "shell/theme/theme.h"

#include <algorithm>
#include <array>
#include <optional>

#include "core/assets.h"
#include "core/text/strings.h"

namespace broadside::shell {
namespace {

constexpr std::array<std::string_view, 4> kEndings{".svg", ".png", ".gif", ".wav"};  // by Format
constexpr std::array<std::string_view, 2> kShipped{kDefaultTheme, "1981"};

struct Slot {
  std::string name;
  Theme::Format format;
};

std::optional<Slot> slot_for(std::string_view name) {
  const std::string lower = ascii_lowercase(name);
  for (std::size_t format = 0; format < kEndings.size(); ++format) {
    if (!lower.ends_with(kEndings[format])) continue;
    return Slot{lower.substr(0, lower.rfind('.')), static_cast<Theme::Format>(format)};
  }
  return std::nullopt;
}

auto& parts_for(Theme& theme, const Slot& slot) {
  return slot.format == Theme::Format::wav ? theme.sounds : theme.images;
}

void add_assets(Theme& theme, const std::string& folder) {
  for (const Asset& asset : assets().in(folder)) {
    const Slot slot = slot_for(asset.name).value();
    parts_for(theme, slot)[slot.name] = {std::string(asset.name), asset.bytes, slot.format};
  }
}

void add_folder(Theme& theme, const std::string& folder, Host& host) {
  bool has_any = false;
  for (const std::string& name : host.list_folder(folder)) {
    const auto slot = slot_for(name);
    if (!slot || !parts_for(theme, *slot).contains(slot->name)) continue;
    Theme::Part& part = parts_for(theme, *slot)[slot->name];
    const auto file = std::make_shared<const File>(
        host.read_whole_file(fmt::format("{}/{}", folder, name), Theme::kMaxFileBytes));
    if (part.is_users()) {
      throw Error("{}: {} is for the same thing; keep one", file->name, part.file_name);
    }
    part = {file->name, file->bytes, slot->format, file};
    has_any = true;
  }
  if (!has_any) {
    throw Error("{}: it is not a folder with a theme's files in it, such as ball.gif or brick.wav",
                folder);
  }
}

}  // namespace

std::vector<std::string> theme_names(Host& host) {
  std::vector<std::string> names(kShipped.begin(), kShipped.end());
  for (std::string& name : host.list_folder(host.data_folder() + "/themes")) {
    if (std::find(names.begin(), names.end(), name) == names.end())
      names.push_back(std::move(name));
  }
  return names;
}

Theme load_theme(const std::string& name, Host& host) {
  Theme theme;
  add_assets(theme, "sounds");
  add_assets(theme, "themes/" + std::string(kDefaultTheme));
  const std::string own = host.data_folder() + "/themes/" + name;
  if (std::find(kShipped.begin(), kShipped.end(), name) != kShipped.end()) {
    if (name != kDefaultTheme) add_assets(theme, "themes/" + name);
  } else if (host.exists(name) || host.exists(own)) {
    add_folder(theme, host.exists(name) ? name : own, host);
  } else {
    throw Error("{}: there is no such theme or folder; the shipped themes are {} and {}", name,
                kShipped[0], kShipped[1]);
  }
  return theme;
}

}  // namespace broadside::shell
