// What Word Breaker shows and says in each mode, and what it makes of a player's input.
#include <gtest/gtest.h>

#include "games/words/look/shop/sheet.h"
#include "support/errors.h"
#include "support/huds.h"
#include "support/matches.h"
#include "words/books.h"

namespace broadside::words {
namespace {

constexpr Input kTapOnThePage{.click = Spot{400, 300}};

void step_as_meant(Match& match, const Input& input, const Framing& framing = {}) {
  match.step(match.look().interpret(input, framing));
}

// As WCAG defines it.
double contrast_between(Colour one, Colour other) {
  const auto luminance = [](Colour colour) {
    const auto linear = [](double level) {
      return level <= 10 ? level / 255 / 12.92 : std::pow((level / 255 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue) + 0.05;
  };
  return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

std::vector<Text> texts_on(const DisplayList& picture) {
  std::vector<Text> texts;
  for (const DisplayList::Item& item : picture.items()) {
    if (const auto* text = std::get_if<Text>(&item.primitive)) texts.push_back(*text);
  }
  return texts;
}

Match two_pages(const char* mode, const char* rule, int level = 1) {
  const Options options{{"words", rule}};
  const std::string text =
      "CHAPTER I.\n\n" + repeated("We saw some boats. Little seagulls screech.\n\n", 13);
  return {game_named("words"),
          {.mode = mode,
           .seed = 2,
           .level = level,
           .options = options,
           .content = read_text(text, {.options = options})}};
}

TEST(PrintShop, LeavesEachBrokenWordInInkWhereItStood) {
  Match match = match_of("words", "arcade", 1);
  std::vector<Text> before = texts_on(picture_of(match));
  autoplay_until(match, [&] { return score_of(match) > 0; });
  const auto broken = std::find_if(match.events().all().begin(), match.events().all().end(),
                                   [](const Event& event) { return !event.text.empty(); });
  ASSERT_NE(broken, match.events().all().end());
  const std::vector<Text> after = texts_on(picture_of(match));
  EXPECT_EQ(after.size(), before.size());
  const auto is_there = [&](const Text& word) { return broken->area.encloses(word.rect); };
  Text expected = *std::find_if(before.begin(), before.end(), is_there);
  expected.colour = kInk;
  EXPECT_EQ(*std::find_if(after.begin(), after.end(), is_there), expected);
  for (const DisplayList::Item& item : std::vector(picture_of(match).items())) {
    EXPECT_FALSE(std::holds_alternative<Box>(item.primitive) && broken->area.encloses(item.bounds));
  }
}

TEST(PrintShop, GivesEveryWordEnoughContrastOnItsSlugAndOnThePaper) {
  for (const char* rule : {"all", "short"}) {
    for (const bool high_contrast : {false, true}) {
      const DisplayList picture = drawn_for(two_pages("arcade", rule).look(), {}, high_contrast);
      ASSERT_GT(texts_on(picture).size(), 30);
      for (std::size_t at = 1; at < picture.items().size(); ++at) {
        const auto* word = std::get_if<Text>(&picture.items()[at].primitive);
        if (word == nullptr) continue;
        const Box& face = std::get<Box>(picture.items()[at - 1].primitive);
        EXPECT_GE(contrast_between(word->colour, face.fill), 4.5) << word->text;
        EXPECT_GE(contrast_between(word->colour, face.fade_to), 4.5) << word->text;
      }
    }
  }
  EXPECT_GE(contrast_between(kPrintersRed, kSheetCream), 4.5);
}

TEST(PrintShop, ServesAtATapWithTheLivesOfTheSetUp) {
  auto setup = setup_for("words", "arcade", 1);
  setup.options["lives"] = "5";
  Match match(game_named("words"), setup);
  EXPECT_FALSE(match.look().takes_typing());
  EXPECT_FALSE(mentions(text_in(picture_of(match)), "LIFE:"));
  step_as_meant(match, {.typed = '9'});
  step_as_meant(match, {.lift = -1});
  step_as_meant(match, kTapOnThePage);
  EXPECT_EQ(match.game().status(), Status::playing);
  EXPECT_EQ(lives_of(match), 5);
}

TEST(PrintShop, ServesAGameThatWasSavedWithNoNumberOfLives) {
  Match match = match_of("words", "arcade", 1);
  match.step({.typed = 'x'});
  step_as_meant(match, kTapOnThePage);
  EXPECT_EQ(match.game().status(), Status::playing);
}

TEST(PrintShop, GivesHintsInTheWordsOfTheDevice) {
  const Match match = match_of("words", "arcade", 1);
  const auto said = [&](const Hand& hand) { return said_by(hud_for(match.look(), {}, hand)); };
  EXPECT_TRUE(
      mentions(said({.action = "Enter", .left = "J", .right = "L"}), "or J and L. Press Enter,"));
  EXPECT_TRUE(mentions(said({Hand::Device::touch}), "Drag anywhere to steer. Tap to serve."));
  EXPECT_TRUE(mentions(said({Hand::Device::pad}), "Press A to serve."));
}

TEST(PrintShop, ExplainsEveryBonusThatFalls) {
  std::size_t tips = 0;
  Match match = match_of("words", "arcade", 4);
  const std::vector<Legend> legend = match.look().legend();
  autoplay_until(match, [&] {
    const std::optional<Legend> tip =
        match.tick() % 60 == 0 ? hud_for(match.look()).tip : std::nullopt;
    if (!tip) return false;
    ++tips;
    const auto is_it = [&](const Legend& entry) { return entry.image == tip->image; };
    EXPECT_EQ(std::count_if(legend.begin(), legend.end(), is_it), 1) << tip->name;
    return false;
  });
  EXPECT_GT(tips, 10);
}

TEST(WordLook, SaysEveryWordIsDownOnlyOfAGameFromTheFirstPage) {
  for (const char* mode : {"classic", "arcade"}) {
    for (const int first : {1, 2}) {
      Match match = two_pages(mode, "all", first);
      autoplay(match);
      EXPECT_EQ(hud_for(match.look()).card.value().heading,
                first == 1 ? "Not a word left standing" : "The last page is clear");
      EXPECT_TRUE(match.look().message().starts_with("You win! Every word is down."));
    }
  }
}

TEST(ClassicLine, IgnoresALetterKeyBeforeStart) {
  Match match = match_of("words", "classic", 1);
  step_as_meant(match, {.move = 1, .typed = 'd'});
  EXPECT_EQ(lives_of(match), 3);
  step_as_meant(match, {.typed = '7'});
  EXPECT_TRUE(match.look().takes_typing());
  step_as_meant(match, {.action = true});
  EXPECT_EQ(lives_of(match), 7);
  EXPECT_FALSE(match.look().takes_typing());
}

TEST(ClassicLine, GivesWayToACardWithTheSameControlsOnAPhone) {
  Match match = match_of("words", "classic", 1);
  const Framing phone = on_a_phone();
  EXPECT_TRUE(mentions(text_in(picture_of(match)), "SCORE: 0 LIFE: 3 "));
  EXPECT_FALSE(mentions(text_in(drawn_for(match.look(), phone)), "LIFE:"));
  for (const char* button : {"More", "More", "Fewer", "START"}) {
    ASSERT_EQ(match.game().status(), Status::ready);
    step_as_meant(match, press_of(hud_for(match.look(), phone), button), phone);
  }
  EXPECT_EQ(match.game().status(), Status::playing);
  EXPECT_TRUE(mentions(said_by(hud_for(match.look(), phone)), "Score 0 Lives 4"));
}

TEST(ClassicLine, LetsATapServeButNotAClick) {
  Match match = match_of("words", "classic", 1);
  step_as_meant(match, kTapOnThePage);
  EXPECT_EQ(match.game().status(), Status::ready);
  step_as_meant(match, kTapOnThePage, framing_on({1366, 1024}, kField, true));
  EXPECT_EQ(match.game().status(), Status::playing);
}

TEST(ClassicLine, TellsOfAClearedPageInGreen) {
  Match match = two_pages("classic", "short");
  autoplay_until(match, [&] { return match.game().summary().level == 2; });
  std::vector<Text> texts = texts_on(picture_of(match));
  std::erase_if(texts, [](const Text& text) { return !text.text.starts_with("Page 1 is clear"); });
  ASSERT_EQ(texts.size(), 1);
  EXPECT_EQ(texts[0].colour, kSeaGreen);
}

}  // namespace
}  // namespace broadside::words
