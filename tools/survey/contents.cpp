#include "contents.h"

#include "desktop/os/disk.h"
#include "game/find_content.h"
#include "games/brickout/content/installed_sets.h"

namespace broadside::survey {

std::vector<LevelsOfSet> read_sets(const std::string& folder) {
  desktop::Disk disk;
  std::vector<LevelsOfSet> sets;
  for (const std::string& name : disk.list_folder(folder)) {
    const File file =
        disk.read_file(fmt::format("{}/{}", folder, name), brickout::kMaxLevelSetBytes);
    sets.push_back(
        {name, at_place(name, [&] { return brickout::read_level_set(file.bytes); }).levels});
  }
  if (sets.empty()) throw Error("there are no level sets in {}; install lbreakouthd-data", folder);
  return sets;
}

std::vector<Content> bundled_contents(const GameKind& kind, std::string_view mode) {
  desktop::Disk disk;
  const Reading reading = reading_for(*kind.find_mode(mode));
  std::vector<Content> contents;
  for (const CatalogEntry& entry : catalog_of(kind, mode, disk)) {
    contents.push_back(open_entry(entry, reading));
    if (!kind.source.is_prose) break;
  }
  return contents;
}

}  // namespace broadside::survey
