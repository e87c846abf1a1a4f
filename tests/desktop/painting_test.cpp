// Painting frame after frame, with what is kept from earlier ones or painted ahead.
#include <gtest/gtest.h>

#include "desktop/test_canvas.h"
#include "draw/ahead.h"
#include "shell/effects/match_view.h"
#include "support/matches.h"
#include "support/scratch.h"

namespace broadside::desktop {
namespace {

class Painting : public testing::Test {
 protected:
  Scratch scratch;
  Disk disk;
  shell::Theme theme = shell::load_theme("default", disk);
};

TEST_F(Painting, OnlyWhatChangedGivesTheSamePictureAsPaintingAfresh) {
  for (const GameKind& kind : test_games()) {
    Match match = match_of(kind.name, "arcade", 3);
    shell::MatchView view(disk.unicode());
    TestCanvas kept(theme, 501, 333);
    DisplayList frame;
    for (int count = 0; count < 120; ++count) {
      for (int tick = 0; tick < 9; ++tick) {
        match.step(match.game().autoplay());
        view.watch(match);
      }
      frame.clear();
      view.draw(frame, match, {.offset = {50, 0}}, {.visible = kField.grown(60, 0)}, {},
                {.blend = 0.5});
      kept.canvas.paint(frame);
    }
    EXPECT_TRUE(kept.canvas.paint(frame).empty());
    TestCanvas fresh(theme, 501, 333);
    fresh.canvas.paint(frame);
    EXPECT_EQ(difference(kept, fresh), std::nullopt) << kind.name;
  }
}

TEST_F(Painting, LetsGoOfANightsShipsOnceTheNextHasBegun) {
  Match match = match_of("pirates", "arcade", 1);
  shell::MatchView view(disk.unicode());
  TestCanvas picture(theme, 80, 60);
  std::vector<std::weak_ptr<const DisplayList>> stamped;
  const auto show = [&] {
    DisplayList frame;
    view.draw(frame, match, {}, {}, {}, {});
    for (const DisplayList::Item& item : frame.items()) {
      const auto* stamp = std::get_if<Stamp>(&item.primitive);
      if (stamp != nullptr && match.tick() == 0) stamped.push_back(stamp->drawing);
    }
    picture.canvas.paint(std::move(frame));
  };
  show();
  autoplay_until(match, [&] { return match.game().summary().level == 2; });
  for (int frame = 0; frame < 600; ++frame) {
    for (int tick = 0; tick < 8; ++tick) match.step({});
    show();
  }
  EXPECT_FALSE(stamped.front().expired()) << "the sky and sea";
  EXPECT_TRUE(stamped.back().expired()) << "a head";
}

TEST_F(Painting, TurnsAStampToWhereItsShapesWouldBeIfTurnedThemselves) {
  const std::vector<Vec> sail{{-90, 10}, {120, 30}, {20, -200}};
  const Colour cloth = kWhite;
  const auto drawing = std::make_shared<DisplayList>();
  drawing->add(Path{.points = sail, .fill = cloth, .closed = true});
  for (const double angle : {-2.0, -0.01, 0.4, 3.0}) {
    const Vec at{60, 500};
    const Rect clip{0, 0, 800, 520};
    DisplayList stamped;
    DisplayList drawn;
    for (DisplayList* list : {&stamped, &drawn}) list->add(Box{kField, rgb(0x001020)});
    stamped.add(Stamp{.drawing = drawing, .at = at, .angle = angle}, clip);
    Path path{.fill = cloth, .closed = true};
    for (const Vec corner : sail) path.points.push_back(at + turned(corner, angle));
    drawn.add(path, clip);
    TestCanvas one(theme, 800, 600);
    TestCanvas other(theme, 800, 600);
    // A turned stamp has jagged edges, so the line around them is painted over in both.
    Path edge = path;
    edge.fill = {};
    edge.stroke = kSeaGreen;
    edge.width = 4;
    for (const auto& [picture, list] : {std::pair{&one, &stamped}, {&other, &drawn}}) {
      list->add(edge);
      picture->canvas.paint(*list);
    }
    EXPECT_EQ(difference(one, other), std::nullopt) << angle;
  }
}

TEST_F(Painting, WhatIsDrawnAheadShowsNothingAndThenLooksAsIfPaintedAtOnce) {
  Match match = match_of("pirates", "arcade", 4);
  autoplay_until(match, [&] { return match.game().status() == Status::ready; });
  // The next night has another sky. One painter is half way through that, and one is ready.
  shell::MatchView view(disk.unicode());
  const auto frame = [&] {
    DisplayList list;
    view.draw(list, match, {}, {}, {}, {});
    return list;
  };
  for (int tick = 0; tick < 60; ++tick) match.step({});
  TestCanvas hurried(theme, 800, 600);
  TestCanvas ready(theme, 800, 600);
  for (int count = 0; count < 5; ++count) hurried.canvas.paint(frame());
  for (int count = 0; count < 200; ++count) ready.canvas.paint(frame());
  const DisplayList card = frame();
  DisplayList seen;
  for (const DisplayList::Item& item : card.items()) {
    if (!is_unseen(item)) seen.add(item.primitive, item.clip);
  }
  ASSERT_LT(seen.items().size(), card.items().size());
  TestCanvas fresh(theme, 800, 600);
  fresh.canvas.paint(seen);
  EXPECT_EQ(difference(ready, fresh, 0), std::nullopt);
  EXPECT_TRUE(fresh.canvas.paint(card).empty());

  autoplay_until(match, [&] { return match.game().summary().level == 5; });
  TestCanvas at_once(theme, 800, 600);
  for (TestCanvas* picture : {&hurried, &ready, &at_once}) picture->canvas.paint(frame());
  EXPECT_EQ(difference(hurried, at_once), std::nullopt);
  EXPECT_EQ(difference(ready, at_once), std::nullopt);
}

}  // namespace
}  // namespace broadside::desktop
