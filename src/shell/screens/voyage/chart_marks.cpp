#include "shell/screens/voyage/chart_marks.h"

#include <string>
#include <utility>

#include "core/sine.h"
#include "draw/viewport.h"

namespace broadside::shell {
namespace {

// The y on the field at which a leg's view begins: a little above its landmarks.
constexpr double kTopOfView = 225;

void draw_little_ship(DisplayList& list, Vec keel) {
  const auto piece = [&](Colour colour, std::vector<Vec> corners) {
    for (Vec& corner : corners) corner += keel;
    list.add(Path{std::move(corners), colour, kInk, 1, true});
  };
  piece(kPaper, {{-2, -29}, {-2, -9}, {-14, -9}});
  piece(kPaper, {{0, -33}, {8, -22}, {12, -9}, {0, -9}});
  piece(kLantern, {{-15, -7}, {16, -7}, {10, 0}, {-11, 0}});
}

}  // namespace

void draw_waypoint(DisplayList& list, const Rect& box, const Waypoint& waypoint) {
  constexpr int kDashes = 12;
  for (int dash = 0; dash < kDashes; ++dash) {
    const double along = (dash + 0.5) / kDashes;
    const bool is_sailed = along < 0.5 ? waypoint.is_reached : waypoint.is_clear;
    const Vec at{box.left + along * box.width, box.center().y + 5 * sine(along)};
    const double size = is_sailed ? 4 : 2.6;
    list.add(Oval{Rect::around(at, size, size), is_sailed ? kLantern : kMist});
  }
  const Rect disc = Rect::around(box.center(), box.height, box.height).grown(-3);
  if (waypoint.is_marked) list.add(Oval{disc.grown(4), kInk, kWhite, 3});
  list.add(
      Oval{disc, waypoint.is_clear ? kLantern : kSlate, waypoint.is_clear ? kInk : kMist, 1.5});
  list.add(Text{std::to_string(waypoint.level), disc.grown(-3), disc.height * 0.5,
                waypoint.is_clear ? kInk : kPaper, Align::center, true});
  if (waypoint.has_ship) draw_little_ship(list, {disc.left - 19, box.center().y + 7});
}

void draw_leg_view(DisplayList& list, const Rect& box, const Look& look, int level, bool is_reached,
                   DrawingCache& drawings) {
  const double scale = box.width / kField.width;
  const Viewport field{scale, rounded(box.top_left() - Vec{0, kTopOfView * scale})};
  // Measured from the corner, so that scrolling does not change it.
  const Rect visible{0, kTopOfView, kField.width, box.height / scale};
  DisplayList picture;
  look.draw_scenery_of(level, picture, {.drawings = drawings, .framing = {visible}});
  list.add_scaled(std::move(picture), scale, field.offset, box);
  if (!is_reached) list.add(Box{box, kSlate.toward(kInk, 0.5).faded(0.52)});
  list.add(Box{.rect = {box.left, box.center().y, box.width, box.height / 2},
               .fill = kInk.faded(0.01),
               .fade_to = kInk.faded(0.85)});
}

}  // namespace broadside::shell
