// Choosing a language, and what changes with it and what must not.
#include <gtest/gtest.h>

#include "core/text/strings.h"
#include "game/find_content.h"
#include "replay/match_json.h"
#include "replay/share/challenge.h"
#include "shell/screens/parts/captions.h"
#include "support/errors.h"
#include "support/test_app.h"

namespace broadside::shell {
namespace {

class InALanguage : public testing::Test, public TestApp {
 protected:
  void speak(const std::string& code) {
    app.change_settings([&](Settings& settings) { settings.language = code; });
  }
  static std::string stars(int count) { return tr_count("{count} star", "{count} stars", count); }
};

TEST(BestLanguage, IsTheFirstThatIsWantedAndThere) {
  const std::vector<std::string> codes{"de", "pt", "pt_BR", "zh_CN"};
  EXPECT_EQ(best_language({"de_AT.UTF-8"}, codes), "de");
  EXPECT_EQ(best_language({"sv", "PT-br", "de"}, codes), "pt_BR");
  EXPECT_EQ(best_language({"pt_PT"}, codes), "pt");
  EXPECT_EQ(best_language({"zh-Hans-SG"}, codes), "zh_CN");
  EXPECT_EQ(best_language({"en-GB", "de"}, codes), "en");
  EXPECT_EQ(best_language({"", "C", "sv"}, codes), "");
}

TEST_F(InALanguage, TheCommandLineBeatsTheSettingWhichBeatsTheSystem) {
  device.catalogues.system_languages = {"sv_SE", "fr_CA"};
  const auto language_with = [&](const Overrides& overrides) {
    const App fresh(test_games(), disk, disk, device, overrides);
    return language().code();
  };
  EXPECT_EQ(language_with({}), "fr");
  speak("ru");
  EXPECT_EQ(language_with({}), "ru");
  EXPECT_EQ(language_with({.language = "ja"}), "ja");
  speak("klingon");
  EXPECT_EQ(language_with({}), "fr");
}

TEST_F(InALanguage, EachIsChosenByItsOwnNameAndTheWayBackIsInEnglishToo) {
  app.go_to_launcher();
  choose("Settings");
  choose("Language");
  choose("Deutsch");
  EXPECT_EQ(app.title(), "Sprache");
  choose("日本語");
  choose("Back");
  EXPECT_TRUE(mentions(target("日本語").target.label, "Language"));
  choose("日本語");
  choose("English");
  EXPECT_EQ(app.title(), "Language");
  EXPECT_EQ(load_settings(app.profile()).language, "en");
}

TEST_F(InALanguage, NumbersDatesAndPluralsAreItsOwn) {
  EXPECT_EQ(tr_number(1'234'567) + ' ' + tr_decimal(0.75) + ' ' + tr_date(20261225),
            "1,234,567 0.75 2026-12-25");
  speak("de");
  EXPECT_EQ(tr_number(1'234'567) + ' ' + tr_decimal(0.75) + ' ' + tr_date(20261225),
            "1.234.567 0,75 25.12.2026");
  speak("hi");
  EXPECT_EQ(tr_number(1'234'567), "12,34,567");
  speak("ja");
  EXPECT_EQ(tr_date(20261225), "2026/12/25");
  speak("ru");
  EXPECT_EQ(dotted({stars(1), stars(3), stars(11), stars(21)}),
            "1 звезда · 3 звезды · 11 звёзд · 21 звезда");
  speak("ar");
  std::string forms;
  for (const int count : {0, 1, 2, 3, 11, 100})
    forms += std::to_string(language().plural_form(count));
  EXPECT_EQ(forms, "012345");
  speak("fr");
  EXPECT_EQ(language().plural_form(0), 0);
  EXPECT_EQ(language().plural_form(1'000'000), 1);
}

TEST_F(InALanguage, WhatItsCatalogueLacksStaysInEnglish) {
  speak("ru");
  EXPECT_EQ(tr("No {thing} here", {{"thing", "such"}}), "No such here");
  EXPECT_EQ(tr_count("{count} oar", "{count} oars", 21), "21 oars");
  EXPECT_STREQ(Error("{} is unheard of", 7).what(), "7 is unheard of");
  // A player's own title is no sentence.
  EXPECT_EQ(describe_title("Settings"), "Settings");
}

TEST_F(InALanguage, AnErrorFromAReadingThreadIsTranslated) {
  device.catalogues.has_long_language = true;
  speak(std::string(kLongLanguage));
  app.go_to_launcher();
  app.attempt([&] { app.open_file({"{a}.txt", ""}); });
  run(0.1);
  EXPECT_TRUE(app.notice().starts_with("{a}.txt: iit iis eempty")) << app.notice();
}

TEST_F(InALanguage, ArabicMirrorsMenusAndTheirKeysButNotTheGame) {
  speak("ar");
  app.go_to_launcher();
  choose("Settings");
  EXPECT_GT(target("Back").box.left, app.shape().safe.center().x);
  const auto arrow = [&](std::string_view name) {
    return target(tr(name, {{"setting", tr("Volume")}})).box.left;
  };
  EXPECT_LT(arrow("{setting}: more"), arrow("{setting}: less"));
  app.handle({Gesture::Kind::focus, target("Volume").target.id});
  press({"Left"});
  EXPECT_EQ(app.settings().volume, 80);

  app.play(Session(game_named("brickout"), setup_for("brickout", "arcade", 1)));
  const double before = see(match().game()).paddle.value().left;
  app.handle({Gesture::Kind::key_down, "Left"});
  run(0.2);
  EXPECT_LT(see(match().game()).paddle.value().left, before);
}

TEST_F(InALanguage, ItsOwnTextIsOfferedFirstAndALinkToItOpensInAnyOther) {
  const GameKind& words = game_named("words");
  const std::string daily = *default_content(words, "run", 20261225, disk).text;
  std::set<std::string> texts{*default_content(words, "arcade", 0, disk).text};
  for (const std::string& code : device.catalogues.codes()) {
    speak(code);
    EXPECT_EQ(*default_content(words, "run", 20261225, disk).text, daily) << code;
    app.go_to_launcher();
    choose("Word Breaker");
    choose("Play");
    const std::string text = *match().setup().content.text;
    EXPECT_TRUE(texts.insert(text).second) << code;
    const std::string link = write_challenge(match(), false, disk).json;
    speak("en");
    EXPECT_EQ(*read_challenge(test_games(), link, disk).setup.content.text, text) << code;
  }
  EXPECT_GE(texts.size(), 11);
}

TEST_F(InALanguage, TheLaunchersPreviewFollowsIt) {
  app.change_settings([](Settings& settings) { settings.reduced_motion = true; });
  const auto launcher = [&] {
    text();
    run(0.1);
    return text();
  };
  app.go_to_launcher();
  const std::string word = "sister";
  EXPECT_TRUE(mentions(launcher(), word));
  choose("Settings");
  speak("de");
  choose("Back");
  EXPECT_FALSE(mentions(launcher(), word));
  choose("Settings");
  speak("en");
  choose("Back");
  EXPECT_TRUE(mentions(launcher(), word));
}

TEST_F(InALanguage, WhatIsStoredDoesNotChange) {
  const auto stored = [&](const GameKind& kind, const Mode& mode) {
    Match game(kind, setup_for(kind.name, std::string(mode.name), 3));
    for (int tick = 0; tick < 1200 && !game.is_over(); ++tick) game.step(game.game().autoplay());
    return print_summary(game) + game.game().summary().variant + game.setup().content.title;
  };
  for (const GameKind& kind : test_games()) {
    for (const Mode& mode : kind.modes) {
      speak("en");
      const std::string english = stored(kind, mode);
      speak("ar");
      EXPECT_EQ(stored(kind, mode), english);
    }
  }
}

// Every name that the built-in content and the options store.
std::set<std::string> stored_names(const GameKind& kind, const Mode& mode, Host& host) {
  std::set<std::string> keys{"rules\4" + std::string(mode.name),
                             "choice\4" + as_words(std::string(mode.name))};
  for (const Option& option : mode.options) {
    for (const std::string& value : option.values) {
      if (!option.label.empty() && !parse_whole<int>(value))
        keys.insert("choice\4" + as_words(value));
    }
  }
  const Setup setup = setup_for(kind.name, std::string(mode.name), 0);
  keys.insert("title\4" + setup.content.title);
  const Match match(kind, setup);
  for (int level = 1; level <= match.game().summary().levels; ++level) {
    keys.insert("title\4" + match.look().level_title(level));
  }
  if (kind.source.is_prose) {
    for (const CatalogEntry& entry : catalog_of(kind, mode.name, host))
      keys.insert("title\4" + entry.title);
  }
  // The campaign has the name of the whole.
  std::erase_if(
      keys, [](const std::string& key) { return key == "title\4" || key == "title\4Broadside"; });
  return keys;
}

TEST_F(InALanguage, TheStoredNamesOfEveryModeAndPerkCanBeTranslated) {
  for (const GameKind& kind : test_games()) {
    for (const Mode& mode : kind.modes) {
      std::set<std::string> keys = stored_names(kind, mode, disk);
      for (const PerkInfo& perk : mode.perks != nullptr ? mode.perks() : std::vector<PerkInfo>{}) {
        if (perk.title != "Broadside") keys.emplace(perk.title);
      }
      for (const std::string& key : keys) EXPECT_TRUE(translatable().contains(key)) << key;
    }
  }
}

}  // namespace
}  // namespace broadside::shell
