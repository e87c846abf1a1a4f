// The display list, and what changes between frames.
#include <gtest/gtest.h>

#include "draw/painting/damage.h"
#include "draw/painting/shown_frame.h"
#include "draw/parts/sprite.h"

namespace broadside {
namespace {

constexpr Rect kFirst{0, 0, 10, 10};
constexpr Rect kSecond{5, 5, 10, 10};
constexpr Rect kThird{50, 50, 10, 10};

DisplayList boxes(std::initializer_list<Rect> rects) {
  DisplayList list;
  for (const Rect& rect : rects) list.add(Box{rect, kPaper});
  return list;
}

TEST(DisplayList, ScalesMovesAndClipsAnotherList) {
  DisplayList list;
  list.add_scaled(boxes({kSecond, kThird}), 2, {100, 0}, {0, 0, 120, 120});
  ASSERT_EQ(list.items().size(), 1);
  EXPECT_EQ(std::get<Box>(list.items()[0].primitive).rect, (Rect{110, 10, 20, 20}));
  EXPECT_EQ(list.bounds(), (Rect{110, 10, 10, 20}));
}

TEST(DisplayList, KeepsItsForegroundInFrontOfWhatIsAddedBehindIt) {
  DisplayList list = boxes({kFirst});
  list.begin_foreground();
  list.add(Box{kThird, kPaper});
  list.add_behind_foreground(boxes({kSecond}));
  EXPECT_TRUE(changed_bounds(list, boxes({kFirst, kSecond, kThird})).empty());
}

TEST(DisplayList, HasNoBoundsOnceCleared) {
  DisplayList list = boxes({kThird});
  list.clear();
  EXPECT_EQ(list.bounds(), Rect{});
}

TEST(Sprite, DrawsItsImageOverItsBounds) {
  DisplayList list;
  Sprite("ball", kThird).draw(list);
  EXPECT_EQ(std::get<Image>(list.items().at(0).primitive), (Image{"ball", kThird}));
}

TEST(ChangedBounds, AreOnlyThoseOfWhatCameWentOrSwapped) {
  const DisplayList all = boxes({kFirst, kSecond, kThird});
  EXPECT_TRUE(changed_bounds(all, all).empty());
  EXPECT_EQ(changed_bounds(all, boxes({kFirst, kThird})), std::vector{kSecond});
  EXPECT_EQ(changed_bounds(boxes({kSecond, kThird}), all), std::vector{kFirst});
  EXPECT_EQ(changed_bounds(all, boxes({kSecond, kFirst, kThird})), (std::vector{kFirst, kFirst}));
}

TEST(Damage, MergesAreasAndStaysInsideThePicture) {
  Damage damage(1275, 720);
  damage.add({1, 1, 20, 20});
  damage.add({5, 5, 20, 40});
  damage.add({1270, 715, 50, 50});
  damage.add({-90, 0, 50, 50});
  EXPECT_EQ(damage.rects(), (std::vector<PixelRect>{{0, 0, 32, 48}, {1264, 704, 11, 16}}));
}

TEST(ShownFrame, RepaintsAStampOnlyOnceItHasMovedAPixelOrHalfOfOneIfItGlides) {
  const auto drawing = std::make_shared<DisplayList>(boxes({kFirst}));
  const auto repaints = [&](double move, bool glides) {
    ShownFrame shown;
    shown.set_size(800, 600, 1);
    std::vector<PixelRect> changed;
    for (const double x : {100.0, 100 + move}) {
      DisplayList frame;
      frame.add(Stamp{.drawing = drawing, .at = {x, 100}, .glides = glides});
      changed = shown.replace_with(frame);
    }
    return !changed.empty();
  };
  EXPECT_FALSE(repaints(0.4, false));
  EXPECT_TRUE(repaints(0.6, false));
  EXPECT_FALSE(repaints(0.2, true));
  EXPECT_TRUE(repaints(0.4, true));
}

}  // namespace
}  // namespace broadside
