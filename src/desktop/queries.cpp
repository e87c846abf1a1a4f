#include "desktop/queries.h"

#include "desktop/console.h"
#include "engine/date.h"
#include "engine/fields_json.h"
#include "shell/playback.h"
#include "shell/request.h"
#include "shell/scores.h"

namespace broadside::desktop {
namespace {

void print_offers(const GameKind& kind, Host& host) {
  std::vector<Offer> offers = shell::offers_of(kind, Rules::arcade, host);
  print_line(print_fields([&](Fields& out) {
    out.list(kind.source.listed_as, offers, offers.size(), [&](Offer& offer) {
      out.group("", [&] {
        out.text("name", offer.name);
        out.text("from", offer.note);
      });
    });
  }));
}

}  // namespace

void print_inspection(const Command& command, Host& host) {
  const GameKind& kind = *command.kind;
  if (command.source.empty()) return print_offers(kind, host);
  const Content content =
      shell::find_content(kind, Rules::arcade, command.source, command.encoding, 0, host).content;
  const std::string inspection =
      at_place(command.source, [&] { return kind.source.inspect(content); });
  for (const std::string& warning : content.warnings) complain("warning: " + warning);
  print_line(inspection);
}

void print_scores(const Command& command, const shell::Home& home) {
  std::vector<shell::Score> scores = shell::Scores(home).all();
  if (command.prints_json) {
    return print_line(print_fields([&](Fields& out) {
      out.list("scores", scores, scores.size(),
               [&](shell::Score& score) { out.group("", [&] { score.fields(out); }); });
    }));
  }
  if (scores.empty()) print_line("No scores yet. Finish a game to earn one.");
  for (std::size_t index = 0; index < scores.size(); ++index) {
    const shell::Score& score = scores[index];
    if (index == 0 || !score.is_rival_of(scores[index - 1])) {
      std::string heading = score.course.game + ", " + score.course.rules;
      for (const std::string& part : {score.title, score.variant}) {
        if (!part.empty()) heading += ", " + part;
      }
      print_line(printable(heading));
    }
    print_line(printable(fmt::format("  {} {:>9}  {}  {}", score.unit, with_commas(score.result),
                                     date_text(score.date), score.recording)));
  }
}

void print_verification(const shell::Recording& recording) {
  const shell::Verdict verdict = shell::verify(recording);
  print_line(verdict.summary);
  if (verdict.failure) throw Error("{}", *verdict.failure);
}

}  // namespace broadside::desktop
