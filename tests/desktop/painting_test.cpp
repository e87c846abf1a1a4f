// Painting and themes.
#include <gtest/gtest.h>

#include <set>

#include "core/assets.h"
#include "court/look/images.h"
#include "desktop/audio/audio.h"
#include "desktop/paint/canvas.h"
#include "desktop/paint/images/theme_images.h"
#include "draw/ahead.h"
#include "shell/effects/match_view.h"
#include "support/errors.h"
#include "support/matches.h"

namespace broadside::desktop {
namespace {

std::string_view bytes_of(const Surface& surface) {
  cairo_surface_flush(surface.get());
  return {
      reinterpret_cast<const char*>(cairo_image_surface_get_data(surface.get())),
      static_cast<std::size_t>(cairo_image_surface_get_stride(surface.get())) * height_of(surface)};
}

class Painting : public testing::Test {
 protected:
  struct TestCanvas {
    TestCanvas(const shell::Theme& theme, int width, int height)
        : surface(make_surface(CAIRO_FORMAT_RGB24, width, height)) {
      canvas.use_theme(theme);
      canvas.set_target(surface, height / kField.height);
    }
    Surface surface;
    Canvas canvas;
  };

  // Around the pixels in which the two differ by more than `tolerance`, out of 255.
  static std::optional<Rect> difference(const TestCanvas& one, const TestCanvas& other,
                                        int tolerance = 1) {
    const std::string_view a = bytes_of(one.surface);
    const std::string_view b = bytes_of(other.surface);
    std::optional<Rect> found;
    for (int at = 0; at < std::ssize(a); ++at) {
      const int gap = static_cast<unsigned char>(a[at]) - static_cast<unsigned char>(b[at]);
      if (at % 4 == 3 || std::abs(gap) <= tolerance) continue;
      const auto [row, column] = std::div(at / 4, width_of(one.surface));
      const Rect pixel{1.0 * column, 1.0 * row, 1, 1};
      found = found.value_or(pixel).joined(pixel);
    }
    return found;
  }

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

TEST_F(Painting, FitsWordsOfEveryScriptInsideTheirBoxes) {
  const TextRenderer renderer;
  for (const char* word : {"WMWMWMWM", "Ågjy", "السفينة", "समुद्री", "ที่นี่", "港口海洋"}) {
    const Surface mask = renderer.render({.text = word, .bold = true}, 56, 120, 68);
    const Surface roomy = renderer.render({.text = word, .bold = true}, 56, 120, 400);
    const auto ink = [](const Surface& surface) {
      double sum = 0;
      for (const char coverage : bytes_of(surface)) sum += static_cast<unsigned char>(coverage);
      return sum;
    };
    EXPECT_GT(ink(mask), 255 * 300) << word;
    EXPECT_GT(ink(mask), 0.7 * ink(roomy)) << word;
  }
}

TEST_F(Painting, SetsEveryLetterOfALongLineOfSmallType) {
  const TextRenderer renderer;
  const auto ink = [&](int letters) {
    const Surface mask = renderer.render({std::string(letters, 'o')}, 6, 900, 12);
    double sum = 0;
    for (const char coverage : bytes_of(mask)) sum += static_cast<unsigned char>(coverage);
    return sum;
  };
  EXPECT_NEAR(ink(200) / ink(20), 10, 0.1);
}

TEST_F(Painting, SetsAllOfAJapaneseTextInABoxOfItsOwnMeasure) {
  TextRenderer renderer;
  const Text text{.text = "どんな文章も壁になる。スキルを選ぼう。", .fit = Fit::wrap};
  const int height = static_cast<int>(std::ceil(14 * renderer.measure(text.text, false, 12).y));
  const Surface fitted = renderer.render(text, 14, 14 * 12, height);
  const Surface roomy = renderer.render(text, 14, 14 * 12, 2 * height);
  EXPECT_TRUE(bytes_of(roomy).starts_with(bytes_of(fitted)));
}

TEST_F(Painting, JoinsArabicAndLeavesMarkupAsText) {
  const TextRenderer renderer;
  const auto picture = [&](const char* text) {
    return std::string(bytes_of(renderer.render({text}, 20, 200, 30)));
  };
  EXPECT_NE(picture("بحر"), picture("ب\u200Cح\u200Cر"));
  EXPECT_NE(picture("<i>sea</i>"), picture("sea"));
  EXPECT_NE(picture("&amp;"), picture("&"));
}

TEST_F(Painting, EveryBrickAndBonusHasItsOwnPictureInBothThemes) {
  std::set<std::string_view> names{"brick-invisible"};
  for (char symbol = ' '; symbol <= '~'; ++symbol) {
    if (const auto bonus = court::bonus_for(symbol)) names.insert(court::image_of(*bonus));
    const court::BrickKind* kind = court::brick_kind(symbol);
    if (kind != nullptr) names.insert(court::image_of(court::Brick::of_kind(*kind, {})));
  }
  names.erase("");
  ASSERT_EQ(names.size(), 26 + 29);
  std::set<std::string> pictures;
  for (const char* name : {"default", "1981"}) {
    const shell::Theme shipped = shell::load_theme(name, disk);
    for (const std::string_view image : names) {
      pictures.emplace(bytes_of(render_picture(shipped.images.at(std::string(image)), 50, 25)));
    }
  }
  EXPECT_EQ(pictures.size(), 2 * names.size());
}

TEST_F(Painting, TheGifThemeKeepsItsSixColoursAtAnySize) {
  std::set<std::string> colours;
  for (const auto& image : shell::load_theme("1981", disk).images) {
    const Surface picture = render_picture(image.second, 333, 251);
    for (std::string_view rest = bytes_of(picture); !rest.empty(); rest.remove_prefix(4)) {
      if (rest[3] != 0) colours.emplace(rest.substr(0, 3));
    }
  }
  EXPECT_EQ(colours.size(), 6);
}

TEST_F(Painting, AThemeOfOneBallChangesTheBallAndNothingElse) {
  scratch.write("mine/Ball.GIF", shell::assets().at("themes/1981/ball-explosive.gif"));
  scratch.write("mine/notes.txt", "not part of a theme");
  const Match match = match_of("brickout", "classic", 1);
  TestCanvas usual(theme, 800, 600);
  TestCanvas themed(shell::load_theme(scratch.path("mine"), disk), 800, 600);
  usual.canvas.paint(picture_of(match));
  themed.canvas.paint(picture_of(match));
  const Rect ball = see(match.game()).balls.at(0).circle.bounds().grown(1);
  EXPECT_EQ(difference(usual, themed).value().joined(ball), ball);
}

TEST_F(Painting, AThemesFaultsAreNamed) {
  const std::vector<std::array<std::string, 3>> cases{
      {"a/ball.gif", "GIF89a", "a/ball.gif: it is not a readable image"},
      {"b/ball.svg", "just words", "b/ball.svg: it is not a readable image"},
      {"c/ball.gif",
       std::string(shell::assets().at("themes/1981/ball.gif")).replace(6, 4, "\x01\x10\x01\x01"),
       "c/ball.gif: it is 4097 by 257 pixels, over the limit of 4096"},
      {"d/brick.wav", "RIFF", "d/brick.wav: it is not a readable WAV"},
      {"e/paddle.png", std::string((8 << 20) + 1, 'x'),
       "e/paddle.png: it is over the limit of 8 MiB"},
      {"f/bal.gif", "", "such as ball.gif"}};
  for (const auto& bad : cases) {
    scratch.write(bad[0], bad[1]);
    EXPECT_TRUE(fails_with(bad[2], [&] {
      const shell::Theme broken = shell::load_theme(scratch.path(bad[0].substr(0, 1)), disk);
      check_pictures(broken);
      check_sounds(broken);
    }));
  }
  EXPECT_TRUE(
      fails_with("nowhere: there is no such theme", [&] { shell::load_theme("nowhere", disk); }));
}

}  // namespace
}  // namespace broadside::desktop
