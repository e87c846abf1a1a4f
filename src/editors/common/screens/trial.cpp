// One page, played from the editor. It has no session, so nothing is saved, scored or unlocked.
#include "core/text/strings.h"
#include "editors/common/screens/screens.h"
#include "shell/clock.h"
#include "shell/effects/match_view.h"
#include "shell/input/controls.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/play/hud_layout.h"
#include "shell/screens/setup/usual_choices.h"

namespace broadside::editors {
namespace {

using shell::Gesture;

// The last particles settle, and a press meant for the game does not land on the canvas.
constexpr double kLingerSeconds = 1.2;

Setup trial_setup(shell::App& app, const Work& work) {
  const Mode& mode = *work.game().find_mode(work.editor().mode);
  Setup setup{.mode = std::string(mode.name),
              .seed = app.device().fresh_seed(),
              .options = shell::usual_options(app, work.game(), mode),
              .content = work.editor().content_of(work.draft().name, {work.page()})};
  setup.options.erase(std::string(kPlayersOption));
  return setup;
}

class Trial final : public shell::Menu {
 public:
  Trial(shell::App& app, const Work& work)
      : Menu(app),
        match_(work.game(), trial_setup(app, work)),
        view_(app.profile().host.unicode()) {}

  std::string title() const override { return tr("Trial"); }

  shell::Cursor cursor() const override {
    return match_.kind().is_pointed_at ? shell::Cursor::crosshair : shell::Cursor::arrow;
  }

  void handle(const Gesture& gesture) override {
    using Kind = Gesture::Kind;
    const bool leaves = gesture.kind == Kind::key_down &&
                        (gesture.text == "T" || control_for(gesture.text) == Control::pause);
    if (leaves || gesture.kind == Kind::back || gesture.kind == Kind::interrupt) return go_back();
    if (gesture.kind == Kind::press) is_on_button_ = has_target_at(gesture.at);
    if (gesture.is_pointing() || gesture.kind == Kind::choose) Menu::handle(gesture);
    if (gesture.is_pointing() && is_on_button_) return;
    Gesture on_field = gesture;
    on_field.at = stage().field.point(gesture.at);
    if (gesture.kind == Kind::point && !gesture.is_touch) pointer_ = on_field.at;
    controls_.take(on_field, app().settings(), match_);
  }

 private:
  std::optional<Control> control_for(const std::string& key) const {
    return shell::control_for(key, app().settings());
  }
  bool takes_focus() const override { return false; }
  bool is_animated() const override { return true; }
  bool has_ended() const { return !outcome_.empty(); }

  shell::Stage stage() const {
    return shell::Stage::of(match_.look().world(), app().shape(), app().shape().safe, app().kit(),
                            app().in_hand());
  }

  void animate(double seconds) override {
    if (has_ended()) {
      view_.linger(std::min(seconds, shell::Clock::kLongestFrame));
      if ((seconds_over_ += seconds) < kLingerSeconds) return;
      app().notify(outcome_);
      return go_back();
    }
    const Framing framing = stage().framing;
    int ticks = clock_.ticks_for(seconds, app().settings().speed * match_.game().pace());
    for (; ticks > 0 && !has_ended(); --ticks) step(framing);
  }

  void step(const Framing& framing) {
    match_.step(match_.look().interpret(controls_.next_input(), framing));
    view_.watch(match_);
    for (const shell::Sound& sound : shell::sounds_of(match_)) {
      app().play_sound(match_.kind().name, sound);
    }
    if (match_.game().status() == Status::playing) ++played_ticks_;
    const NamedValue time("time", clock_time(played_ticks_));
    if (match_.events().cleared() || match_.game().status() == Status::won) {
      outcome_ = match_.kind().is_pointed_at
                     ? tr_count("You cleared it with {count} click.",
                                "You cleared it with {count} clicks.",
                                match_.game().summary().tallies.front().value)
                     : tr("You cleared it in {time}.", {time});
    } else if (match_.is_over()) {
      outcome_ = tr("The trial was lost after {time}.", {time});
    }
  }

  std::string way_back() const {
    return app().hand().pick(tr("This is a trial. T or Escape goes back."),
                             tr("This is a trial. The pen goes back."),
                             tr("This is a trial. Start goes back."));
  }

  void lay_out(shell::ScreenLayout& screen) override {
    Hud hud = shell::hud_for(stage(), match_.look(), app().hand());
    if (has_ended()) hud.card.reset();
    shell::lay_out_hud(screen, stage(), hud,
                       {.corner = screen.kit().icon_button(Icon::pen, tr("Back to the editor"),
                                                           [this] { go_back(); }),
                        .news = hud.card ? way_back() : "",
                        .click = [this](Vec at) { controls_.queue_click(at); }});
  }

  void draw_behind(DisplayList& list) override {
    const shell::Stage now = stage();
    view_.draw(list, match_, now.field, now.framing, app().settings(),
               {clock_.blend(), pointer_, app().hand()});
  }

  Match match_;
  shell::MatchView view_;
  shell::Clock clock_;
  shell::Controls controls_;
  std::optional<Vec> pointer_;  // the mouse, on the field
  bool is_on_button_ = false;   // the latest press was
  std::int64_t played_ticks_ = 0;
  std::string outcome_;
  double seconds_over_ = 0;
};

}  // namespace

std::unique_ptr<shell::Screen> trial_screen(shell::App& app, const Work& work) {
  return std::make_unique<Trial>(app, work);
}

}  // namespace broadside::editors
