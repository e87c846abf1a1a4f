#include "games/brickout/content/installed_sets.h"

#include <algorithm>

#include "core/error.h"
#include "core/text/strings.h"
#include "core/text/utf.h"
#include "games/brickout/content/level_set.h"

namespace broadside::brickout {
namespace {

struct SetFolder {
  std::string path;
  std::string note;
  bool is_makers_own = false;
};

// LBreakout's sets are under the GPL, so they are read in place and never bundled.
std::vector<SetFolder> set_folders(Host& host) {
  std::vector<SetFolder> all{{"~/.lbreakouthd/levels", tr("Yours, from LBreakoutHD")},
                             {"/usr/share/games/lbreakouthd/levels", "LBreakoutHD"},
                             {"/usr/share/games/lbreakout2/levels", "LBreakout2"}};
  const std::string own = host.data_folder();
  if (!own.empty()) all.insert(all.begin(), {own + "/levels", tr("Yours"), true});
  return all;
}

}  // namespace

Content level_set_content(std::string_view bytes) {
  LevelSet set = read_level_set(bytes);
  return {.text = std::make_shared<const std::string>(write_level_set(set.levels)),
          .warnings = std::move(set.warnings)};
}

// Sets declare no encoding and are read as bytes, but Notepad's "Unicode" is UTF-16.
Content level_set_content(const File& file, const Reading& reading, Unicode& unicode) {
  const bool is_utf16 = file.bytes.starts_with("\xff\xfe") || file.bytes.starts_with("\xfe\xff");
  if (reading.encoding.empty() && !is_utf16) return level_set_content(file.bytes);
  return level_set_content(to_utf8(unicode.decode(file.bytes, reading.encoding)));
}

std::vector<CatalogEntry> find_installed_sets(Host& host) {
  std::map<std::pair<std::string, std::string>, CatalogEntry> by_name;
  for (const SetFolder& folder : set_folders(host)) {
    for (const std::string& name : host.list_folder(folder.path)) {
      if (name.starts_with('.') || name.ends_with(".deleted")) continue;
      const auto open = [&host, path = folder.path + '/' + name](const Reading& reading) {
        const File file = host.read_whole_file(path, kMaxLevelSetBytes);
        return at_place(path, [&] { return level_set_content(file, reading, host.unicode()); });
      };
      by_name.try_emplace(
          {ascii_lowercase(name), name},
          CatalogEntry{name, printable(name), folder.note, open, folder.is_makers_own});
    }
  }
  std::vector<CatalogEntry> sets;
  sets.reserve(by_name.size());
  for (auto& entry : by_name) sets.push_back(std::move(entry.second));
  std::stable_partition(sets.begin(), sets.end(),
                        [](const CatalogEntry& set) { return set.is_makers_own; });
  return sets;
}

}  // namespace broadside::brickout
