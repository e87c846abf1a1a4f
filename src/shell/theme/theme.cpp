#include "shell/theme/theme.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/assets.h"
#include "core/json/strict_json.h"
#include "core/text/strings.h"
#include "shell/theme/spelling.h"

namespace broadside::shell {
namespace {

constexpr std::array<std::string_view, 4> kEndings{".svg", ".png", ".gif", ".wav"};  // by Format
constexpr std::array<std::string_view, 2> kShipped{kDefaultTheme, "1981"};
constexpr std::string_view kColoursFile = "theme.json";
// The default theme has none of these.
constexpr std::array<std::string_view, 3> kPageImages{kPageBackgroundImage, kPagePaddleImage,
                                                      kPageBallImage};
constexpr std::size_t kMostThemeWarnings = 8;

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

bool is_part_of(Theme& theme, const Slot& slot) {
  return parts_for(theme, slot).contains(slot.name) ||
         (slot.format != Theme::Format::wav &&
          std::count(kPageImages.begin(), kPageImages.end(), slot.name) > 0);
}

void add_colours(Theme& theme, const std::string& path, std::string_view json) {
  std::vector<std::string> warnings;
  theme.colours = at_place(path, [&] { return read_theme_colours(json, warnings); });
  for (const std::string& warning : warnings)
    theme.warnings.push_back(fmt::format("{}: {}", path, warning));
}

bool is_among_endings(const std::string& ending, std::string_view endings) {
  return endings.find(ending + ' ') != std::string_view::npos;
}

// For a file that is not used. Empty if it seems meant for no part, or for one that has its file,
// as the drawing behind a picture is.
std::string hint_for(const Theme& theme, const std::string& file) {
  const std::string lower = ascii_lowercase(file);
  const std::size_t dot = std::min(lower.rfind('.'), lower.size());
  std::string stem = lower.substr(0, dot);
  const std::string ending = lower.substr(dot);
  // A system that hides endings lets them be typed twice.
  if (const std::optional<Slot> inner = slot_for(stem)) stem = inner->name;
  if (lower.find(".json") != std::string::npos &&
      !nearest_name(stem, {"theme", "theme.json", "colours", "colors"}).empty()) {
    return tr("Did you mean theme.json?");
  }
  if (ending.empty()) return "";

  const bool is_sound = is_among_endings(ending, ".wav .mp3 .ogg .flac .m4a .aiff .opus ");
  if (!is_sound &&
      !is_among_endings(ending, ".svg .png .gif .jpg .jpeg .webp .bmp .tif .tiff .avif "))
    return "";
  const auto& parts = is_sound ? theme.sounds : theme.images;
  std::vector<std::string> names;
  if (!is_sound) names.assign(kPageImages.begin(), kPageImages.end());
  for (const auto& part : parts) {
    if (part.first.find('/') == std::string::npos) names.push_back(part.first);
  }
  const std::string meant = nearest_name(stem, names);
  if (meant.empty()) return slot_for(lower) ? tr("No part of a theme has that name") : "";
  if (parts.contains(meant) && parts.at(meant).is_users()) return "";
  if (slot_for(lower)) return tr_format("Did you mean {}{}?", meant, ending);
  return is_sound
             ? tr_format("Did you mean {}.wav? A sound must be saved as WAV", meant)
             : tr_format("Did you mean {}.png? An image must be saved as SVG, PNG or GIF", meant);
}

void add_assets(Theme& theme, const std::string& folder) {
  for (const Asset& asset : assets().in(folder)) {
    if (asset.name == kColoursFile) {
      add_colours(theme, folder, asset.bytes);
      continue;
    }
    const Slot slot = slot_for(asset.name).value();
    parts_for(theme, slot)[slot.name] = {std::string(asset.name), asset.bytes, slot.format};
  }
}

// Returns whether it is a file of a theme.
bool add_file(Theme& theme, const std::string& path, Host& host) {
  const std::string_view name = file_name(path);
  if (ascii_lowercase(name) == kColoursFile) {
    const File file = host.read_whole_file(path, Theme::kMaxFileBytes);
    add_colours(theme, path,
                at_place(path, [&] { return decode_json(file.bytes, host.unicode()); }));
    return true;
  }
  const auto slot = slot_for(name);
  if (!slot || !is_part_of(theme, *slot)) return false;
  Theme::Part& part = parts_for(theme, *slot)[slot->name];
  const auto file = std::make_shared<const File>(host.read_whole_file(path, Theme::kMaxFileBytes));
  if (part.is_users()) {
    throw Error("{}: {} is for the same thing; keep one", file->name, part.file_name);
  }
  part = {file->name, file->bytes, slot->format, file};
  return true;
}

void add_folder(Theme& theme, std::string folder, Host& host) {
  if (folder.size() > 1 && folder.ends_with('/')) folder.pop_back();
  std::vector<std::string> unused;
  bool has_any = false;
  for (const std::string& name : host.list_folder(folder)) {
    if (add_file(theme, fmt::format("{}/{}", folder, name), host)) {
      has_any = true;
    } else if (!name.starts_with('.')) {
      unused.push_back(name);
    }
  }
  for (const std::string& name : unused) {
    if (theme.warnings.size() >= kMostThemeWarnings) break;
    const std::string hint = hint_for(theme, name);
    if (!hint.empty())
      theme.warnings.push_back(
          tr_format("{}/{} is not used. {}", folder, printable(name, 60), hint));
  }
  theme.warnings.resize(std::min(theme.warnings.size(), kMostThemeWarnings));
  if (has_any) return;
  throw Error("{}: it is not a folder with a theme's files in it, such as ball.gif or brick.wav{}",
              folder, theme.warnings.empty() ? "" : "; " + theme.warnings.front());
}

// An image alone dresses Word Breaker too, in the print shop's colours.
void note_page_images(Theme& theme) {
  PageDress page = theme.colours.dress.value_or(usual_page_dress());
  page.has_background = theme.images.contains(kPageBackgroundImage);
  page.has_paddle = theme.images.contains(kPagePaddleImage);
  page.has_ball = theme.images.contains(kPageBallImage);
  if (page.has_background || page.has_paddle || page.has_ball) theme.colours.dress = page;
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
  note_page_images(theme);
  return theme;
}

}  // namespace broadside::shell
