// What several of Brick Out's tests use: levels as text, and the images of a frame.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/brickout/content/level_set.h"
#include "support/levels.h"
#include "support/matches.h"

namespace broadside::brickout {

inline constexpr const char* kEmptyRow = "..............\n";

inline Level level_with(const std::string& bricks, const std::string& bonuses = "") {
  return read_level_set(one_row_level("", bricks, bonuses)).levels.front();
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline std::vector<std::string> images_in(const Match& match) {
  std::vector<std::string> names;
  const DisplayList picture = picture_of(match);
  for (const DisplayList::Item& item : picture.items()) {
    if (const auto* image = std::get_if<Image>(&item.primitive)) names.push_back(image->name);
  }
  return names;
}

}  // namespace broadside::brickout
