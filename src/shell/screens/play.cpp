// A game in play: its clock, controls, saving, and what its end earns.
#include "core/text/strings.h"
#include "profile/progress.h"
#include "profile/saved_games.h"
#include "shell/clock.h"
#include "shell/effects/match_view.h"
#include "shell/input/controls.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr Rect kPauseButton{756, 0, 44, 30};
// By the wall clock, so that a slowed game loses no more to a crash than any other.
constexpr double kSaveEverySeconds = 4;
// The buttons at the end wait this long, so a press meant for the last ball does not hit one.
constexpr double kIgnoreInputSeconds = 0.7;

// After a pause the field stands still this long, so the player can find the ball again.
constexpr double kGraceSeconds = 0.5;

class Play final : public Menu {
 public:
  Play(App& app, Session session, const PlayOptions& options)
      : Menu(app),
        session_(std::move(session)),
        autoplays_(options.autoplays),
        view_(app.profile().host.unicode()) {
    const Profile& profile = app.profile();
    if (autoplays_) session_.mark_assisted();
    tell_of_trouble();
    if (session_.path().empty()) {
      session_.record_to(profile.storage,
                         new_recording_path(profile, match().kind(), app.device().fresh_seed()));
    }
    if (!options.also_record_to.empty()) {
      session_.record_to(profile.storage, options.also_record_to);
      session_.save_anyway();
    }
  }

  Session* session() override { return &session_; }
  std::optional<ShownGame> shown_game() override {
    return ShownGame{match(), session_.assists().is_assisted,
                     [this] { return session_.recording(app().profile().host); }};
  }

  std::string title() const override {
    const std::string& content = match().setup().content.title;
    return std::string(match().kind().title) + (content.empty() ? "" : ": " + isolated(content)) +
           (match().setup().challenge ? " (challenge)" : "");
  }
  std::string describe() override {
    const std::string message = match().look().message();
    const std::string news = ribbon_text();
    const std::string said =
        match().is_over() ? message + ' ' + Menu::describe() : title() + ". " + message;
    return news.empty() ? said : said + ' ' + news;
  }
  bool is_moving() const override {
    return !match().is_over() || view_.is_moving(match()) || seconds_over_ < kIgnoreInputSeconds;
  }
  Cursor cursor() const override {
    if (match().game().status() != Status::playing) return Cursor::arrow;
    if (match().kind().is_pointed_at) return Cursor::crosshair;
    if (pointer_ && kPauseButton.grown(40).contains(*pointer_)) return Cursor::arrow;
    return pointer_ && !autoplays_ ? Cursor::steering : Cursor::hidden;
  }

  void handle(const Gesture& gesture) override {
    if (gesture.kind == Gesture::Kind::point) {
      pointer_ = gesture.is_touch ? std::nullopt : std::optional(gesture.at);
    }
    if (match().is_over()) {
      const bool chooses = gesture.is_keystroke() || gesture.kind == Gesture::Kind::press;
      if (!chooses || seconds_over_ >= kIgnoreInputSeconds) Menu::handle(gesture);
    } else if (asks_for_pause(gesture)) {
      controls_ = {};
      save_to_disk();
      app().push(pause_screen(app(), match(), [this] { play_again(); }));
    } else {
      controls_.take(gesture, app().settings(), match());
    }
  }

  void come_back() override {
    if (match().game().status() == Status::playing) grace_seconds_ = kGraceSeconds;
  }

  void advance(double seconds) override {
    if (grace_seconds_ > 0) {
      grace_seconds_ -= seconds;
      return;
    }
    if (match().is_over()) {
      seconds_over_ += seconds;
      return view_.linger(std::min(seconds, Clock::kLongestFrame));
    }
    const double speed = app().settings().speed;
    int ticks = clock_.ticks_for(seconds, speed * match().game().pace());
    for (; ticks > 0 && !match().is_over(); --ticks) step(speed);
    unsaved_seconds_ += seconds;
    if (match().is_over()) return finish();
    if (unsaved_seconds_ < kSaveEverySeconds) return;
    session_.save();
    note_saved();
  }

  void leave() override {
    save_to_disk();
    if (session_.has_begun()) prune_recordings(app().games(), app().profile());
  }

 private:
  const Match& match() const { return session_.match(); }

  void save_to_disk() {
    session_.save_and_flush();
    note_saved();
  }

  void note_saved() {
    unsaved_seconds_ = 0;
    tell_of_trouble();
  }

  bool asks_for_pause(const Gesture& gesture) const {
    switch (gesture.kind) {
      case Gesture::Kind::key_down:
        return control_for(gesture.text, app().settings()) == Control::pause;
      case Gesture::Kind::press:
        return kPauseButton.contains(gesture.at);
      default:
        return gesture.kind == Gesture::Kind::interrupt;
    }
  }

  void step(double speed) {
    session_.step(autoplays_ ? match().game().autoplay() : controls_.next_input(), speed);
    view_.watch(match());
    for (const Sound& sound : sounds_of(match())) app().play_sound(match().kind().name, sound);
    const std::optional<ClearedLevel>& cleared = match().events().cleared();
    if (!cleared || session_.assists().is_assisted) return;
    Progress(app().profile()).note(match(), *cleared);
  }

  void tell_of_trouble() {
    const std::string trouble = session_.take_trouble();
    if (!trouble.empty()) app().profile().report(trouble);
  }

  void finish() {
    save_to_disk();
    Scores scores(app().profile());
    const Score score = Score::of(session_, app().profile().host.now());
    best_ = scores.best_rival(score);
    if (match().result() && !session_.assists().is_assisted) place_ = scores.enter(score);
  }

  // A reader is not sent back to the first page.
  bool keeps_its_page() const {
    return match().kind().source.is_prose && !match().setup().challenge &&
           match().game().status() != Status::won;
  }

  void play_again() {
    Setup setup = match().setup();
    if (!setup.challenge) {
      setup = match().setup_again();
      setup.rules_version = match().mode().rules_version;
      if (keeps_its_page()) setup.level = match().game().summary().level;
      // Where the seed lays out the puzzle itself, trying again means the same one.
      if (!match().kind().fewest_wins) setup.seed = app().device().fresh_seed();
    }
    Session next(match().kind(), std::move(setup));
    give_up(session_, app().profile());
    app().play(std::move(next), {.autoplays = autoplays_});
  }

  // Empty unless there is something to say of the result, or of a challenge before it begins.
  std::string ribbon_text() const {
    constexpr std::array<const char*, Scores::kPlaces> kPlaces{"Your best yet!", "Your second best",
                                                               "Your third best"};
    const std::optional<Challenge>& challenge = match().setup().challenge;
    if (challenge && !session_.has_begun()) return describe_challenge(match());
    if (!match().is_over() || !challenge || !challenge->to_beat) {
      return place_ ? kPlaces[*place_ - 1] : "";
    }
    if (!match().has_kept_its_options()) return "Not the sender's options";
    const std::string theirs = with_commas(*challenge->to_beat);
    const std::optional<std::int64_t> result = match().result();
    if (result == challenge->to_beat) return "A draw at " + theirs;
    const bool is_beaten = result && (*result < *challenge->to_beat) == match().kind().fewest_wins;
    return is_beaten ? fmt::format("You beat {}!", theirs) : fmt::format("{} still stands", theirs);
  }

  std::vector<Choice> choices() override {
    if (!match().is_over()) return {};
    Button again = play_again_button();
    if (keeps_its_page() && match().game().summary().level > 1) again.label = "GO ON";
    std::vector<Choice> all{Choice::button(again.box, again.label, [this] { play_again(); }),
                            Choice::button(kBottomLeftButton, "MENU", [this] { go_back(); })};
    if (app().device().can_quit()) {
      const Button quit = quit_button();
      all.push_back(Choice::button(quit.box, quit.label, [this] { app().quit(); }));
    }
    return all;
  }

  void draw_behind(DisplayList& list) override {
    view_.draw(list, match(), app().settings(), {clock_.blend(), pointer_, best_});
    if (!match().is_over()) {
      for (const double left : {774.0, 782.0}) list.add(Box{{left, 7, 4, 13}, kMist, 1});
    }
    const std::string news = ribbon_text();
    if (news.empty()) return;
    const Rect ribbon{582, 512, 204, 32};
    list.add(Box{ribbon, kSeaGreen, 16});
    list.add(Text{news, ribbon.grown(-10, 0), 16, kInk, Align::center, true});
  }

  Session session_;
  bool autoplays_;
  MatchView view_;
  Clock clock_;
  Controls controls_;
  std::optional<Vec> pointer_;
  double unsaved_seconds_ = 0;
  double grace_seconds_ = 0;
  double seconds_over_ = 0;
  std::optional<std::int64_t> best_;  // before this game
  std::optional<int> place_;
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
