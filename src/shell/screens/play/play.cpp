// A game in play: its clock, controls, saving, and what its end earns.
#include "core/text/strings.h"
#include "profile/choices.h"
#include "profile/results/progress.h"
#include "profile/results/reviews.h"
#include "profile/saved/saved_games.h"
#include "shell/clock.h"
#include "shell/effects/match_view.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/play/autosave.h"
#include "shell/screens/play/ending.h"
#include "shell/screens/play/play_input.h"
#include "shell/screens/play/restart.h"
#include "shell/screens/runs/run_in_play.h"
#include "shell/screens/runs/runs.h"
#include "shell/screens/screens.h"
#include "shell/screens/together/pair_hints.h"
#include "shell/screens/together/score_name.h"
#include "shell/screens/together/turn_in_play.h"
#include "shell/screens/voyage/star_news.h"

namespace broadside::shell {
namespace {

// After a pause the field stands still this long, so the player can find the ball again.
constexpr double kGraceSeconds = 0.5;
// And this long when the phone has been turned, which also takes a new grip.
constexpr double kTurnSeconds = 1.5;

class Play final : public Menu {
 public:
  Play(App& app, Session session, const PlayOptions& options)
      : Menu(app),
        session_(std::move(session)),
        autoplays_(options.autoplays),
        is_own_choice_(!autoplays_ && match().tick() == 0 && !match().setup().challenge),
        autosave_(app, session_),
        reviews_(session_),
        view_(app.profile().host.unicode()),
        input_(app, session_.match()) {
    if (autoplays_) session_.mark_assisted();
    set_focus(kStartOverId);
    autosave_.start(options.also_record_to);
    if (is_run(match().mode())) run_.emplace(app, session_);
    turn_ = TurnInPlay::of(app, session_, options.round);
    // The program may have been killed between a turn's last tick and the storing of its result.
    if (turn_ && turn_->is_complete()) finish();
    follow_offer();
  }

  Session* session() override { return &session_; }
  bool holds_a_game() const override { return true; }
  bool has_two_players() const override { return match().game().players() > 1 && !takes_focus(); }

  std::optional<ShownGame> shown_game() override {
    return ShownGame{match(), session_.assists().is_assisted,
                     [this] { return session_.recording(app().profile().host); }};
  }

  std::string title() const override {
    const std::string& content = match().setup().content.title;
    const std::string name = tr(match().kind().title) +
                             (content.empty() ? "" : ": " + isolated(describe_title(content)));
    return match().setup().challenge ? tr("{game} (challenge)", {{"game", name}}) : name;
  }

  std::string describe() override {
    const bool is_on_line = match().look().has_own_line() && stage().framing.holds_controls;
    const Hud shown = hud();
    const std::string spoken = shown.spoken.empty() ? "" : shown.spoken.front().text;
    const Card card =
        shown.card.value_or(Card{.detail = is_on_line ? match().look().notice() : spoken});
    return dotted(
        {takes_focus() ? Menu::describe() : title(), card.heading, card.detail, card.hint, news()});
  }

  Cursor cursor() const override {
    if (match().game().status() != Status::playing || has_ended()) return Cursor::arrow;
    return input_.cursor(stage(), autoplays_);
  }

  std::optional<Rect> typing_area() override {
    if (!(match().look().takes_typing() || is_choosing()) || has_ended()) return std::nullopt;
    return stage().field.pixels(kBottomRightButtons);
  }

  void handle(const Gesture& gesture) override {
    input_.follow_mouse(gesture);
    if (has_ended()) {
      if (input_.route_at_end(gesture)) Menu::handle(gesture);
    } else if (input_.asks_for_pause(gesture)) {
      pause();
    } else {
      const bool presses_a_button =
          gesture.kind == Gesture::Kind::press && has_target_at(gesture.at);
      if (input_.route(gesture, stage(), presses_a_button)) Menu::handle(gesture);
    }
  }

  void come_back() override {
    is_paused_ = false;
    if (match().game().status() == Status::playing) grace_seconds_ = kGraceSeconds;
  }

  void leave() override {
    autosave_.save_to_disk();
    if (is_own_choice_) remember_choices(match(), app().profile());
    if (session_.has_begun()) prune_recordings(app().games(), app().profile());
  }

 private:
  const Match& match() const { return session_.match(); }
  // A turn may end before its game does.
  bool has_ended() const { return turn_ ? turn_->has_ended() : match().is_over(); }
  bool is_played_out() const { return turn_ ? turn_->is_complete() : match().is_over(); }
  bool is_choosing() const { return input_.is_choosing() && !has_ended(); }
  bool takes_focus() const override { return has_ended() || is_choosing(); }
  void go_back() override { return turn_ ? turn_->hand_over() : Menu::go_back(); }

  Stage stage() const {
    const Rect room = turn_ ? turn_->room_for_game() : app().shape().safe;
    return Stage::of(match().look().world(), app().shape(), room, app().kit(), app().in_hand());
  }

  Hud hud() const {
    Hand hand = app().hand();
    hand.players = match().game().players();
    Hud shown = hud_for(stage(), match().look(), hand, ranking_.old_best);
    if (run_) run_->amend_hud(shown);
    if (turn_) turn_->amend_hud(shown);
    return shown;
  }

  bool is_animated() const override {
    return !has_ended() || view_.is_moving(match()) || input_.waits_for_lull();
  }

  void pause() {
    input_.let_go();
    is_paused_ = true;
    autosave_.save_to_disk();
    const std::function<void()> end_turn = [this] {
      app().pop();
      finish();
    };
    app().push(pause_screen(app(), session_, autoplays_, turn_ ? end_turn : nullptr));
  }

  void follow_offer() {
    if (!run_ || autoplays_ || run_->has_offer() == input_.is_choosing()) return;
    input_.set_choosing(run_->has_offer());
    set_focus(run_->has_offer() ? choice_id(0) : kStartOverId);
  }

  void click_on_field(Vec at) {
    input_.queue_click(at);
    if (!is_choosing()) return;
    // After a reroll, another button may be where that one was.
    app().ignore_double_click();
    set_focus(choice_id(0));
  }

  void animate(double seconds) override {
    const bool is_tall = app().shape().is_tall();
    const bool has_turned = std::exchange(was_tall_, is_tall) == !is_tall;
    if (has_turned && match().game().status() == Status::playing) grace_seconds_ = kTurnSeconds;
    if (grace_seconds_ > 0 && !has_ended()) {
      grace_seconds_ -= seconds;
      return;
    }
    if (has_ended()) {
      seconds_over_ += seconds;
      input_.advance_at_end(seconds);
      if (run_ && run_->cheers_at(seconds_over_)) view_.celebrate(match());
      return view_.linger(std::min(seconds, Clock::kLongestFrame));
    }
    const double speed = app().settings().speed;
    const Framing framing = stage().framing;
    int ticks = clock_.ticks_for(seconds, speed * match().game().pace());
    for (; ticks > 0 && !is_played_out(); --ticks) step(speed, framing);
    input_.advance(seconds);
    if (is_played_out()) return finish();
    autosave_.advance(seconds);
  }

  void step(double speed, const Framing& framing) {
    const Status before = match().game().status();
    const Input input = autoplays_ ? match().game().autoplay()
                                   : match().look().interpret(input_.next_input(), framing);
    session_.step(input, speed);
    if (input.click && match().game().status() != before) app().ignore_double_click();
    // Saved at once, so that no answer can be taken back, or reviewed twice.
    if (reviews_.follow(session_, app().profile())) session_.save();
    view_.watch(match());
    for (const Sound& sound : sounds_of(match())) app().play_sound(match().kind().name, sound);
    if (run_) run_->follow();
    if (!run_) star_news_.follow(session_, app().profile());
    follow_offer();
    const std::optional<ClearedLevel>& cleared = match().events().cleared();
    if (!cleared || session_.assists().is_assisted || is_sitting(match()) || run_) return;
    Progress(app().profile()).note(match(), *cleared);
  }

  void finish() {
    autosave_.save_to_disk();
    // No two sittings have the same cards, so there is nothing to rank them with.
    if (is_sitting(match())) return set_focus(tr("Next sitting"));
    std::string name = turn_ ? turn_->given_name() : usual_score_name(app().settings(), match());
    ranking_ = Ranking::enter(session_, std::move(name), app().profile());
    if (turn_) return turn_->end();
    if (can_retry_level(match())) set_focus(kRetryId);
  }

  std::string news() const {
    if (!turn_) return news_of_result(session_, ranking_);
    return has_ended() || match().game().status() == Status::ready ? turn_->news() : "";
  }

  void lay_out(ScreenLayout& screen) override {
    lay_out_game(screen);
    if (turn_) turn_->add_line(screen);
  }

  void lay_out_game(ScreenLayout& screen) {
    const Kit& kit = screen.kit();
    Hud shown = hud();
    HudExtras extras{
        .news = is_paused_ ? "" : dotted({run_ ? run_->news() : star_news_.text(match()), news()})};
    if (run_) run_->amend_extras(extras, screen.shape());
    if (turn_ && has_ended()) {
      extras.buttons = kit.chief_button(
          turn_->hand_over_label(), [this] { go_back(); }, kStartOverId);
      return lay_out_hud(screen, stage(), shown, std::move(extras));
    }
    if (match().is_over()) return lay_out_ending(screen, shown, std::move(extras));
    if (is_paused_) {
      shown.card.reset();
      shown.tip.reset();
    } else {
      extras.corner = kit.icon_button(Icon::pause, tr("Pause"), [this] { pause(); });
      // A steering key that is still down must not carry the focus off the perks.
      extras.corner.target.is_part = is_choosing();
      extras.click = [this](Vec at) { click_on_field(at); };
      extras.buttons = hints_before_serve(kit, app(), session_, shown);
    }
    lay_out_hud(screen, stage(), shown, std::move(extras));
  }

  void lay_out_ending(ScreenLayout& screen, const Hud& shown, HudExtras extras) {
    const Kit& kit = screen.kit();
    Ending{app(), session_, autoplays_}.lay_out(
        screen, stage(), shown, std::move(extras),
        {.for_a_run = run_ ? run_->ending_buttons(kit, kStartOverId, autoplays_) : Widget{},
         .menu = kit.button(tr("Launcher"), [this] { go_back(); }),
         .share = share_button(kit),
         .score_name =
             ranking_.place ? score_name_button(kit, app(), match(), ranking_.score) : Widget{}});
  }

  void draw_behind(DisplayList& list) override {
    const Stage now = stage();
    const std::optional<Vec> pointer =
        input_.mouse() ? std::optional(now.field.point(*input_.mouse())) : std::nullopt;
    view_.draw(list, match(), now.field, now.framing, app().settings(),
               {clock_.blend(), pointer, app().hand(), app().dress()});
  }

  Session session_;
  bool autoplays_;
  bool is_own_choice_;  // its options are what the player wants now
  Autosave autosave_;
  ReviewKeeper reviews_;
  StarNews star_news_;
  MatchView view_;
  Clock clock_;
  PlayInput input_;
  bool is_paused_ = false;
  std::optional<bool> was_tall_;  // in the last frame
  double grace_seconds_ = 0;
  double seconds_over_ = 0;
  Ranking ranking_;
  std::optional<TurnInPlay> turn_;
  std::optional<RunInPlay> run_;
};

}  // namespace

std::unique_ptr<Screen> play_screen(App& app, Session session, const PlayOptions& options) {
  return std::make_unique<Play>(app, std::move(session), options);
}

void continue_game(App& app, const std::string& path) {
  app.play(Session::resume(app.games(), path, app.profile().host, app.profile().storage),
           {.starts_paused = true});
}

}  // namespace broadside::shell
