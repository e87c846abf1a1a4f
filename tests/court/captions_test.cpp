// Falling bonuses, their names and the points never cover one another.
#include <gtest/gtest.h>

#include "court/arcade_bench.h"
#include "court/look/arcade_look.h"
#include "court/look/legends.h"
#include "draw/parts/free_place.h"
#include "shell/effects/particles.h"
#include "support/huds.h"
#include "support/matches.h"

namespace broadside::court {
namespace {

std::vector<Rect> bonus_icons_in(const DisplayList& list) {
  std::vector<Rect> icons;
  for (const DisplayList::Item& item : list.items()) {
    const auto* image = std::get_if<Image>(&item.primitive);
    if (image != nullptr && image->name.starts_with("bonus-")) icons.push_back(image->rect);
  }
  return icons;
}

std::vector<Rect> icons_drawn_for(const Arcade& arcade) {
  DrawingCache drawings;
  DisplayList list;
  draw_bonuses(list, {drawings}, arcade);
  return bonus_icons_in(list);
}

// A caption is a plate and then its words, which falling letters lack.
std::vector<Text> captions_in(const DisplayList& list) {
  std::vector<Text> captions;
  const Box* before = nullptr;
  for (const DisplayList::Item& item : list.items()) {
    const auto* text = std::get_if<Text>(&item.primitive);
    if (text != nullptr && before != nullptr && before->radius > 0) captions.push_back(*text);
    before = std::get_if<Box>(&item.primitive);
  }
  return captions;
}

bool are_apart(const std::vector<Rect>& boxes) {
  for (auto box = boxes.begin(); box != boxes.end(); ++box) {
    const auto meets = [&](const Rect& other) { return other.intersects(box->grown(-0.02)); };
    if (std::any_of(boxes.begin(), box, meets)) return false;
  }
  return true;
}

TEST(FreePlace, MovesABoxTheShortestWayClearAndKeepsItInTheRoom) {
  const Rect room{0, 0, 200, 100};
  EXPECT_EQ(free_place({50, 50, 40, 20}, {}, room), (Rect{50, 50, 40, 20}));
  EXPECT_EQ(free_place({190, -5, 40, 20}, {}, room), (Rect{160, 0, 40, 20}));
  EXPECT_EQ(free_place({50, 50, 40, 20}, {{50, 50, 40, 20}}, room), (Rect{50, 29, 40, 20}));
  EXPECT_EQ(free_place({50, 0, 40, 20}, {{50, 0, 40, 20}}, room), (Rect{50, 21, 40, 20}));
  EXPECT_EQ(free_place({50, 50, 40, 20}, {{87, 40, 40, 40}}, room), (Rect{46, 50, 40, 20}));
  EXPECT_FALSE(free_place({50, 50, 40, 20}, {room}, room));
  EXPECT_FALSE(free_place({0, 0, 201, 20}, {}, room));
}

TEST(Drops, AreDrawnApartWithTheBadOneInItsTruePlace) {
  ArcadeBench bench;
  bench.rally.drops = {
      {Bonus::expand, {300, 300}}, {Bonus::shrink, {310, 305}}, {Bonus::life, {300, 300}}};
  const std::vector<Rect> icons = icons_drawn_for(bench);
  ASSERT_EQ(icons.size(), 3);
  EXPECT_TRUE(are_apart(icons));
  EXPECT_EQ(icons[0], bench.rally.drops[1].box());
}

TEST(Drops, ThatOnlyTouchStayWhereTheyAre) {
  ArcadeBench bench;
  bench.rally.drops = {{Bonus::expand, {300, 300}}, {Bonus::life, {350, 300}}};
  EXPECT_EQ(icons_drawn_for(bench).at(1), bench.rally.drops[1].box());
}

TEST(Drops, AreExplainedLowestFirstAndPointsLast) {
  ArcadeBench bench;
  EXPECT_FALSE(falling_bonus(bench));
  bench.rally.drops = {{Bonus::points_1000, {300, 500}}};
  EXPECT_EQ(falling_bonus(bench).value().name, "1,000 points");
  bench.rally.drops.push_back({Bonus::expand, {300, 100}});
  bench.rally.drops.push_back({Bonus::shrink, {300, 200}});
  bench.rally.drops.push_back({Bonus::life, {300, 595}});  // past catching
  const Legend tip = falling_bonus(bench).value();
  EXPECT_EQ(tip.image, "bonus-shrink");
  EXPECT_EQ(tip.note, "Dodge it: the paddle shrinks.");
  EXPECT_TRUE(tip.is_bad);
}

void expect_captions_apart(Match match, bool reduced_motion) {
  const Look& look = match.look();
  const Framing framing = on_a_phone(look.world());
  desktop::Disk disk;
  shell::Particles particles(disk.unicode());
  DrawingCache drawings;
  std::size_t most = 0;
  while (match.tick() < ticks_in(60) && !match.is_over()) {
    match.step(match.game().autoplay());
    const double now = seconds_in(static_cast<double>(match.tick()));
    particles.set_time(now);
    for (const Event& event : match.events().all()) look.show(event, particles);
    if (match.tick() % 12 != 0) continue;

    DisplayList field;
    DisplayList above;
    look.draw(field, {.drawings = drawings, .framing = framing});
    particles.draw(above, now, reduced_motion,
                   {look.world(), framing.smallest_type, look.kept_clear()});
    std::vector<Rect> boxes = bonus_icons_in(field);
    boxes.push_back(see(match.game()).paddle.value());
    const std::size_t fixed = boxes.size();
    for (const Text& caption : captions_in(above)) {
      ASSERT_GE(caption.size, framing.smallest_type);
      ASSERT_TRUE(look.world().grown(0.01).encloses(caption.rect)) << caption.text;
      ASSERT_TRUE(are_apart({boxes[fixed - 1], caption.rect})) << caption.text;
      boxes.push_back(caption.rect);
    }
    boxes.erase(boxes.begin() + static_cast<int>(fixed) - 1);
    ASSERT_TRUE(are_apart(boxes)) << "tick " << match.tick();
    most = std::max(most, boxes.size());
  }
  EXPECT_GE(most, 4);
}

TEST(Captions, StayReadableAndApartThroughoutPlayOnAPhone) {
  for (int seed = 1; seed <= 3; ++seed) {
    SCOPED_TRACE(seed);
    auto words = setup_for("words", "arcade", seed);
    for (const char* field : {"wide", "tall"}) {
      words.options["field"] = field;
      expect_captions_apart({game_named("words"), words}, seed == 3);
    }
    expect_captions_apart(match_of("brickout", "arcade", seed), seed == 3);
  }
}

}  // namespace
}  // namespace broadside::court
