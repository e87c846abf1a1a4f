// Watching a recording: pause, speed, a timeline, and taking over.
#include <utility>

#include "core/text/strings.h"
#include "profile/saved_games.h"
#include "replay/playback.h"
#include "replay/verify.h"
#include "shell/clock.h"
#include "shell/effects/match_view.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr Rect kPicture{68, 0, 664, 498};
constexpr Rect kTimeline{36, 504, 728, 34};
constexpr Rect kTrack = {kTimeline.left + 70, kTimeline.top + 14, kTimeline.width - 140, 6};
constexpr std::array kReplaySpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};
constexpr int kSkipTicks = ticks_in(5);

class Replay final : public Menu {
 public:
  Replay(App& app, Recording recording)
      : Menu(app),
        playback_(std::move(recording)),
        view_(app.profile().host.unicode()),
        speed_(app.settings().speed) {}

  std::optional<ShownGame> shown_game() override {
    const Recording& recording = playback_.recording();
    const int last = recording.checkpoints();
    recording.restore(last, ending_.emplace(recording.kind(), recording.setup()));
    return ShownGame{*ending_, recording.checkpoint(last).assists.is_assisted,
                     [&recording] { return recording.file(); }};
  }

  std::string title() const override { return "Replay"; }
  bool is_moving() const override { return is_playing_; }

  void handle(const Gesture& gesture) override {
    if (gesture.kind == Gesture::Kind::key_down && gesture.text == "Space") return toggle();
    if (gesture.kind == Gesture::Kind::press) is_dragging_ = kTimeline.contains(gesture.at);
    if (gesture.kind == Gesture::Kind::release) is_dragging_ = false;
    if (gesture.kind == Gesture::Kind::interrupt) is_playing_ = is_dragging_ = false;
    const bool points =
        gesture.kind == Gesture::Kind::press || gesture.kind == Gesture::Kind::point;
    if (!is_dragging_ || !points) return Menu::handle(gesture);
    const double share = std::clamp((gesture.at.x - kTrack.left) / kTrack.width, 0.0, 1.0);
    seek(std::llround(share * static_cast<double>(playback_.length())));
  }

  void advance(double seconds) override {
    // It stays false if a damaged line throws, so the error shows once.
    if (is_dragging_ || !std::exchange(is_playing_, false)) return;
    Match& match = playback_.match();
    int ticks = clock_.ticks_for(seconds, speed_ * match.game().pace());
    for (; ticks > 0 && !playback_.is_at_end(); --ticks) {
      playback_.step();
      view_.watch(match);
      if (speed_ > 2) continue;
      for (const Sound& sound : sounds_of(match)) app().play_sound(match.kind().name, sound);
    }
    if (playback_.is_at_end()) view_.linger(std::min(seconds, Clock::kLongestFrame));
    is_playing_ = !playback_.is_at_end() || view_.is_moving(match);
  }

 private:
  void seek(std::int64_t tick) {
    view_.clear();
    playback_.seek(std::clamp<std::int64_t>(tick, 0, playback_.length()));
  }

  void toggle() {
    if (!is_playing_ && playback_.is_at_end()) seek(0);
    is_playing_ = !is_playing_;
  }

  void change_speed(int by) {
    const auto index = std::lower_bound(kReplaySpeeds.begin(), kReplaySpeeds.end(), speed_) -
                       kReplaySpeeds.begin();
    speed_ = kReplaySpeeds[std::clamp<int>(index + by, 0, kReplaySpeeds.size() - 1)];
  }

  // The new game gets a recording of its own, which begins as this one does.
  void take_over() {
    Session session = Session::copy_of(playback_.recording(), playback_.match().tick());
    app().play(std::move(session), {.starts_paused = true});
    app().notify("The game is yours from here. It earns no place among the best scores.");
  }

  std::vector<Choice> choices() override {
    const auto skip = [this](int by) {
      seek(playback_.match().tick() + std::int64_t{by} * kSkipTicks);
    };
    std::vector<Choice> all{
        {Choice::Look::frame, kTimeline, "Timeline", [this] { toggle(); },
         clock_time(playback_.match().tick()), skip},
        Choice::button({36, 546, 100, 44}, "Back", [this] { go_back(); }),
        Choice::button({144, 546, 100, 44}, is_playing_ ? "Pause" : "Play", [this] { toggle(); }),
        Choice::button({252, 546, 100, 44}, "Slower", [this] { change_speed(-1); }),
        Choice::button({424, 546, 100, 44}, "Faster", [this] { change_speed(1); })};
    if (!playback_.match().is_over()) {
      all.push_back(
          Choice::button({532, 546, 232, 44}, "Take over from here", [this] { take_over(); }));
    }
    return all;
  }

  void draw_behind(DisplayList& list) override {
    draw_page(list);
    const Match& match = playback_.match();
    field_.clear();
    view_.draw(field_, match, app().settings(), {.blend = is_playing_ ? clock_.blend() : 1});
    list.add_scaled(field_, kPicture.width / kField.width, kPicture.top_left(), kPicture);

    const auto length = static_cast<double>(std::max<std::int64_t>(playback_.length(), 1));
    Rect played = kTrack;
    played.width =
        std::round(kTrack.width * std::min(1.0, static_cast<double>(match.tick()) / length));
    list.add(Box{kTrack, kPewter, 3});
    list.add(Box{played, kLantern, 3});
    list.add(Oval{Rect::around({played.right(), played.center().y}, 16, 16), kPaper});
    list.add(Text{clock_time(match.tick()), {kTimeline.left + 4, kTimeline.top, 56, 34}, 14});
    list.add(
        Text{clock_time(playback_.length()), {kTrack.right() + 10, kTimeline.top, 56, 34}, 14});
    list.add(
        Text{fmt::format("{:g}×", speed_), {356, 546, 64, 44}, 17, kPaper, Align::center, true});
  }

  Playback playback_;
  std::optional<Match> ending_;  // for shown_game()
  MatchView view_;
  Clock clock_;
  DisplayList field_;
  double speed_;
  bool is_playing_ = true;
  bool is_dragging_ = false;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(App& app, Recording recording) {
  // It is shown all the same, since the start of a damaged file may be all that is left.
  const Verdict verdict = verify(recording);
  if (verdict.failure) app.notify("This recording does not verify. " + *verdict.failure);
  return std::make_unique<Replay>(app, std::move(recording));
}

Recording open_recording(App& app, const std::string& path) {
  return {app.games(), read_recording_file(path, app.profile().host)};
}

}  // namespace broadside::shell
