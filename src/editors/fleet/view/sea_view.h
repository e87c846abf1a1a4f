// A draft's ships on the game's own sea, at any moment.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "draw/view.h"
#include "draw/viewport.h"
#include "editors/fleet/model/night_draft.h"
#include "games/pirates/rules/ship.h"

namespace broadside::editors {

// No rig reaches the top of the sky, so that is left out.
inline constexpr Rect kShownSea{0, 66, kField.width, 534};
inline constexpr double kSeaAspect = kShownSea.width / kShownSea.height;

// Where the field stands in a box on the screen.
struct SeaCamera {
  Rect box;
  Viewport field;
  Rect scenery;  // what the box holds of the field when nothing is enlarged

  static SeaCamera over(const pirates::Fleet& fleet, const Rect& box);
  // Near enough to a rig at `place` for a finger to tell its crew apart.
  SeaCamera close_to(Vec place) const;
};

class SeaView {
 public:
  struct Weather {
    int night = 1;  // it chooses the colours
    bool reduced_motion = true;
    bool high_contrast = false;
  };

  // `name` tells these ships' drawings from those of another view that shares its cache.
  explicit SeaView(std::string name = "") : name_(std::move(name)) {}

  // In the field's units.
  DisplayList picture(const NightDraft& draft, const Rect& visible, const Weather& weather,
                      DrawingCache& drawings);

 private:
  std::string name_of(const pirates::SceneShip& ship);

  std::string name_;
  std::optional<int> revision_;
  std::vector<pirates::Ship> ships_;
  std::vector<std::string> ship_names_;
  // Ships' own shapes are told apart by their address, so each is kept for as long as it is named.
  std::vector<std::pair<std::shared_ptr<const Hierarchy>, int>> named_parts_;
  int names_given_ = 0;
};

// A rig by itself, as large as `box` allows.
void draw_rig(DisplayList& list, const Rect& box, pirates::Rig rig, DrawingCache& drawings);

}  // namespace broadside::editors
