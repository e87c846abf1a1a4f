// The rules of one night: ships sail, clicks turn heads green, and ships sink.
#pragma once

#include <memory>
#include <vector>

#include "core/fields.h"
#include "game/event.h"
#include "games/pirates/rules/ship.h"
#include "games/pirates/voyage/night.h"

namespace broadside::pirates {

// More than anyone makes, and few enough that a whole voyage's add up safely.
inline constexpr std::int64_t kMaxClicks = std::int64_t{1} << 40;

enum class EventType {
  miss,
  head_hit,
  combo,  // one click hit `subject` heads
  ship_sunk,
};

class Battle {
 public:
  explicit Battle(std::shared_ptr<const Night> night);

  // `click` lands before the ships move: on what the player saw.
  void step(std::optional<Spot> click, Events& events);

  const Night& night() const { return *night_; }
  const std::vector<Ship>& ships() const;
  Tick now() const { return now_; }
  std::int64_t clicks() const { return clicks_; }
  Tick last_click() const { return last_click_; }
  int afloat() const { return afloat_; }
  int heads_left() const;
  // A flag for each head of the fleet, in the order in which a plan numbers them.
  std::vector<bool> hit_flags() const;
  int stars() const { return night_->stars_for(clicks_); }

  // How long ago the last ship went under; nothing while any is to be seen.
  std::optional<Tick> ticks_since_end() const;

  void fields(Fields& state);

 private:
  void count_ships();
  void sail_to_now() const;
  void take_click(Vec point, Events& events);

  std::shared_ptr<const Night> night_;
  // They catch up with the clock when asked for, so a tick that nobody watches costs nothing.
  mutable std::vector<Ship> ships_;
  mutable Tick sailed_to_ = 0;
  int afloat_;
  Tick end_ = 0;  // when the latest ship to be struck is gone
  Tick now_ = 0;
  std::int64_t clicks_ = 0;
  Tick last_click_ = 0;
  int streak_ = 0;  // clicks in a row that have hit
};

}  // namespace broadside::pirates
