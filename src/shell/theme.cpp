#include "shell/theme.h"

#include <algorithm>
#include <array>
#include <optional>

#include "engine/assets.h"
#include "engine/strings.h"

namespace broadside::shell {
namespace {

constexpr std::array<std::string_view, 4> kEndings{".svg", ".png", ".gif", ".wav"};  // by Format
constexpr std::array<std::string_view, 2> kShipped{kDefaultTheme, "1981"};

struct Slot {
  std::string name;
  Theme::Format format;
};

std::optional<Slot> slot_for(std::string_view file_name) {
  const std::string lower = ascii_lowercase(file_name);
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
  for (const Asset& asset : assets_in(folder)) {
    const Slot slot = slot_for(asset.name).value();
    parts_for(theme, slot)[slot.name] = {{std::string(asset.name), std::string(asset.bytes)},
                                         slot.format};
  }
}

std::size_t byte_at(std::string_view bytes, std::size_t at) {
  return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

// Where a GIF's first frame starts: past the header, the palette and any extensions.
std::size_t first_frame(std::string_view gif) {
  const std::size_t flags = byte_at(gif, 10);
  std::size_t at = 13 + ((flags & 0x80) != 0 ? 6 << (flags & 7) : 0);
  for (; at < gif.size() && gif[at] != ','; ++at) {
    if (gif[at] != '!') continue;
    at += 2;
    while (byte_at(gif, at) != 0) at += 1 + byte_at(gif, at);
  }
  return at;
}

// From the header, because a tiny file can ask a decoder for gigabytes.
void check_image_size(std::string_view bytes) {
  const auto number = [&](std::initializer_list<std::size_t> high_to_low) {
    std::uint32_t value = 0;
    for (const std::size_t at : high_to_low) value = (value << 8) | byte_at(bytes, at);
    return value;
  };
  std::array<std::uint32_t, 2> size{};
  if (bytes.starts_with("GIF8")) {
    // The decoder goes by the frame, which can be larger than the screen that it claims to be on.
    const std::size_t frame = first_frame(bytes);
    size = {std::max(number({7, 6}), number({frame + 6, frame + 5})),
            std::max(number({9, 8}), number({frame + 8, frame + 7}))};
  }
  if (bytes.starts_with("\x89PNG")) size = {number({16, 17, 18, 19}), number({20, 21, 22, 23})};
  if (std::max(size[0], size[1]) > Theme::kMaxImageSide) {
    throw Error("it is {} by {} pixels, over the limit of {} a side; scale it down", size[0],
                size[1], Theme::kMaxImageSide);
  }
}

void add_folder(Theme& theme, const std::string& folder, Host& host) {
  bool has_any = false;
  for (const std::string& name : host.list_folder(folder)) {
    const auto slot = slot_for(name);
    if (!slot || !parts_for(theme, *slot).contains(slot->name)) continue;
    Theme::Part& part = parts_for(theme, *slot)[slot->name];
    File file = host.read_file(fmt::format("{}/{}", folder, name), Theme::kMaxFileBytes + 1);
    at_place(file.name, [&] {
      if (part.is_users) throw Error("{} is for the same thing; keep one", part.file.name);
      require_within(file, Theme::kMaxFileBytes);
      check_image_size(file.bytes);
    });
    part = {std::move(file), slot->format, true};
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
