// Asking before something is lost.
#include "editors/common/screens/screens.h"
#include "shell/screens/parts/menu.h"

namespace broadside::editors {
namespace {

class QuestionScreen final : public shell::Menu {
 public:
  QuestionScreen(shell::App& app, Question question) : Menu(app), question_(std::move(question)) {}

  std::string title() const override { return question_.title; }

 private:
  void lay_out(shell::ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget body = column_of(10, kit.text(question_.text));
    for (const Question::Answer& answer : question_.answers) {
      const auto choose = [this, &answer] {
        app().pop();
        if (answer.act) answer.act();
      };
      const bool is_safest = &answer == &question_.answers.front();
      body.add(is_safest ? kit.chief_button(answer.label, choose)
                         : kit.button(answer.label, choose));
    }
    screen.add_page({header(kit), std::move(body)});
  }

  Question question_;
};

}  // namespace

std::unique_ptr<shell::Screen> question_screen(shell::App& app, Question question) {
  return std::make_unique<QuestionScreen>(app, std::move(question));
}

}  // namespace broadside::editors
