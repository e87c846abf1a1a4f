// The pause menu, over the dimmed field.
#include <utility>

#include "shell/input/controls.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/play/restart.h"
#include "shell/screens/screens.h"
#include "shell/screens/voyage/voyage.h"

namespace broadside::shell {
namespace {

class Pause final : public Menu {
 public:
  Pause(App& app, const Session& session, bool autoplays, std::function<void()> end_turn)
      : Menu(app), session_(session), autoplays_(autoplays), end_turn_(std::move(end_turn)) {}

  std::string title() const override { return tr("Paused"); }
  bool is_overlay() const override { return true; }

  void handle(const Gesture& gesture) override {
    if (gesture.kind == Gesture::Kind::back) return app().go_to_launcher();
    const bool unpauses = gesture.kind == Gesture::Kind::key_down && !is_menu_key(gesture.text) &&
                          control_for(gesture.text, app().settings()) == Control::pause;
    return unpauses ? go_back() : Menu::handle(gesture);
  }

 private:
  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const Match& match = session_.match();
    const auto from = [this](int level) {
      return [this, level] { restart(app(), session_, level, autoplays_); };
    };
    const bool can_retry = !end_turn_ && can_retry_level(match);
    Widget buttons = grid_of(8);
    buttons.add(kit.chief_button(tr("Resume"), [this] { go_back(); }));
    if (can_retry) buttons.add(kit.button(retry_label(match), from(match.game().summary().level)));
    if (end_turn_) {
      buttons.add(kit.button(tr("End this turn"), end_turn_));
    } else if (match.mode().perks != nullptr && session_.has_begun()) {
      // A run cannot be retried from its board, so it takes two presses to give one up.
      const std::function<void()> ask = [this] {
        is_giving_up_ = true;
        app().ignore_double_click();
      };
      buttons.add(is_giving_up_ ? kit.button(tr("Yes, give up this run"), from(match.setup().level),
                                             "restart")
                                : kit.button(tr("Restart"), ask, "restart"));
    } else {
      buttons.add(
          kit.button(can_retry ? tr("Start over") : tr("Restart"), from(match.setup().level)));
      buttons.add(chart_button(app(), kit, match));
    }
    buttons.add(
        kit.button(tr("How to play"), [this, &match] { app().push(help_screen(app(), match)); }));
    buttons.add(share_button(kit));
    buttons.add(kit.button(tr("Settings"), [this] { app().push(settings_screen(app())); }));
    buttons.add(kit.button(tr("Back to the launcher"), [this] { app().go_to_launcher(); }));

    const std::string footer =
        match.setup().challenge ? describe_challenge(match)
                                : tr("Seed {seed}", {{"seed", std::to_string(match.setup().seed)}});
    const Rect& room = screen.shape().safe;
    // A low screen has two columns.
    screen.add_panel(column_of(10, kit.heading(title(), 26).aligned(Align::center),
                               std::move(buttons), kit.note(footer).aligned(Align::center)),
                     kit.room(room.height < 500 ? 470 : 290), room);
  }

  void draw_behind(DisplayList& list) override {
    list.add(Box{app().shape().whole, kBlack.faded(0.35)});
  }

  const Session& session_;
  bool autoplays_;
  std::function<void()> end_turn_;
  bool is_giving_up_ = false;
};

}  // namespace

std::unique_ptr<Screen> pause_screen(App& app, const Session& session, bool autoplays,
                                     std::function<void()> end_turn) {
  return std::make_unique<Pause>(app, session, autoplays, std::move(end_turn));
}

}  // namespace broadside::shell
