// A class's results, by pupil and by card.
#include <algorithm>

#include "core/text/strings.h"
#include "replay/class/class_report.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/list.h"
#include "shell/screens/screens.h"
#include "shell/screens/study/study_screens.h"

namespace broadside::shell {
namespace {

constexpr double kReportPage = 760;

class Report final : public List {
 public:
  explicit Report(App& app) : List(app, 30), folder_(app.class_folder()) { list_results(); }

  std::string title() const override { return tr("Class results"); }
  bool shows_class_results() const override { return true; }

 private:
  bool is_animated() const override { return folder_.has_waiting(); }

  // One file a frame, so that the screen stays alive however many there are.
  void animate(double /*seconds*/) override {
    if (!is_animated()) return;
    folder_.check_next(app().games());
    if (!is_animated()) list_results();
  }

  void list_results() {
    pupils_ = folder_.results().pupils();
    cards_ = folder_.results().cards();
    show(false);
  }

  bool comes_before(int index, int other) const override {
    return !shows_cards_ && ascii_lowercase(pupil_label(pupils_[index])) <
                                ascii_lowercase(pupil_label(pupils_[other]));
  }

  void show(bool cards) {
    shows_cards_ = cards;
    list_entries(static_cast<int>(cards ? cards_.size() : pupils_.size()));
    scroll_to_top();
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    if (is_animated()) {
      Widget body = column_of(12, kit.text(tr("Checking the recordings…")).aligned(Align::center),
                              Kit::progress_bar(folder_.share_checked()));
      return screen.add_page({header(kit), std::move(body), {}, kReportPage, true});
    }
    Widget tabs =
        row_of(8, kit.tab(tr("By pupil"), !shows_cards_, [this] { show(false); }).growing(),
               kit.tab(tr("By card"), shows_cards_, [this] { show(true); }).growing());
    const auto clear = [this] {
      folder_ = {};
      list_results();
      go_back();
    };
    Widget count = row_of(8, kit.note(summary()).growing(kit.room(120)),
                          kit.button(tr_in("a verb", "Clear"), clear));
    Widget body = column_of(10, std::move(tabs), std::move(count), entries(kit, column_of(6)));
    screen.add_page({header(kit), std::move(body), footer(kit), kReportPage});
    grow_to_fill(screen);
  }

  Widget footer(const Kit& kit) {
    const auto add = [this] { app().device().ask_for_files(); };
    const auto save = [this] {
      app().device().save_file({tr("Class results") + ".csv", report_csv(folder_.results())});
    };
    return row_of(8, kit.button(tr("Add recordings"), add).growing(),
                  kit.chief_button(tr("Save as CSV"), save).growing());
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
      return kit.card(with_figures(
          kit,
          column_of(2, kit.strong(card.prompt).cut_after(3), kit.text(card.answer).cut_after(3)),
          answers));
    }
    const PupilResult& pupil = pupils_[index];
    Widget about = column_of(2, kit.strong(pupil_label(pupil)).cut_after(2));
    if (!pupil.deck.empty()) about.add(kit.note(pupil.deck).cut_after(1));
    if (const std::string marks = pupil_marks(pupil); !marks.empty()) {
      about.add(kit.strong(marks, 14).coloured(kLantern));
    }
    if (!pupil.is_verified()) about.add(kit.note(pupil.failure));
    Widget all = column_of(4, with_figures(kit, std::move(about), pupil.answers));
    if (!pupil.is_sitting) return kit.card(std::move(all));
    const std::string missed = missed_by(pupil);
    if (!missed.empty()) all.add(kit.text(missed, 14).cut_after(2));
    const auto open = [this, index] { app().push(result_screen(app(), folder_.file(index))); };
    const std::string figures = pupil.is_verified() ? describe_first_tries(pupil.answers) : "";
    return kit.pressable(std::move(all), {.role = Target::Role::button,
                                          .id = fmt::format("pupil {}", index),
                                          .label = pupil_label(pupil),
                                          .value = dotted({figures, pupil_marks(pupil), missed}),
                                          .choose = open});
  }

  static std::string missed_by(const PupilResult& pupil) {
    std::string prompts;
    for (const study::Flashcard& card : pupil.missed)
      prompts = dotted({prompts, isolated(card.prompt)});
    return prompts.empty() ? "" : tr("Cards missed: {cards}", {{"cards", prompts}});
  }

  static Widget with_figures(const Kit& kit, Widget about, const AnswerCounts& answers) {
    Widget row = row_of(10, std::move(about).growing(kit.room(120)));
    if (answers.asked == 0) return row;
    const std::string all =
        tr_count("{percent}% of {count} answer", "{percent}% of {count} answers", answers.asked,
                 {{"percent", percent_right(answers)}});
    row.add(column_of(2, kit.strong(describe_first_tries(answers), 15).aligned(Align::right),
                      kit.note(all).aligned(Align::right)));
    return row;
  }

  ClassFolder& folder_;
  std::vector<PupilResult> pupils_;
  std::vector<CardResult> cards_;
  bool shows_cards_ = false;
};

}  // namespace

std::unique_ptr<Screen> report_screen(App& app) {
  return std::make_unique<Report>(app);
}

}  // namespace broadside::shell
