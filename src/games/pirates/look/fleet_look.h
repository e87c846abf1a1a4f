// How a fleet looks: each ship's own shapes, with faces, a reflection and bubbles added.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "draw/view.h"
#include "games/pirates/look/edge_mist.h"
#include "games/pirates/rules/battle.h"

namespace broadside::pirates {

// One frame of a fleet. Heads are drawn apart, so that no sail or fog can hide one.
class FleetLook {
 public:
  // `night` tells this fleet's drawings from those of other nights. `battle` must outlive this.
  FleetLook(const Battle& battle, int night, const View& view);
  // Ships that have sailed to `now`. Those with the same `name_of(index)` share their drawings.
  FleetLook(const std::vector<Ship>& ships, Tick now, std::function<std::string(int)> name_of,
            const View& view);

  void draw_ships(DisplayList& list) const;
  void draw_heads(DisplayList& list) const;

 private:
  using Sketch = std::function<void(DisplayList&)>;

  // A head, and the small shapes that are drawn next and close to it: its hat.
  struct Portrait {
    const Shape* head = nullptr;
    int number = 0;  // on its ship
    std::vector<const Shape*> hat;
    bool is_bare = false;  // the painting budget has no room for its aura and face
  };

  struct ShipView {
    const Ship* ship = nullptr;
    int number = 0;
    Vec at;
    double sunk = 0;  // from 0, afloat, to 1, gone
    std::vector<const Shape*> body;
    std::vector<Portrait> portraits;

    double waterline() const { return at.y + ship->extent().bottom(); }
  };

  static void split_into_body_and_heads(ShipView& shown);
  // Leaves out what would make the frame take seconds. Only a scene file can ask for that much.
  void limit_painting_cost();
  std::shared_ptr<const DisplayList> drawing_of(const ShipView& shown, std::string_view part,
                                                const Sketch& sketch) const;
  void draw_portrait(const ShipView& shown, const Portrait& portrait, DisplayList& list) const;
  void draw_reflection(const ShipView& shown, DisplayList& list) const;
  // `head` is its place on the ship, if the drawing is a portrait.
  void place(const ShipView& shown, std::shared_ptr<const DisplayList> drawing,
             std::optional<Circle> head, DisplayList& list) const;

  std::function<std::string(int)> name_of_;
  const View& view_;
  EdgeMist mist_;
  bool is_crowd_;  // too much to keep a bitmap of each ship
  bool glides_;    // few enough to paint them between pixels, which costs several times more
  std::vector<ShipView> ships_;
};

}  // namespace broadside::pirates
