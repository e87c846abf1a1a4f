#include "shell/course.h"

#include "shell/journal.h"
#include "shell/recording.h"

namespace broadside::shell {
namespace {

constexpr int kEntryFormat = 1;

}  // namespace

Course Course::of(const GameKind& kind, const Setup& setup) {
  return {std::string(kind.name), std::string(name_of(setup.rules)), digest_of(setup.content)};
}

void Course::fields(Fields& entry) {
  format_field(entry, kEntryFormat);
  entry.text("game", game);
  entry.text("rules", rules);
  entry.text("digest", digest);
}

}  // namespace broadside::shell
