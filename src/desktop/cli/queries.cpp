#include "desktop/cli/queries.h"

#include "core/date.h"
#include "core/fields_json.h"
#include "desktop/cli/console.h"
#include "game/find_content.h"
#include "profile/scores.h"
#include "replay/playback.h"

namespace broadside::desktop {
namespace {

void print_catalog(const GameKind& kind, Host& host) {
  std::vector<CatalogEntry> catalog = catalog_of(kind, Rules::arcade, host);
  print_line(print_fields([&](Fields& out) {
    out.list(kind.source.listed_as, catalog, catalog.size(), [&](CatalogEntry& entry) {
      out.group("", [&] {
        out.text("name", entry.name);
        out.text("from", entry.note);
      });
    });
  }));
}

}  // namespace

void print_inspection(const Command& command, Host& host) {
  const GameKind& kind = *command.kind;
  if (command.source.empty()) return print_catalog(kind, host);
  const Content content =
      find_content(kind, Rules::arcade, command.source, command.encoding, 0, host).content;
  const std::string inspection =
      at_place(command.source, [&] { return kind.source.inspect(content); });
  for (const std::string& warning : content.warnings) complain("warning: " + warning);
  print_line(inspection);
}

void print_scores(const Command& command, const Profile& profile) {
  std::vector<Score> scores = Scores(profile).all();
  if (command.prints_json) {
    return print_line(print_fields([&](Fields& out) {
      out.list("scores", scores, scores.size(),
               [&](Score& score) { out.group("", [&] { score.fields(out); }); });
    }));
  }
  if (scores.empty()) print_line("No scores yet. Finish a game to earn one.");
  for (std::size_t index = 0; index < scores.size(); ++index) {
    const Score& score = scores[index];
    if (index == 0 || !score.is_rival_of(scores[index - 1])) {
      std::string heading = score.key.game + ", " + score.key.rules;
      for (const std::string& part : {score.title, score.variant}) {
        if (!part.empty()) heading += ", " + part;
      }
      print_line(printable(heading));
    }
    print_line(printable(fmt::format("  {} {:>9}  {}  {}", score.unit, with_commas(score.result),
                                     date_text(score.date), score.recording)));
  }
}

void print_verification(const Recording& recording) {
  const Verdict verdict = verify(recording);
  print_line(verdict.summary);
  if (verdict.failure) throw Error("{}", *verdict.failure);
}

}  // namespace broadside::desktop
