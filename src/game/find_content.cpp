#include "game/find_content.h"

#include "core/strings.h"
#include "replay/recording.h"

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

File read_any(const Games& games, const std::string& path, Host& host) {
  std::size_t limit = 0;
  for (const GameKind& kind : games) limit = std::max(limit, kind.source.max_bytes);
  File file = host.read_file(path, limit + 1);
  if (file.bytes.size() <= limit || !looks_like_recording(file)) return file;
  return host.read_file(path, kMaxRecordingBytes + 1);
}

Content read_content(const GameKind& kind, const File& file, const std::string& encoding,
                     Host& host) {
  Content content = at_place(file.name, [&] {
    require_within(file, kind.source.max_bytes);
    return kind.source.read(file, encoding, host);
  });
  if (content.title.empty()) content.title = printable(file_name(file.name));
  for (std::string& warning : content.warnings) warning.insert(0, file.name + ": ");
  return content;
}

std::vector<CatalogEntry> catalog_of(const GameKind& kind, Rules rules, Host& host) {
  return kind.source.catalog != nullptr ? kind.source.catalog(rules, host)
                                        : std::vector<CatalogEntry>{};
}

Content open_entry(const CatalogEntry& entry) {
  Content content = entry.open();
  if (content.title.empty()) content.title = entry.title;
  for (std::string& warning : content.warnings) warning.insert(0, entry.title + ": ");
  return content;
}

Found find_content(const GameKind& kind, Rules rules, const std::string& source,
                   const std::string& encoding, std::uint64_t seed, Host& host) {
  if (source != "-" && (source.empty() || !host.exists(source))) {
    const std::vector<CatalogEntry> catalog = catalog_of(kind, rules, host);
    if (source.empty() && catalog.empty()) return {};
    const CatalogEntry* entry = source.empty()
                                    ? &catalog[kind.source.is_prose ? seed % catalog.size() : 0]
                                    : entry_named(catalog, source);
    if (entry != nullptr) return {open_entry(*entry), entry->seed};
    if (!kind.source.listed_as.empty() && source.find('/') == std::string::npos) {
      throw Error("{}: there is no such file or {}; `broadside inspect {}` lists those it can find",
                  source, ascii_lowercase(kind.source.label), kind.source.noun);
    }
  }
  return {read_content(kind, host.read_file(source, kind.source.max_bytes + 1), encoding, host)};
}

}  // namespace broadside
