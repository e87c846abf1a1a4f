// Last-brick help, so that every level ends and its last bricks do not drag.
//
// It comes when few bricks are left (the finale) or none has broken for a while (a drought).
// First rising balls bend toward a marked brick. Then a storm gathers over another, in plain
// sight, and strikes it; each strike comes sooner than the last, and no wall keeps it out.
#pragma once

#include <optional>

#include "court/rules/ball.h"
#include "court/rules/event_type.h"
#include "court/rules/wall.h"

namespace broadside::court {

class LastBrickHelp {
 public:
  LastBrickHelp() = default;
  explicit LastBrickHelp(const Wall& fresh_wall);

  // One tick with a ball in flight, `level_ticks` into the level. Returns whether help is due.
  bool step(const Wall& wall, int level_ticks);
  // For a tick when it is. Returns the brick that lightning strikes, for the caller to break.
  std::optional<int> act(const Wall& wall, const Ball& ball, int level_ticks, Events& events);
  // The player broke a brick: any drought is over.
  void note_break() { dry_ticks_ = 0; }
  // The paddle returned a ball, so another brick may be the nearest.
  void note_return() { sought_ = kNone; }

  // `ball`'s velocity, bent toward the marked brick if it is rising to it.
  // A falling ball flies straight, so the player can still tell where it will land.
  Vec bend(const Wall& wall, const Ball& ball) const {
    return sought(wall) && ball.velocity().y < 0 ? pulled(wall, ball) : ball.velocity();
  }

  // The brick that balls seek, and the one under the storm.
  std::optional<int> sought(const Wall& wall) const { return if_remains(sought_, wall); }
  std::optional<int> doomed(const Wall& wall) const { return if_remains(doomed_, wall); }
  // How near the next strike is, from 0 to 1.
  double charge() const;

  void fields(Fields& state, const Wall& wall);

 private:
  static constexpr int kNone = -1;

  static std::optional<int> if_remains(int index, const Wall& wall) {
    return index != kNone && wall[index].remains() ? std::optional(index) : std::nullopt;
  }
  bool is_finale(const Wall& wall) const { return wall.remaining() <= finale_at_; }
  Vec pulled(const Wall& wall, const Ball& ball) const;
  int ticks_between_strikes() const;
  std::optional<int> gather_storm(const Wall& wall, const Ball& ball);

  int finale_at_ = 0;     // bricks remaining
  int dry_ticks_ = 0;     // since the player broke a brick
  int helped_ticks_ = 0;  // since this spell of help began
  int charge_ticks_ = 0;
  int strikes_ = 0;  // in this spell
  int sought_ = kNone;
  int doomed_ = kNone;
};

}  // namespace broadside::court
