#include "shell/input/controls.h"

#include <utility>

#include "core/text/utf.h"

namespace broadside::shell {
namespace {

// The paddle moves this much further than the finger, so a thumb can reach both walls.
constexpr double kTouchGain = 1.5;
constexpr char32_t kFullWidthZero = 0xff10;

constexpr std::array<std::pair<std::string_view, Control>, 17> kFixedKeys{{
    {"Left", Control::left},
    {"Right", Control::right},
    {"Up", Control::up},
    {"Down", Control::down},
    {"A", Control::left},
    {"D", Control::right},
    {"Space", Control::action},
    {"Return", Control::action},
    {"Escape", Control::pause},
    {"Pause", Control::pause},
    {"Pad Left", Control::left},
    {"Pad Right", Control::right},
    {"Pad Up", Control::up},
    {"Pad Down", Control::down},
    {"Pad A", Control::action},
    {"Pad B", Control::pause},
    {"Pad Start", Control::pause},
}};

// An input method may give full-width digits. Any other letter shows as a question mark.
char as_ascii(char32_t typed) {
  if (typed >= kFullWidthZero && typed <= kFullWidthZero + 9) typed -= kFullWidthZero - U'0';
  return typed < 0x7f ? static_cast<char>(typed) : '?';
}

bool has_choices(const Match& match) {
  return !match.game().offer().choices.empty();
}

}  // namespace

std::optional<Control> control_for(const std::string& key, const Settings& settings) {
  const auto* bound = std::find(settings.keys.begin(), settings.keys.end(), key);
  if (bound != settings.keys.end()) return static_cast<Control>(bound - settings.keys.begin());
  for (const auto& fixed : kFixedKeys) {
    if (fixed.first == key) return fixed.second;
  }
  return std::nullopt;
}

void Controls::take(const Gesture& gesture, const Settings& settings, const Match& match) {
  switch (gesture.kind) {
    case Gesture::Kind::key_down:
    case Gesture::Kind::key_repeat:
    case Gesture::Kind::key_up:
      take_key(gesture, settings);
      break;
    case Gesture::Kind::type:
      if (match.game().status() == Status::ready) take_text(gesture.text);
      break;
    case Gesture::Kind::point:
    case Gesture::Kind::press:
    case Gesture::Kind::release:
      if (gesture.is_touch) {
        take_touch(gesture, match);
      } else {
        take_mouse(gesture, match);
      }
      break;
    default:
      break;
  }
  while (queue_.size() > kMaxQueued) queue_.pop_front();
}

void Controls::take_key(const Gesture& gesture, const Settings& settings) {
  const bool is_up = gesture.kind == Gesture::Kind::key_up;
  if (gesture.text == "Backspace" && !is_up) take_text({&kBackspace, 1});
  const std::optional<Control> control = control_for(gesture.text, settings);
  if (!control || gesture.kind == Gesture::Kind::key_repeat) return;
  std::erase_if(held_, [&](const Held& held) { return held.key == gesture.text; });
  if (!is_up) held_.push_back({gesture.text, *control});
  queue_.push_back(held_input());
}

void Controls::take_text(std::string_view text) {
  while (!text.empty()) {
    Input input = held_input();
    input.typed = as_ascii(take_code_point(text));
    // Space starts the game; it is not typed too.
    if (input.typed != ' ') queue_.push_back(input);
  }
}

void Controls::take_mouse(const Gesture& gesture, const Match& match) {
  const bool steers = !match.kind().is_pointed_at;
  if (gesture.kind == Gesture::Kind::point) {
    if (steers) aim_ = Spot::nearest({match.look().aim_of(gesture.at), 0}).x;
    return;
  }
  const bool is_press = gesture.kind == Gesture::Kind::press;
  is_firing_ = is_press && steers && match.game().status() == Status::playing;
  if (is_press && (steers || kField.contains(gesture.at))) queue_click(gesture.at);
}

// A finger steers from anywhere by how far it moves, so it need not hide the paddle.
void Controls::take_touch(const Gesture& gesture, const Match& match) {
  if (match.kind().is_pointed_at) return take_mouse(gesture, match);
  // A finger that landed on a menu's button neither steers nor serves in the game that it opened.
  if (gesture.kind != Gesture::Kind::press && !finger_) return;
  if (gesture.kind == Gesture::Kind::press) {
    finger_travel_ = 0;
    finger_saw_choices_ = has_choices(match);
    is_firing_ = match.game().status() == Status::playing;
  } else if (gesture.kind == Gesture::Kind::point) {
    // A move that no tick has taken yet is built on; otherwise the paddle's own place is.
    if (!aim_) finger_aim_ = match.game().steered_x(0);
    finger_aim_ += (gesture.at.x - finger_->x) * kTouchGain;
    finger_travel_ += length(gesture.at - *finger_);
    aim_ = Spot::nearest({finger_aim_, 0}).x;
  } else {
    is_firing_ = false;
    // A finger that was down before a question came up was not answering it.
    const bool is_stale = !finger_saw_choices_ && has_choices(match);
    if (finger_travel_ < kTapTravel && !is_stale) queue_click(gesture.at);
  }
  finger_ = gesture.kind == Gesture::Kind::release ? std::nullopt : std::optional(gesture.at);
}

void Controls::queue_click(Vec at) {
  queue_.push_back(held_input());
  queue_.back().click = Spot::nearest(at);
}

Input Controls::held_input() const {
  Input input{.action = is_firing_};
  for (const Held& held : held_) {
    if (held.control == Control::left) input.move = -1;
    if (held.control == Control::right) input.move = 1;
    if (held.control == Control::up) input.lift = -1;
    if (held.control == Control::down) input.lift = 1;
    if (held.control == Control::action) input.action = true;
  }
  return input;
}

Input Controls::next_input() {
  Input input = queue_.empty() ? held_input() : queue_.front();
  if (!queue_.empty()) queue_.pop_front();
  input.aim = std::exchange(aim_, std::nullopt);
  return input;
}

}  // namespace broadside::shell
