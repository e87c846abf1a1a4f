// The pause menu, over the dimmed field.
#include <optional>
#include <utility>

#include "shell/input/controls.h"
#include "shell/input/keys.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/play/restart.h"
#include "shell/screens/runs/runs.h"
#include "shell/screens/screens.h"
#include "shell/screens/voyage/voyage.h"

namespace broadside::shell {
namespace {

class Pause final : public Menu {
 public:
  Pause(App& app, const Session& session, bool autoplays, std::function<void()> end_turn)
      : Menu(app), session_(session), autoplays_(autoplays), end_turn_(std::move(end_turn)) {
    if (!end_turn_ && !is_run(session.match().mode())) editing_ = app.way_to_edit(session.match());
  }

  std::string title() const override { return tr("Paused"); }
  bool is_overlay() const override { return true; }

  void handle(const Gesture& gesture) override {
    if (gesture.kind == Gesture::Kind::back) return app().go_to_launcher();
    const bool unpauses = gesture.kind == Gesture::Kind::key_down && !is_menu_key(gesture.text) &&
                          control_for(gesture.text, app().settings()) == Control::pause;
    return unpauses ? go_back() : Menu::handle(gesture);
  }

 private:
  // For what cannot be taken back: a turn is played once, and a run is not retried from its board.
  Widget twice_pressed(const Kit& kit, const std::string& label, const std::string& answer,
                       Kit::Action act) {
    if (is_giving_up_) return kit.button(answer, std::move(act), label);
    return kit.button(label, [this] {
      is_giving_up_ = true;
      app().ignore_double_click();
    });
  }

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
      buttons.add(twice_pressed(kit, tr("End this turn"), tr("Yes, end this turn"), end_turn_));
    } else if (is_run(match.mode()) && session_.has_begun()) {
      buttons.add(twice_pressed(kit, tr("Restart"), tr("Yes, give up this run"),
                                from(match.setup().level)));
    } else {
      buttons.add(
          kit.button(can_retry ? tr("Start over") : tr("Restart"), from(match.setup().level)));
      buttons.add(chart_button(app(), kit, match));
    }
    buttons.add(
        kit.button(tr("How to play"), [this, &match] { app().push(help_screen(app(), match)); }));
    buttons.add(share_button(kit));
    if (editing_) buttons.add(kit.button(editing_->label, editing_->open));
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
  std::optional<WayToEdit> editing_;
  bool is_giving_up_ = false;
};

}  // namespace

std::unique_ptr<Screen> pause_screen(App& app, const Session& session, bool autoplays,
                                     std::function<void()> end_turn) {
  return std::make_unique<Pause>(app, session, autoplays, std::move(end_turn));
}

}  // namespace broadside::shell
