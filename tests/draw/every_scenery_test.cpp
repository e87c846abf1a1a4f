// Every game's scenery fills a screen of any shape, and keeps little of it as bitmaps.
#include <gtest/gtest.h>

#include "draw/painting/damage.h"
#include "support/huds.h"
#include "support/matches.h"

namespace broadside {
namespace {

bool has_solid_box_at(const DisplayList& list, Vec point) {
  return std::any_of(list.items().begin(), list.items().end(), [&](const DisplayList::Item& item) {
    if (!item.bounds.contains(point)) return false;
    if (const auto* box = std::get_if<Box>(&item.primitive)) return box->fill.alpha == 255;
    const auto* stamp = std::get_if<Stamp>(&item.primitive);
    return stamp != nullptr && stamp->kept_bounds().contains(point - stamp->at) &&
           has_solid_box_at(*stamp->drawing, point - stamp->at);
  });
}

std::vector<Match> one_of_every_look() {
  std::vector<Match> matches;
  for (const GameKind& kind : test_games()) {
    for (const Mode& mode : kind.modes) {
      matches.push_back(match_of(kind.name, std::string(mode.name), 1));
    }
  }
  Setup tall = setup_for("words", "arcade", 1);
  tall.options["field"] = "tall";
  matches.emplace_back(game_named("words"), tall);
  return matches;
}

TEST(Scenery, ReachesEveryEdgeOfAnyScreen) {
  for (const Match& match : one_of_every_look()) {
    for (const Vec screen : {Vec{320, 568}, Vec{390, 844}, Vec{800, 600}, Vec{844, 390},
                             Vec{3840, 2160}, Vec{7680, 1080}}) {
      const Framing framing = framing_on(screen, match.look().world());
      const Rect inside = framing.visible.grown(-0.1);
      for (const bool high_contrast : {false, true}) {
        const DisplayList picture = drawn_for(match.look(), framing, high_contrast);
        for (int step = 0; step < 21 * 21; ++step) {
          const auto [down, across] = std::div(step, 21);
          const Vec point =
              inside.top_left() + Vec{inside.width * across, inside.height * down} * 0.05;
          ASSERT_TRUE(has_solid_box_at(picture, point))
              << match.kind().name << ' ' << match.mode().name << " at " << point.x << ','
              << point.y;
        }
      }
    }
  }
}

TEST(Scenery, OfTheBrickGamesIsKeptAsLessThanTwoThirdsOfAScreenAndNeverRepainted) {
  const Framing framing = framing_on({1920, 1080});
  // Brick Out's places take the field's image too, so they are held to the sum in their own test.
  for (const auto& [game, mode] : {std::pair{"words", "arcade"}, {"brickout", "classic"}}) {
    const Match match = match_of(game, mode, 1);
    DrawingCache drawings;
    DisplayList first;
    DisplayList later;
    match.look().draw(first, {.drawings = drawings, .framing = framing});
    match.look().draw(later, {.drawings = drawings, .seconds = 5, .framing = framing});
    EXPECT_TRUE(changed_bounds(first, later).empty()) << game;
    double kept = 0;
    for (const DisplayList::Item& item : first.items()) {
      if (std::holds_alternative<Stamp>(item.primitive)) {
        kept += item.bounds.width * item.bounds.height;
      }
    }
    EXPECT_LT(kept, framing.visible.width * framing.visible.height * 2 / 3) << game;
  }
}

}  // namespace
}  // namespace broadside
