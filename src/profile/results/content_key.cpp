#include "profile/results/content_key.h"

#include "replay/recording.h"

namespace broadside {
namespace {

constexpr int kEntryFormat = 1;

}  // namespace

ContentKey ContentKey::of(const GameKind& kind, const Setup& setup) {
  return {std::string(kind.name), setup.mode, digest_of(setup.content)};
}

void ContentKey::fields(Fields& entry) {
  entry.format(kEntryFormat);
  entry.text("game", game);
  entry.text("rules", mode);
  entry.text("digest", digest);
}

}  // namespace broadside
