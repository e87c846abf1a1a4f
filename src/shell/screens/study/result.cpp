// One sitting's result: whose it is, how it went, and the cards that were missed.
#include <utility>

#include "replay/class/class_report.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"
#include "shell/screens/study/deck_panel.h"
#include "shell/screens/study/study_screens.h"

namespace broadside::shell {
namespace {

class SittingResult final : public Menu {
 public:
  SittingResult(App& app, File file) : Menu(app), recording_(app.games(), std::move(file)) {
    ClassResults results;
    results.add(app.games(), recording_.file());
    pupil_ = results.pupils().front();
  }

  std::string title() const override { return tr("Result"); }
  std::optional<ShownGame> shown_game() override { return ending_of(recording_, ending_); }

 private:
  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget body = column_of(8, kit.strong(pupil_label(pupil_), 18).cut_after(3),
                            kit.note(pupil_.deck).cut_after(3));
    if (const std::string marks = pupil_marks(pupil_); !marks.empty()) {
      body.add(kit.strong(marks, 14).coloured(kLantern));
    }
    body.add(pupil_.is_verified() ? kit.heading(describe_first_tries(pupil_.answers))
                                  : kit.note(pupil_.failure));
    if (!pupil_.missed.empty()) {
      Widget missed = column_of(6, kit.note(tr("Cards missed")));
      for (const study::Flashcard& card : pupil_.missed) missed.add(card_sides(kit, card));
      body.add(kit.card(std::move(missed)));
    }
    Widget footer =
        row_of(8, kit.button(tr("Watch"), [this] { app().replay(recording_); }).growing(),
               share_button(kit).growing());
    screen.add_page({header(kit), std::move(body), std::move(footer), kNarrowPage});
  }

  Recording recording_;
  PupilResult pupil_;
  std::optional<Match> ending_;  // for shown_game()
};

}  // namespace

std::unique_ptr<Screen> result_screen(App& app, File recording) {
  return std::make_unique<SittingResult>(app, std::move(recording));
}

std::string describe_first_tries(const AnswerCounts& answers) {
  return tr("{right} of {asked} at the first try",
            {{"right", answers.right_first}, {"asked", answers.asked_first}});
}

}  // namespace broadside::shell
