// Text in every script, as masks.
#include "desktop/paint/text_renderer.h"

#include <gtest/gtest.h>

#include "desktop/test_canvas.h"

namespace broadside::desktop {
namespace {

double ink_in(const Surface& mask) {
  double sum = 0;
  for (const char coverage : bytes_of(mask)) sum += static_cast<unsigned char>(coverage);
  return sum;
}

TEST(RenderedText, FitsWordsOfEveryScriptInsideTheirBoxes) {
  const TextRenderer renderer;
  for (const char* word : {"WMWMWMWM", "Ågjy", "السفينة", "समुद्री", "ที่นี่", "港口海洋"}) {
    const Surface mask = renderer.render({.text = word, .bold = true}, 56, 120, 68);
    const Surface roomy = renderer.render({.text = word, .bold = true}, 56, 120, 400);
    EXPECT_GT(ink_in(mask), 255 * 300) << word;
    EXPECT_GT(ink_in(mask), 0.7 * ink_in(roomy)) << word;
  }
}

TEST(RenderedText, SetsEveryLetterOfALongLineOfSmallType) {
  const TextRenderer renderer;
  const auto ink = [&](int letters) {
    return ink_in(renderer.render({std::string(letters, 'o')}, 6, 900, 12));
  };
  EXPECT_NEAR(ink(200) / ink(20), 10, 0.1);
}

TEST(RenderedText, SetsAllOfAJapaneseTextInABoxOfItsOwnMeasure) {
  TextRenderer renderer;
  const Text text{.text = "どんな文章も壁になる。スキルを選ぼう。", .fit = Fit::wrap};
  const int height = static_cast<int>(std::ceil(14 * renderer.measure(text.text, false, 12).y));
  const Surface fitted = renderer.render(text, 14, 14 * 12, height);
  const Surface roomy = renderer.render(text, 14, 14 * 12, 2 * height);
  EXPECT_TRUE(bytes_of(roomy).starts_with(bytes_of(fitted)));
}

TEST(RenderedText, JoinsArabicAndLeavesMarkupAsText) {
  const TextRenderer renderer;
  const auto picture = [&](const char* text) {
    return std::string(bytes_of(renderer.render({text}, 20, 200, 30)));
  };
  EXPECT_NE(picture("بحر"), picture("ب\u200Cح\u200Cر"));
  EXPECT_NE(picture("<i>sea</i>"), picture("sea"));
  EXPECT_NE(picture("&amp;"), picture("&"));
}

}  // namespace
}  // namespace broadside::desktop
