// The images, sounds and colours in use: the default theme, with another laid over it.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/assets.h"
#include "game/host.h"
#include "profile/settings.h"
#include "shell/theme/theme_colours.h"

namespace broadside::shell {

struct Theme {
  static constexpr std::size_t kMaxFileBytes = std::size_t{8} << 20;

  enum class Format { svg, png, gif, wav };
  struct Part {
    std::string file_name;
    std::string_view bytes;  // inside the program, or those of `users_file`
    Format format = Format::svg;
    std::shared_ptr<const File> users_file;

    // If so, it may not decode.
    bool is_users() const { return users_file != nullptr; }
  };

  // By name without the ending. A game's own sounds are "words/brick".
  std::map<std::string, Part, std::less<>> images;
  std::map<std::string, Part, std::less<>> sounds;
  ThemeColours colours;
  // Of files that seem misnamed and colours that are changed. Each names its file.
  std::vector<std::string> warnings;
};

// The shipped themes, the games' sounds and the icon.
Assets assets();

// The shipped themes, then the folders in the player's data folder.
std::vector<std::string> theme_names(Host& host);

// By one of those names, or a folder's path. Throws an Error that names a missing folder, a
// file that is too large, or a fault in theme.json. Decoding, and its limits, are left to the front
// end.
Theme load_theme(const std::string& name, Host& host);

}  // namespace broadside::shell
