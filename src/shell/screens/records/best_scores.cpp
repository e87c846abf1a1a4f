// The best scores, each with the way to its replay.
#include "core/text/date.h"
#include "core/text/strings.h"
#include "profile/saved/saved_games.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/records/record_list.h"
#include "shell/screens/screens.h"
#include "shell/screens/together/score_name.h"

namespace broadside::shell {
namespace {

class BestScores final : public RecordList {
 public:
  explicit BestScores(App& app)
      : RecordList(app, tr("Finish a game, and your best results will stand here.")) {
    refresh();
  }

  std::string title() const override { return tr("Best scores"); }

  void refresh() override {
    const std::vector<Score> all = Scores(app().profile()).all();
    scores_.clear();
    std::vector<Record> records;
    int tables = 0;
    for (const GameKind& kind : app().games()) {
      int place = 0;
      for (const Score& score : all) {
        if (score.key.game != kind.name) continue;
        place = !scores_.empty() && scores_.back().is_rival_of(score) ? place + 1 : 1;
        scores_.push_back(score);
        records.push_back(record_of(kind, score, place));
        records.back().table_number = place == 1 ? ++tables : tables;
      }
    }
    show(std::move(records));
  }

 private:
  Record record_of(const GameKind& kind, const Score& score, int place) {
    const std::array places{tr("Best"), tr("Second best"), tr("Third best")};
    return {.id = fmt::format("{} {} {} {} {}", score.key.game, score.key.mode, score.key.digest,
                              score.variant, place),
            .kind = &kind,
            .table = dotted({tr(kind.title), isolated(describe_title(score.title)),
                             as_words(score.key.mode), describe_variant(kind, score.variant)}),
            .heading = dotted({places[place - 1], isolated(score.name)}),
            .detail = tr_date(local_date_of(score, app().profile())),
            .figure = describe_result(kind, score.result),
            .recording = recording_of(score, app().profile()),
            .rename = [this, score] {
              ask_for_score_name(app(), score, [this](const std::string& /*name*/) { refresh(); });
            }};
  }

  void remove(const std::vector<int>& records) override {
    std::vector<Score> unwanted;
    unwanted.reserve(records.size());
    for (const int index : records) unwanted.push_back(scores_[index]);
    delete_scores(unwanted, app().profile());
    deleted_ = std::move(unwanted);
  }
  std::size_t removed() const override { return deleted_.size(); }
  void restore() override { restore_scores(std::exchange(deleted_, {}), app().profile()); }
  std::string say_removed() const override {
    return tr_count("{count} score is deleted.", "{count} scores are deleted.",
                    std::ssize(deleted_));
  }

  std::vector<Score> scores_;  // by record
  std::vector<Score> deleted_;
};

}  // namespace

std::unique_ptr<Screen> scores_screen(App& app) {
  return std::make_unique<BestScores>(app);
}

}  // namespace broadside::shell
