#include "editors/fleet/view/sea_view.h"

#include <fmt/core.h>

#include <utility>

#include "games/pirates/look/backdrop/backdrop.h"
#include "games/pirates/look/backdrop/fog.h"
#include "games/pirates/look/fleet_look.h"
#include "games/pirates/look/shape_look.h"

namespace broadside::editors {
namespace {

// About the origin of any rig: every post of its crew, hats and all.
constexpr Rect kCloseUp{-160, -250, 320, 270};
// A head is then as wide as a fingertip needs.
constexpr double kCloseScale = 1;

}  // namespace

SeaCamera SeaCamera::over(const pirates::Fleet& fleet, const Rect& box) {
  const bool needs_sky =
      std::any_of(fleet.begin(), fleet.end(), [](const pirates::ShipDesign& ship) {
        return ship.start.y + ship.extent().top < kShownSea.top;
      });
  const Viewport field = Viewport::fitting(needs_sky ? kField : kShownSea, box);
  return {box, field, field.points(box)};
}

SeaCamera SeaCamera::close_to(Vec place) const {
  const double scale = std::min(kCloseScale, Viewport::fitting(kCloseUp, box).scale);
  if (scale < 1.2 * field.scale) return *this;
  const Rect centres = scenery.grown(-box.width / scale / 2, -box.height / scale / 2);
  const Vec center = centres.nearest(place + kCloseUp.center());
  return {box, {scale, rounded(box.center() - center * scale)}, scenery};
}

// Ships that look the same have one name, so moving a ship paints nothing anew.
std::string SeaView::name_of(const pirates::SceneShip& ship) {
  if (ship.rig) {
    std::string name = fmt::format("rig {} {}", static_cast<int>(*ship.rig), ship.is_mirrored());
    for (const pirates::Ghost& ghost : ship.crew) {
      name += fmt::format(" {} {} {}", ghost.head.x, ghost.head.y, ghost.costume);
    }
    return name;
  }
  auto known = std::find_if(named_parts_.begin(), named_parts_.end(),
                            [&](const auto& named) { return named.first == ship.parts; });
  if (known == named_parts_.end()) known = named_parts_.emplace(known, ship.parts, ++names_given_);
  return fmt::format("parts {} {}", name_, known->second);
}

DisplayList SeaView::picture(const NightDraft& draft, const Rect& visible, const Weather& weather,
                             DrawingCache& drawings) {
  if (std::exchange(revision_, draft.revision()) != draft.revision()) {
    std::erase_if(named_parts_, [](const auto& named) { return named.first.use_count() == 1; });
    ships_ = {draft.fleet().begin(), draft.fleet().end()};
    ship_names_.clear();
    for (const pirates::SceneShip& ship : draft.night().ships) ship_names_.push_back(name_of(ship));
  }
  for (pirates::Ship& ship : ships_) ship.sail_to(draft.now());

  const View view{.drawings = drawings,
                  .seconds = seconds_in(static_cast<double>(draft.now())),
                  .reduced_motion = weather.reduced_motion,
                  .high_contrast = weather.high_contrast,
                  .framing = {visible}};
  const pirates::FleetLook fleet(
      ships_, draft.now(), [this](int ship) { return ship_names_[ship]; }, view);
  DisplayList list;
  pirates::draw_backdrop(weather.night, list, view);
  fleet.draw_ships(list);
  pirates::draw_fog(draft.night().fog, list, view);
  fleet.draw_heads(list);
  return list;
}

void draw_rig(DisplayList& list, const Rect& box, pirates::Rig rig, DrawingCache& drawings) {
  const auto drawing =
      drawings.drawing(fmt::format("rig {}", static_cast<int>(rig)), [&](DisplayList& sketch) {
        std::vector<const Shape*> shapes;
        for_each_shape(pirates::rig_design(rig).parts,
                       [&](const Shape& shape) { shapes.push_back(&shape); });
        pirates::draw_shapes(shapes, sketch);
      });
  const Viewport fit = Viewport::fitting(drawing->bounds(), box);
  list.add(Stamp{.drawing = drawing, .at = fit.offset, .scale = fit.scale});
}

}  // namespace broadside::editors
