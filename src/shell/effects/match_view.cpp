#include "shell/effects/match_view.h"

#include "core/ticks.h"

namespace broadside::shell {
namespace {

// A drawing that no frame in so many has used is dropped.
constexpr int kFramesToForget = 300;

constexpr std::size_t kUsualItems = 400;  // in a game's picture
// A streak climbs a pentatonic scale, in which no two notes clash.
constexpr std::array kScale{0, 2, 4, 7, 9, 12, 14, 16, 19};

// What shows where a picture of `visible` has been moved aside by `shift`.
void draw_uncovered_edges(DisplayList& list, const Rect& visible, Vec shift) {
  constexpr double kOverlap = 3;
  const double width = std::abs(shift.x) + kOverlap;
  const double height = std::abs(shift.y) + kOverlap;
  const double left = shift.x > 0 ? visible.left : visible.right() - width;
  const double top = shift.y > 0 ? visible.top : visible.bottom() - height;
  list.add(Box{{left, visible.top, width, visible.height}, kBlack});
  list.add(Box{{visible.left, top, visible.width, height}, kBlack});
}

}  // namespace

void MatchView::watch(const Match& match) {
  const Events& events = match.events();
  if (events.all().empty() && !events.cleared()) return;
  particles_.set_time(now(match, 1));
  for (const Event& event : events.all()) match.look().show(event, particles_);
  if (events.cleared()) particles_.confetti(match.look().world());
}

void MatchView::celebrate(const Match& match) {
  particles_.set_time(now(match, 1));
  particles_.confetti(match.look().world());
}

void MatchView::clear() {
  particles_.clear();
  lingered_ = 0;
}

double MatchView::now(const Match& match, double blend) const {
  return seconds_in(static_cast<double>(match.tick()) - 1 + blend) + lingered_;
}

void MatchView::draw(DisplayList& list, const Match& match, const Viewport& field,
                     const Framing& framing, const Settings& settings, const Moment& moment) {
  frames_ = (frames_ + 1) % kFramesToForget;
  if (frames_ == 0) drawings_.forget_unused();
  const double blend = match.is_over() || match.tick() == 0 ? 1 : moment.blend;
  const View view{drawings_,
                  blend,
                  now(match, blend),
                  moment.pointer,
                  settings.reduced_motion,
                  settings.high_contrast,
                  framing,
                  moment.hand,
                  settings.theme != kDefaultTheme,
                  settings.high_contrast ? std::nullopt : moment.dress};
  const Vec shake = settings.reduced_motion ? Vec{} : particles_.shake_offset(view.seconds);
  DisplayList picture;
  picture.reserve(kUsualItems);
  match.look().draw(picture, view);
  DisplayList particles;
  particles_.draw(particles, view.seconds, settings.reduced_motion,
                  {match.look().world(), framing.smallest_type, match.look().kept_clear()});
  picture.add_behind_foreground(std::move(particles));
  const Rect visible = field.pixels(framing.visible);
  if (shake != Vec{}) draw_uncovered_edges(list, visible, shake * field.scale);
  list.add_scaled(std::move(picture), field.scale, field.pixel(shake), visible);
}

std::vector<Sound> sounds_of(const Match& match) {
  std::vector<Sound> sounds;
  for (const Event& event : match.events().all()) {
    const std::string name(match.look().sound(event));
    if (name.empty()) continue;
    std::erase_if(sounds, [&](const Sound& earlier) { return earlier.name == name; });
    const int note = std::clamp<int>(event.streak - 1, 0, kScale.size() - 1);
    sounds.push_back({name, kScale[note], (event.area.center().x / kField.width - 0.5) * 1.2});
  }
  if (match.is_over()) {
    sounds.push_back({match.game().status() == Status::won ? "won" : "lost"});
  } else if (match.events().cleared()) {
    sounds.push_back({"level"});
  }
  return sounds;
}

}  // namespace broadside::shell
