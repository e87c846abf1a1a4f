#include "shell/request.h"

#include "engine/strings.h"
#include "shell/recording.h"

namespace broadside::shell {
namespace {

// An exact name wins over one in another letter case.
const Offer* offer_named(const std::vector<Offer>& offers, const std::string& name) {
  const Offer* found = nullptr;
  for (const Offer& offer : offers) {
    if (offer.name == name) return &offer;
    if (found == nullptr && ascii_lowercase(offer.name) == ascii_lowercase(name)) found = &offer;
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

std::vector<Offer> offers_of(const GameKind& kind, Rules rules, Host& host) {
  return kind.source.offers != nullptr ? kind.source.offers(rules, host) : std::vector<Offer>{};
}

Content open_offer(const Offer& offer) {
  Content content = offer.open();
  if (content.title.empty()) content.title = offer.title;
  for (std::string& warning : content.warnings) warning.insert(0, offer.title + ": ");
  return content;
}

Found find_content(const GameKind& kind, Rules rules, const std::string& source,
                   const std::string& encoding, std::uint64_t seed, Host& host) {
  if (source != "-" && (source.empty() || !host.exists(source))) {
    const std::vector<Offer> offers = offers_of(kind, rules, host);
    if (source.empty() && offers.empty()) return {};
    const Offer* offer = source.empty() ? &offers[kind.source.is_prose ? seed % offers.size() : 0]
                                        : offer_named(offers, source);
    if (offer != nullptr) return {open_offer(*offer), offer->seed};
    if (!kind.source.listed_as.empty() && source.find('/') == std::string::npos) {
      throw Error("{}: there is no such file or {}; `broadside inspect {}` lists those it can find",
                  source, ascii_lowercase(kind.source.label), kind.source.noun);
    }
  }
  return {read_content(kind, host.read_file(source, kind.source.max_bytes + 1), encoding, host)};
}

}  // namespace broadside::shell
