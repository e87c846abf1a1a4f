// The best scores, each with the way to its replay.
#include "core/text/date.h"
#include "core/text/strings.h"
#include "profile/saved_games.h"
#include "shell/screens/parts/list.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

class BestScores final : public List {
 public:
  explicit BestScores(App& app)
      : List(app, "Finish a game, and your best results will stand here.") {
    refresh();
  }

  void refresh() override {
    const std::vector<Score> scores = Scores(app().profile()).all();
    std::vector<Row> rows;
    for (const GameKind& kind : app().games()) {
      const Score* previous = nullptr;
      int place = 0;
      for (const Score& score : scores) {
        if (score.key.game != kind.name) continue;
        place = previous != nullptr && previous->is_rival_of(score) ? place + 1 : 1;
        previous = &score;
        rows.push_back(row_for(kind, score, place));
      }
    }
    show(std::move(rows));
  }

  std::string title() const override { return "Best scores"; }

 private:
  Row row_for(const GameKind& kind, const Score& score, int place) {
    constexpr std::array<const char*, Scores::kPlaces> kPlaces{"Best", "Second best", "Third best"};
    const auto after = [](const char* mark, const std::string& part) {
      return part.empty() ? "" : mark + part;
    };
    return {
        std::string(kind.title) + after(" · ", score.title),
        fmt::format("{} with {} rules{} · {}", kPlaces[place - 1], score.key.mode,
                    after(", ", score.variant), date_text(local_date_of(score, app().profile()))),
        with_commas(score.result) + (score.fewest_wins ? ' ' + score.unit : ""),
        {watch_button(recording_of(score, app().profile()))}};
  }
};

}  // namespace

std::unique_ptr<Screen> scores_screen(App& app) {
  return std::make_unique<BestScores>(app);
}

}  // namespace broadside::shell
