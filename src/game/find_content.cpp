#include "game/find_content.h"

#include "core/strings.h"

namespace broadside {
namespace {

// An exact name wins over one in another letter case.
const CatalogEntry* entry_named(const std::vector<CatalogEntry>& catalog, const std::string& name) {
  const CatalogEntry* found = nullptr;
  for (const CatalogEntry& entry : catalog) {
    if (entry.name == name) return &entry;
    if (found == nullptr && ascii_lowercase(entry.name) == ascii_lowercase(name)) found = &entry;
  }
  return found;
}

}  // namespace

Content read_content(const GameKind& kind, const File& file, const Reading& reading, Host& host) {
  Content content = at_place(file.name, [&] {
    require_within(file.bytes.size(), kind.source.max_bytes);
    return kind.source.read(file, reading, host);
  });
  if (content.title.empty()) content.title = printable(file_name(file.name));
  for (std::string& warning : content.warnings) warning.insert(0, file.name + ": ");
  return content;
}

std::vector<CatalogEntry> catalog_of(const GameKind& kind, std::string_view mode, Host& host) {
  return kind.source.catalog != nullptr ? kind.source.catalog(mode, host)
                                        : std::vector<CatalogEntry>{};
}

Content open_entry(const CatalogEntry& entry, const Reading& reading) {
  Content content = entry.open(reading);
  if (content.title.empty()) content.title = entry.title;
  for (std::string& warning : content.warnings) warning.insert(0, entry.title + ": ");
  return content;
}

Content find_content(const GameKind& kind, std::string_view mode, const std::string& source,
                     const Reading& reading, std::uint64_t seed, Host& host) {
  if (source != "-" && (source.empty() || !host.exists(source))) {
    const std::vector<CatalogEntry> catalog = catalog_of(kind, mode, host);
    if (source.empty() && catalog.empty()) return {};
    const CatalogEntry* entry = source.empty()
                                    ? &catalog[kind.source.is_prose ? seed % catalog.size() : 0]
                                    : entry_named(catalog, source);
    if (entry != nullptr) return open_entry(*entry, reading);
    if (!kind.source.listed_as.empty() && source.find('/') == std::string::npos) {
      throw Error("{}: there is no such file or {}; `broadside inspect {}` lists those it can find",
                  source, ascii_lowercase(kind.source.label), kind.source.noun);
    }
  }
  return read_content(kind, host.read_whole_file(source, kind.source.max_bytes), reading, host);
}

Content default_content(const GameKind& kind, std::string_view mode, std::uint64_t seed,
                        Host& host) {
  return find_content(kind, mode, "", reading_for(*kind.find_mode(mode)), seed, host);
}

const GameKind& game_for(const Games& games, const File& file) {
  const GameKind* prose = nullptr;
  for (const GameKind& kind : games) {
    if (kind.source.recognises != nullptr && kind.source.recognises(file)) return kind;
    if (kind.source.is_prose) prose = &kind;
  }
  if (prose == nullptr) throw Error("{}: no game here plays this kind of file", file.name);
  return *prose;
}

}  // namespace broadside
