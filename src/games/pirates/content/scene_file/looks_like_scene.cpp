#include "games/pirates/content/scene_file/looks_like_scene.h"

#include <algorithm>
#include <string>

#include "core/text/strings.h"

namespace broadside::pirates {

bool looks_like_scene(std::string_view bytes) {
  std::string start(bytes.substr(0, 4096));
  std::erase(start, '\0');  // which lets UTF-16 through
  std::string_view rest = start;
  while (true) {
    rest.remove_prefix(
        std::min(rest.find_first_not_of(" \t\r\n\xef\xbb\xbf\xff\xfe"), rest.size()));
    if (rest.starts_with("//") || rest.starts_with("```")) {
      take_until(rest, '\n');
    } else if (const auto end = rest.find("*/"); rest.starts_with("/*") && end < rest.size()) {
      rest.remove_prefix(end + 2);
    } else {
      break;
    }
  }
  const auto has = [&](std::string_view key) { return rest.find(key) != std::string_view::npos; };
  return rest.starts_with('{') && (has("\"ships\"") || has("“ships”") || has("'ships'"));
}

}  // namespace broadside::pirates
