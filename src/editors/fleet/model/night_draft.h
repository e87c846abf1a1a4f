// A night that is being made: its ships, the moment that is shown, what is chosen, and every edit.
#pragma once

#include <optional>
#include <vector>

#include "games/pirates/content/scene.h"
#include "games/pirates/solver/chances.h"

namespace broadside::editors {

// Speeds are set in knots, of which the voyage's ships make 6 to 19.
inline constexpr double kKnot = 0.02;  // units a tick
inline constexpr int kMostKnots = 40;

// Par counts no meeting after this.
inline constexpr pirates::Tick kLastMoment = pirates::kChanceDeadline;

// Edits are made at the moment that is shown. A ship is where it was put at that moment, and stays
// there whatever else about it changes, so that a meeting is arranged by bringing heads together.
class NightDraft {
 public:
  // The moment stays, and so does the choice as far as it can.
  void load(pirates::SceneNight night);

  const pirates::SceneNight& night() const { return night_; }
  const pirates::Fleet& fleet() const { return fleet_; }
  // It goes up with each change to the ships.
  int revision() const { return revision_; }
  int ship_count() const { return static_cast<int>(fleet_.size()); }

  pirates::Tick now() const { return now_; }
  void seek(pirates::Tick tick);
  // To the nearest moment at which the chosen ship is well inside the field, if there is one.
  void seek_ship();

  // Both are at the moment that is shown, without the bob.
  Vec place_of(int ship) const;
  std::vector<Circle> heads_of(int ship) const;

  // While there are ships one is chosen, and so is one of its crew.
  bool has_ship() const { return !fleet_.empty(); }
  bool has_rig() const { return has_ship() && ship().rig; }
  bool has_ghost() const { return has_ship() && !ship().crew.empty(); }
  int ship_index() const { return ship_; }
  int ghost_index() const { return ghost_; }
  const pirates::SceneShip& ship() const { return night_.ships[ship_]; }
  void choose_ship(int index);
  void choose_ghost(int index);
  // Negative is leftward.
  int knots() const;

  void set_fog(int banks);
  bool can_launch() const;
  // In open water, and heading for the middle. Like each edit below, it does nothing where it
  // cannot be done.
  void launch(pirates::Rig rig);

  void copy_ship();
  void remove_ship();
  // A head that would come within `pull` units of another ship's lands on it. Returns whether one
  // did.
  bool move_ship(Vec to, double pull = 0);
  void set_knots(int knots);
  // Whichever way it sails.
  void speed_up(int by_knots);
  void turn_about();

  bool can_add_ghost() const;
  // Without a place, where there is most room.
  void add_ghost(std::optional<Vec> at = {});
  void remove_ghost();
  bool move_ghost(Vec to, double pull = 0);
  void dress_ghost(int by_costumes);

 private:
  Vec open_water() const;
  void add(pirates::SceneShip ship);
  // In place of the chosen one, with its origin at `x` now.
  void replace(pirates::SceneShip ship, double x);
  void set_speed(double speed);
  void set_crew(pirates::Crew crew);
  void rebuild();
  // The least move that puts one of `heads` on a head of another ship.
  std::optional<Vec> pull_on(const std::vector<Circle>& heads, double pull) const;
  Vec aboard(Vec point) const;

  pirates::SceneNight night_;
  pirates::Fleet fleet_;
  int revision_ = 0;
  pirates::Tick now_ = 0;
  int ship_ = 0;
  int ghost_ = 0;
  int heading_ = 1;  // that the chosen ship had before it dropped anchor
};

}  // namespace broadside::editors
