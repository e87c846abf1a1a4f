#include "shell/effects/match_view.h"

#include "game/ticks.h"

namespace broadside::shell {
namespace {

// By Event::Kind.
constexpr std::array<std::string_view, 21> kSoundNames{
    "serve", "wall",    "paddle", "brick", "dent",      "clang",     "blast",
    "bonus", "penalty", "shot",   "help",  "lightning", "lost-ball", "refuse",
    "miss",  "hit",     "combo",  "sink",  "level",     "won",       "lost"};
static_assert(kSoundNames.size() == static_cast<std::size_t>(Event::Kind::lost) + 1);

// A drawing that no frame in so many has used is dropped.
constexpr int kFramesToForget = 300;

// A run of hits climbs a pentatonic scale, in which no two notes clash.
constexpr std::array kScale{0, 2, 4, 7, 9, 12, 14, 16, 19};

}  // namespace

void MatchView::watch(const Match& match) {
  for (const Event& event : match.events()) particles_.react(event, now(match, 1));
}

void MatchView::clear() {
  particles_.clear();
  lingered_ = 0;
}

double MatchView::now(const Match& match, double blend) const {
  return seconds_in(static_cast<double>(match.tick()) - 1 + blend) + lingered_;
}

void MatchView::draw(DisplayList& list, const Match& match, const Settings& settings,
                     const Moment& moment) {
  frames_ = (frames_ + 1) % kFramesToForget;
  if (frames_ == 0) drawings_.forget_unused();
  const double blend = match.is_over() || match.tick() == 0 ? 1 : moment.blend;
  const View view{drawings_,
                  blend,
                  now(match, blend),
                  moment.pointer,
                  moment.best,
                  settings.reduced_motion,
                  settings.high_contrast};
  const Vec shake = settings.reduced_motion ? Vec{} : particles_.shake(view.seconds);
  DisplayList steady;
  DisplayList& field = shake == Vec{} ? list : steady;
  match.game().draw(field, view);
  DisplayList particles;
  particles_.draw(particles, view.seconds, settings.reduced_motion);
  field.add_behind_foreground(particles);
  if (shake == Vec{}) return;
  list.add(Box{kField, kBlack});
  list.add_scaled(steady, 1, shake, kField);
}

std::vector<Sound> sounds_of(const Match& match) {
  std::vector<Sound> sounds;
  for (const Event& event : match.events()) {
    // The end of the game drowns the end of its last level.
    if (event.kind == Event::Kind::level && match.is_over()) continue;
    const std::string name(kSoundNames[static_cast<int>(event.kind)]);
    std::erase_if(sounds, [&](const Sound& earlier) { return earlier.name == name; });
    const int note = std::clamp<int>(event.run - 1, 0, kScale.size() - 1);
    sounds.push_back({name, kScale[note], (event.area.center().x / kField.width - 0.5) * 1.2});
  }
  return sounds;
}

}  // namespace broadside::shell
