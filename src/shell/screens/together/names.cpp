#include "shell/screens/together/names.h"

#include <algorithm>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "core/text/utf.h"

namespace broadside::shell {
namespace {

bool is_among(const std::vector<std::string>& names, const std::string& name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

}  // namespace

std::string within_name_limit(std::string_view typed) {
  std::string_view rest = typed;
  for (int kept = 0; kept < kLongestName && !rest.empty(); ++kept) take_code_point(rest);
  return std::string(typed.substr(0, typed.size() - rest.size()));
}

std::string describe_name_limit() {
  return tr("A name has up to {count} characters.", {{"count", kLongestName}});
}

std::string tidy_name(std::string_view typed) {
  return std::string(trimmed(within_name_limit(trimmed(printable(typed)))));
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
