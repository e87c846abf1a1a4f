#include "shell/screens/together/names.h"

#include <algorithm>

#include "core/text/sentence.h"
#include "core/text/strings.h"

namespace broadside::shell {
namespace {

constexpr std::size_t kLongestShownName = 24;  // in code points

bool is_among(const std::vector<std::string>& names, const std::string& name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

}  // namespace

std::string tidy_name(std::string_view typed) {
  return printable(trimmed(printable(typed)), kLongestShownName);
}

std::string unnamed_player(int player) {
  return tr("Player {number}", {{"number", player + 1}});
}

std::vector<std::string> distinct_names(const std::vector<std::string>& typed) {
  std::vector<std::string> names;
  for (const std::string& each : typed) {
    std::string wanted = tidy_name(each);
    if (wanted.empty()) wanted = unnamed_player(static_cast<int>(names.size()));
    std::string name = wanted;
    for (int number = 2; is_among(names, name); ++number) {
      name = tr("{name} {number}", {{"name", wanted}, {"number", number}});
    }
    names.push_back(name);
  }
  return names;
}

std::vector<std::string> known_names(const Settings& settings) {
  std::vector<std::string> typed{settings.player_name, settings.team_name};
  typed.insert(typed.end(), settings.players.begin(), settings.players.end());
  std::vector<std::string> names;
  for (const std::string& each : typed) {
    const std::string name = tidy_name(each);
    if (!name.empty() && !is_among(names, name)) names.push_back(name);
  }
  return names;
}

}  // namespace broadside::shell
