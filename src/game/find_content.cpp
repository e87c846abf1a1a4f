#include "game/find_content.h"

#include "core/text/strings.h"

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

CatalogEntry blank_entry() {
  return {.open = [](const Reading& /*reading*/) { return Content{}; }};
}

}  // namespace

Content read_content(const GameKind& kind, const File& file, const Reading& reading,
                     Decoders& decoders) {
  const Source& source = kind.source_for(reading.mode);
  Content content = at_place(file.name, [&] {
    require_within(file.bytes.size(), source.max_bytes);
    return source.read(file, reading, decoders);
  });
  if (content.title.empty()) content.title = printable(file_name(file.name));
  for (std::string& warning : content.warnings) warning.insert(0, file.name + ": ");
  return content;
}

ReadResult try_reading(const GameKind& kind, const File& file, const Reading& reading,
                       Decoders& decoders) {
  try {
    return {read_content(kind, file, reading, decoders)};
  } catch (const UndecodableText& error) {
    return {.failure = error.what(), .is_undecodable = true};
  } catch (const Error& error) {
    return {.failure = error.what()};
  } catch (const std::bad_alloc&) {
    return {.failure = tr_format("{}: there is not enough memory to read it", file.name)};
  }
}

std::vector<CatalogEntry> catalog_of(const GameKind& kind, std::string_view mode, Host& host) {
  const Source& source = kind.source_for(mode);
  return source.catalog != nullptr ? source.catalog(mode, host) : std::vector<CatalogEntry>{};
}

std::vector<CatalogEntry> offered_catalog(const GameKind& kind, std::string_view mode, Host& host) {
  std::vector<CatalogEntry> entries = catalog_of(kind, mode, host);
  const Source& source = kind.source_for(mode);
  if (source.in_own_language == nullptr) return entries;
  if (const auto own = source.in_own_language(host)) entries.insert(entries.begin(), *own);
  return entries;
}

CatalogEntry first_offered(const GameKind& kind, std::string_view mode, Host& host) {
  const std::vector<CatalogEntry> entries = offered_catalog(kind, mode, host);
  return entries.empty() ? blank_entry() : entries.front();
}

Content open_entry(const CatalogEntry& entry, const Reading& reading) {
  Content content = entry.open(reading);
  if (content.title.empty()) content.title = entry.title;
  for (std::string& warning : content.warnings) warning.insert(0, entry.title + ": ");
  return content;
}

std::optional<CatalogEntry> find_entry(const GameKind& kind, std::string_view mode,
                                       const std::string& source, std::uint64_t seed, Host& host) {
  if (source == "-" || (!source.empty() && host.exists(source))) return std::nullopt;
  const std::vector<CatalogEntry> catalog = catalog_of(kind, mode, host);
  const Source& from = kind.source_for(mode);
  if (source.empty()) {
    if (catalog.empty()) return blank_entry();
    return catalog[from.is_prose ? seed % catalog.size() : 0];
  }
  if (const CatalogEntry* entry = entry_named(catalog, source)) return *entry;
  for (const Mode& other : kind.modes) {
    if (other.source || &kind.source != &from) continue;
    if (entry_named(catalog_of(kind, other.name, host), source) == nullptr) continue;
    throw Error("{}: it needs --rules {}", source, other.name);
  }
  if (!from.listed_as.empty() && source.find('/') == std::string::npos) {
    throw Error("{}: there is no such file or {}; `broadside inspect {}` lists those it can find",
                source, from.noun_in_sentence(), from.noun);
  }
  return std::nullopt;
}

Content default_content(const GameKind& kind, std::string_view mode, std::uint64_t seed,
                        Host& host) {
  return open_entry(*find_entry(kind, mode, "", seed, host), reading_for(*kind.find_mode(mode)));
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

const Mode* mode_recognising(const GameKind& kind, const File& file) {
  for (const Mode& mode : kind.modes) {
    if (mode.source && mode.source->recognises != nullptr && mode.source->recognises(file)) {
      return &mode;
    }
  }
  return nullptr;
}

}  // namespace broadside
