// Something on the sea that has been taken hold of, by a pointer or by keys.
#pragma once

#include "editors/fleet/model/night_draft.h"

namespace broadside::editors {

// The chosen ship has an arrow beneath it, whose length is its speed.
struct SpeedArrow {
  static constexpr double kUnitsPerKnot = 8;

  Vec from;
  Vec tip;

  // `draft` must have a ship.
  static SpeedArrow of(const NightDraft& draft);
};

class Drag {
 public:
  enum class Held { ship, ghost, speed, time };

  // Of what is chosen in `draft`, which must have it.
  Drag(const NightDraft& draft, Held held);

  // Chooses what is at `point`, and takes hold of it. Open water winds the time.
  static Drag on_ships(NightDraft& draft, Vec point, double slop);
  // The same among the crews of rigs. An empty place aboard the chosen ship gets a new ghost.
  static Drag on_crew(NightDraft& draft, Vec point, double slop);

  Held held() const { return held_; }
  // `by` is from where it was taken. Returns whether two heads have just been pulled together.
  bool move(NightDraft& draft, Vec by, double pull);
  // From where it was taken to where it is, which may be short of where it was sent.
  Vec travelled(const NightDraft& draft) const { return position(draft) - from_; }

 private:
  Vec position(const NightDraft& draft) const;

  Held held_;
  Vec from_;
  bool is_pulled_ = false;
};

}  // namespace broadside::editors
