#include "games/brickout/look/places.h"

#include <string>

#include "core/text/sentence.h"
#include "draw/parts/scenery.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/look/parts.h"
#include "games/brickout/look/places/sketches.h"

namespace broadside::brickout {
namespace {

// A gate of dark timber, edged with brass where the ball meets it.
void sketch_walls(DisplayList& list) {
  constexpr double kThickness = 12;
  constexpr Colour kTimber = rgb(0x14121a);
  constexpr Colour kBrass = rgb(0xb08a3c);
  const Rect outer{kWalls.left - kThickness, kWalls.top - kThickness, kWalls.width + 2 * kThickness,
                   kWalls.height + kThickness};
  const Rect beam{outer.left, outer.top, outer.width, kThickness};
  list.add(Box{beam, kTimber, 0, kBrass.toward(kTimber, 0.65)});
  list.add(Box{{kWalls.left, kWalls.top - 2, kWalls.width, 2}, kBrass});
  for (double x = kWalls.left + 50; x < kWalls.right(); x += 50) {
    list.add(Oval{Rect::around({x, beam.center().y - 1}, 3, 3), kBrass.faded(0.7)});
  }
  for (const double left : {outer.left, kWalls.right()}) {
    const Rect post{left, outer.top, kThickness, outer.height};
    list.add(Box{post, kTimber, 0, kBrass.toward(kTimber, 0.65)});
    list.add(
        Box{{left == outer.left ? kWalls.left - 2 : left, kWalls.top, 2, kWalls.height}, kBrass});
    for (double y = kWalls.top + 50; y < kWalls.bottom(); y += 50) {
      list.add(Oval{Rect::around({post.center().x, y}, 3, 3), kBrass.faded(0.7)});
    }
    for (const double y : {beam.center().y, post.bottom()}) {
      list.add(Box{Rect::around({post.center().x, y}, kThickness, kThickness), kBrass, 2});
      list.add(Oval{Rect::around({post.center().x, y}, 5, 5), kTimber});
    }
  }
}

}  // namespace

const std::array<Place, 8> kPlaces{{
    {tr_later("Lantern Harbour"), rgb(0x0a1022), sketch_harbour},
    {tr_later("Firefly Lagoon"), rgb(0x04121a), sketch_lagoon},
    {tr_later("Gull Rock"), rgb(0x0f0b24), sketch_gull_rock},
    {tr_later("The Coral Deep"), rgb(0x04142a), sketch_coral_deep},
    {tr_later("Cape Tempest"), rgb(0x090d14), sketch_cape},
    {tr_later("Ember Isle"), rgb(0x10070f), sketch_ember_isle},
    {tr_later("The Northern Ice"), rgb(0x040a1a), sketch_northern_ice},
    {tr_later("Wreckers' Shoal"), rgb(0x060e10), sketch_shoal},
}};

const Place kHomecoming{tr_later("Home"), rgb(0x1c2a58), sketch_homecoming};

void draw_place(DisplayList& list, const View& view, const Place& place) {
  if (!shows_places(view)) return draw_background(list, view);
  draw_scenery(list, view, std::string(place.name) + ", with walls", place.beyond,
               [&](DisplayList& still, const Rect& /*area*/) {
                 place.sketch(still);
                 sketch_walls(still);
               });
}

void draw_view_of(DisplayList& list, const View& view, const Place& place) {
  draw_scenery(list, view, std::string(place.name), place.beyond,
               [&](DisplayList& still, const Rect& /*area*/) { place.sketch(still); });
}

}  // namespace broadside::brickout
