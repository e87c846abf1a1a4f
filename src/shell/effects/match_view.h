// Shows a match: the game's own drawing, and the particles and sounds of its events.
#pragma once

#include <vector>

#include "draw/viewport.h"
#include "profile/settings.h"
#include "replay/match.h"
#include "shell/device.h"
#include "shell/effects/particles.h"

namespace broadside::shell {

class MatchView {
 public:
  explicit MatchView(Unicode& unicode) : particles_(unicode) {}

  // Call it after each step.
  void watch(const Match& match);
  // Lets the last particles settle once the ticks have stopped.
  void linger(double seconds) { lingered_ += seconds; }
  // Throws more confetti while it lingers.
  void celebrate(const Match& match);
  // After a jump to another tick.
  void clear();

  struct Moment {
    double blend = 1;
    std::optional<Vec> pointer;  // on the field
    Hand hand;
    Dress dress;
  };
  // `field` takes the field's units to those of `list`.
  void draw(DisplayList& list, const Match& match, const Viewport& field, const Framing& framing,
            const Settings& settings, const Moment& moment);
  bool is_moving(const Match& match) const { return particles_.is_moving(now(match, 1)); }

 private:
  double now(const Match& match, double blend) const;

  Particles particles_;
  DrawingCache drawings_;
  int frames_ = 0;  // since unused drawings were last dropped
  double lingered_ = 0;
};

// Those of the latest step, each kind once, by their names in a theme.
std::vector<Sound> sounds_of(const Match& match);

}  // namespace broadside::shell
