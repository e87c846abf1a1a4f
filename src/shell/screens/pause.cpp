// The pause menu, over the dimmed field.
#include "shell/input/controls.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr Rect kPanel{270, 130, 260, 324};

class Pause final : public Menu {
 public:
  Pause(App& app, const Match& match, std::function<void()> restart)
      : Menu(app), match_(match), restart_(std::move(restart)) {}

  std::string title() const override { return "Paused"; }
  bool is_overlay() const override { return true; }

  void handle(const Gesture& gesture) override {
    const bool unpauses = gesture.kind == Gesture::Kind::key_down &&
                          control_for(gesture.text, app().settings()) == Control::pause;
    return unpauses ? go_back() : Menu::handle(gesture);
  }

 private:
  std::vector<Choice> choices() override {
    const auto slot = [](int index) {
      return Rect{kPanel.left + 24, kPanel.top + 68 + index * 54, kPanel.width - 48, 44};
    };
    return {Choice::button(slot(0), "Resume", [this] { go_back(); }),
            Choice::button(slot(1), "Restart", restart_),
            Choice::button(slot(2), "Settings", [this] { app().push(settings_screen(app())); }),
            Choice::button(slot(3), "Back to the launcher", [this] { app().go_to_launcher(); })};
  }

  void draw_behind(DisplayList& list) override {
    list.add(Box{kField, kBlack.faded(0.35)});
    list.add(Box{kPanel, kInk, 10, kPewter});
    list.add(Text{title(),
                  {kPanel.left, kPanel.top + 12, kPanel.width, 46},
                  28,
                  kPaper,
                  Align::center,
                  true});
    const Setup& setup = match_.setup();
    const std::string footer =
        setup.challenge ? describe_challenge(match_) : fmt::format("Seed {}", setup.seed);
    list.add(Text{footer,
                  {kPanel.left + 10, kPanel.bottom() - 40, kPanel.width - 20, 28},
                  14,
                  quiet_colour()});
  }

  const Match& match_;
  std::function<void()> restart_;
};

}  // namespace

std::unique_ptr<Screen> pause_screen(App& app, const Match& match, std::function<void()> restart) {
  return std::make_unique<Pause>(app, match, std::move(restart));
}

}  // namespace broadside::shell
