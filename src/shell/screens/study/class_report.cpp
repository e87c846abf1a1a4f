// A class's results, by pupil and by card.
#include <algorithm>

#include "core/text/strings.h"
#include "replay/class/class_report.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/list.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr double kReportPage = 760;

class Report final : public List {
 public:
  Report(App& app, std::vector<File> files) : List(app, 30), files_(std::move(files)) {
    std::stable_sort(files_.begin(), files_.end(),
                     [](const File& a, const File& b) { return a.name < b.name; });
  }

  std::string title() const override { return tr("Class results"); }

 private:
  bool is_animated() const override { return checked_ < files_.size(); }

  // One file a frame, so that the screen stays alive however many there are.
  void animate(double /*seconds*/) override {
    if (!is_animated()) return;
    results_.add(app().games(), std::move(files_[checked_++]));
    if (is_animated()) return;
    pupils_ = results_.pupils();
    std::stable_sort(pupils_.begin(), pupils_.end(), [](const auto& a, const auto& b) {
      return ascii_lowercase(pupil_label(a)) < ascii_lowercase(pupil_label(b));
    });
    cards_ = results_.cards();
    show(false);
  }

  void show(bool cards) {
    shows_cards_ = cards;
    list_entries(static_cast<int>(cards ? cards_.size() : pupils_.size()));
    scroll_to_top();
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    if (is_animated()) {
      const double share = static_cast<double>(checked_) / static_cast<double>(files_.size());
      Widget body = column_of(12, kit.text(tr("Checking the recordings…")).aligned(Align::center),
                              Kit::progress_bar(share));
      return screen.add_page({header(kit), std::move(body), {}, kReportPage, true});
    }
    Widget tabs =
        row_of(8, kit.tab(tr("By pupil"), !shows_cards_, [this] { show(false); }).growing(),
               kit.tab(tr("By card"), shows_cards_, [this] { show(true); }).growing());
    Widget body = column_of(10, std::move(tabs), kit.note(summary()), entries(kit, column_of(6)));
    const auto save = [this] {
      app().device().save_file({tr("Class results") + ".csv", report_csv(results_)});
    };
    screen.add_page({header(kit), std::move(body),
                     column_of(0, kit.chief_button(tr("Save as CSV"), save)), kReportPage});
    grow_to_fill(screen);
  }

  std::string summary() const {
    const auto counted = std::count_if(pupils_.begin(), pupils_.end(),
                                       [](const PupilResult& pupil) { return pupil.is_counted(); });
    if (shows_cards_) {
      return tr_count("The hardest come first, from {count} sitting.",
                      "The hardest come first, from {count} sittings.", counted);
    }
    const auto left_out = std::ssize(pupils_) - counted;
    return dotted({tr_count("{count} sitting", "{count} sittings", counted),
                   left_out == 0 ? ""
                                 : tr_count("{count} file is not counted",
                                            "{count} files are not counted", left_out)});
  }

  std::optional<std::string> words_of(int /*index*/) const override { return ""; }

  Widget entry(const Kit& kit, int index) override {
    if (shows_cards_) {
      const auto& [card, answers] = cards_[index];
      return with_figures(
          kit,
          column_of(2, kit.strong(card.prompt).cut_after(3), kit.text(card.answer).cut_after(3)),
          answers);
    }
    const PupilResult& pupil = pupils_[index];
    Widget about = column_of(2, kit.strong(pupil_label(pupil)).cut_after(2));
    if (!pupil.deck.empty()) about.add(kit.note(pupil.deck).cut_after(1));
    if (const std::string marks = pupil_marks(pupil); !marks.empty()) {
      about.add(kit.strong(marks, 14).coloured(kLantern));
    }
    if (!pupil.is_verified()) about.add(kit.note(pupil.failure));
    return with_figures(kit, std::move(about), pupil.answers);
  }

  static Widget with_figures(const Kit& kit, Widget about, const AnswerCounts& answers) {
    Widget row = row_of(10, std::move(about).growing(kit.room(120)));
    if (answers.asked == 0) return kit.card(std::move(row));
    const std::string first = tr("{right} of {asked} at the first try",
                                 {{"right", answers.right_first}, {"asked", answers.asked_first}});
    const std::string all =
        tr_count("{percent}% of {count} answer", "{percent}% of {count} answers", answers.asked,
                 {{"percent", percent_right(answers)}});
    row.add(column_of(2, kit.strong(first, 15).aligned(Align::right),
                      kit.note(all).aligned(Align::right)));
    return kit.card(std::move(row));
  }

  std::vector<File> files_;  // each is emptied as it is checked
  std::size_t checked_ = 0;
  ClassResults results_;
  std::vector<PupilResult> pupils_;
  std::vector<CardResult> cards_;
  bool shows_cards_ = false;
};

}  // namespace

std::unique_ptr<Screen> report_screen(App& app, std::vector<File> files) {
  return std::make_unique<Report>(app, std::move(files));
}

}  // namespace broadside::shell
