#include "profile/profile.h"

namespace broadside {

void keep_aside(const Profile& profile, const std::string& path, const std::string& cause) {
  std::string aside = path + ".damaged";
  for (int count = 2; profile.host.exists(aside); ++count) {
    aside = fmt::format("{}.damaged-{}", path, count);
  }
  at_place(tr_format("{} is damaged ({})", path, cause),
           [&] { profile.storage.rename(path, aside); });
  profile.report(tr_format("{} is damaged ({}), and is kept as {}", path, cause, aside));
}

}  // namespace broadside
