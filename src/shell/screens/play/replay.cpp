// Watching a recording: pause, speed, a timeline, and taking over.
#include <utility>

#include "core/text/strings.h"
#include "replay/playback.h"
#include "replay/verify.h"
#include "shell/clock.h"
#include "shell/effects/match_view.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/play/hud_layout.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr std::array kReplaySpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};
constexpr int kSkipTicks = ticks_in(5);
// This much of a wait for a serve is shown. The rest passes at up to a minute in each frame.
constexpr int kShownWaitTicks = ticks_in(1.5);
constexpr int kMostPassedTicks = ticks_in(60);
constexpr const char* kTimelineId = "timeline";

// The same for every game, since a game's own last card speaks to its player.
void add_replay_result(ScreenLayout& screen, const Stage& stage, const Match& match) {
  const Kit& kit = screen.kit();
  const std::string outcome = match.game().status() == Status::won ? tr("Won") : tr("Game over");
  const std::int64_t result = match.game().summary().tallies.front().value;
  Widget plate = kit.card(column_of(
      2, kit.heading(match.is_over() ? outcome : tr("The replay ends here")).aligned(Align::center),
      kit.strong(describe_result(match.kind(), result)).coloured(kLantern).aligned(Align::center)));
  const double width = std::min(kit.room(260), stage.world.width);
  const double height = screen.height_of(plate, width);
  if (height > stage.world.height) return;
  screen.add(std::move(plate), Rect::around(stage.world.center(), width, height));
}

class Replay final : public Menu {
 public:
  Replay(App& app, Recording recording)
      : Menu(app),
        playback_(std::move(recording)),
        view_(app.profile().host.unicode()),
        speed_(app.settings().speed) {
    set_focus(kTimelineId);
  }

  std::optional<ShownGame> shown_game() override {
    return ending_of(playback_.recording(), ending_);
  }
  std::string title() const override { return tr("Replay"); }
  bool holds_a_game() const override { return true; }

  void handle(const Gesture& gesture) override {
    if (gesture.kind == Gesture::Kind::key_down && gesture.text == "Space") return toggle();
    if (gesture.kind == Gesture::Kind::interrupt) is_playing_ = false;
    Menu::handle(gesture);
    if (gesture.kind == Gesture::Kind::release || gesture.kind == Gesture::Kind::interrupt) {
      is_dragging_ = false;
    }
  }

 private:
  bool is_animated() const override { return is_playing_; }

  void animate(double seconds) override {
    // It stays false if a damaged line throws, so the error shows once.
    if (is_dragging_ || !std::exchange(is_playing_, false)) return;
    Match& match = playback_.match();
    int ticks = clock_.ticks_for(seconds, speed_ * match.game().pace());
    for (; ticks > 0 && !playback_.is_at_end(); --ticks) {
      playback_.step();
      view_.watch(match);
      waited_ticks_ = match.game().status() == Status::ready ? waited_ticks_ + 1 : 0;
      if (speed_ > 2) continue;
      for (const Sound& sound : sounds_of(match)) app().play_sound(match.kind().name, sound);
    }
    if (waited_ticks_ >= kShownWaitTicks) pass_the_wait();
    if (playback_.is_at_end()) view_.linger(std::min(seconds, Clock::kLongestFrame));
    is_playing_ = !playback_.is_at_end() || view_.is_moving(match);
  }

  void pass_the_wait() {
    const Match& match = playback_.match();
    for (int passed = 0; passed < kMostPassedTicks; ++passed) {
      if (playback_.is_at_end() || match.game().status() != Status::ready) return;
      playback_.step();
    }
  }

  void seek(std::int64_t tick) {
    waited_ticks_ = 0;
    view_.clear();
    playback_.seek(std::clamp<std::int64_t>(tick, 0, playback_.length()));
  }

  void toggle() {
    if (!is_playing_ && playback_.is_at_end()) seek(0);
    is_playing_ = !is_playing_;
  }

  // The new game gets a recording of its own, which begins as this one does.
  void take_over() {
    Session session = Session::copy_of(playback_.recording(), playback_.match().tick());
    app().play(std::move(session), {.starts_paused = true});
    app().notify(tr("The game is yours from here. It earns no place among the best scores."));
  }

  Widget timeline(const Kit& kit) {
    const std::int64_t tick = playback_.match().tick();
    const auto length = static_cast<double>(std::max<std::int64_t>(playback_.length(), 1));
    Target target{.role = Target::Role::slider,
                  .id = kTimelineId,
                  .label = tr("Timeline"),
                  .value = clock_time(tick),
                  .choose = [this] { toggle(); },
                  .adjust = [this, tick](int by) { seek(tick + std::int64_t{by} * kSkipTicks); },
                  .slide =
                      [this, length](double share) {
                        is_dragging_ = true;
                        seek(std::llround(share * length));
                      }};
    return row_of(14, kit.note(clock_time(tick)),
                  kit.slider(std::min(1.0, static_cast<double>(tick) / length), std::move(target))
                      .growing(),
                  kit.note(clock_time(playback_.length())))
        .never_mirrored();
  }

  // After the end it leaves a gap, so that neither the picture nor the timeline moves.
  Widget take_over_button(const ScreenLayout& screen) {
    Widget button = screen.kit().button(tr("Take over from here"), [this] { take_over(); });
    if (!playback_.match().is_over()) return button;
    const double width = screen.natural_width(button);
    return {.children = {{}}, .width = width, .least = {0, screen.height_of(button, width)}};
  }

  Widget controls(const ScreenLayout& screen) {
    const Kit& kit = screen.kit();
    const auto speed_button = [&](Icon icon, std::string label, int by) {
      return kit.icon_button(icon, std::move(label),
                             [this, by] { speed_ = next_among(kReplaySpeeds, speed_, by); });
    };
    Widget speed = kit.strong(tr_decimal(speed_) + "×").aligned(Align::center);
    speed.width = kit.room(48);
    Widget transport = row_of(
        6, kit.icon_button(Icon::left, tr("Back"), [this] { go_back(); }),
        kit.icon_button(
               is_playing_ ? Icon::pause : Icon::play,
               is_playing_ ? tr("Pause") : tr_in("a replay", "Play"), [this] { toggle(); }, "play")
            .growing(),
        row_of(6, speed_button(Icon::slower, tr("Slower"), -1), std::move(speed),
               speed_button(Icon::faster, tr("Faster"), 1))
            .never_mirrored());
    return row_of(6, std::move(transport).growing(),
                  row_of(6, take_over_button(screen).growing(), share_button(kit)).growing());
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const Match& match = playback_.match();
    Rect room = screen.shape().safe;
    Widget bar = row_of(16, timeline(kit).growing(kit.room(300)), controls(screen).growing());
    bar.padding = {12, 4};
    const double height = screen.height_of(bar, room.width);
    // Large text on a small screen leaves the game half of it, and the controls scroll.
    room.height -= std::min(height, room.height / 2);
    stage_ = Stage::of(match.look().world(), screen.shape(), room, kit, app().in_hand());

    Hud hud = hud_for(stage_, match.look(), app().hand());
    hud.tip.reset();
    hud.card.reset();
    lay_out_hud(screen, stage_, hud, {});
    if (playback_.is_at_end()) add_replay_result(screen, stage_, match);
    const Rect& whole = screen.shape().whole;
    screen.add({.paint =
                    [](DisplayList& list, const Rect& box) {
                      list.add(Box{box, kInk});
                    }},
               Rect::spanning({whole.left, room.bottom()}, whole.bottom_right()));
    screen.add_scrolling(
        std::move(bar),
        Rect::spanning({room.left, room.bottom()}, screen.shape().safe.bottom_right()),
        screen.scroll());
  }

  void draw_behind(DisplayList& list) override {
    view_.draw(
        list, playback_.match(), stage_.field, stage_.framing, app().settings(),
        {.blend = is_playing_ ? clock_.blend() : 1, .hand = app().hand(), .dress = app().dress()});
  }

  Playback playback_;
  std::optional<Match> ending_;  // for shown_game()
  MatchView view_;
  Stage stage_;
  Clock clock_;
  double speed_;
  int waited_ticks_ = 0;  // for a serve, since the last seek
  bool is_playing_ = true;
  bool is_dragging_ = false;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(App& app, Recording recording) {
  // It is shown all the same, since the start of a damaged file may be all that is left.
  const Verdict verdict = verify(recording);
  if (verdict.failure) {
    app.notify(tr("This recording does not verify. {cause}", {{"cause", *verdict.failure}}));
  }
  return std::make_unique<Replay>(app, std::move(recording));
}

Recording open_recording(App& app, const std::string& path) {
  return {app.games(), read_recording_file(path, app.profile().host)};
}

ShownGame ending_of(const Recording& recording, std::optional<Match>& match) {
  const int last = recording.checkpoints();
  recording.restore(last, match.emplace(recording.kind(), recording.setup()));
  return {*match, recording.checkpoint(last).assists.is_assisted,
          [&recording] { return recording.file(); }};
}

}  // namespace broadside::shell
