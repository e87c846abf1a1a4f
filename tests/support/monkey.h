// Seeded random input, from every device.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <map>
#include <set>

#include "core/assets.h"
#include "core/random.h"
#include "games/brickout/kind.h"
#include "games/pirates/content/shipyard.h"
#include "games/words/kind.h"
#include "shell/clock.h"
#include "support/pupils.h"
#include "support/test_app.h"

namespace broadside {

inline constexpr std::array kKeys{
    "Left",      "Right", "Up",        "Down",     "Space",     "Return",   "Escape", "Tab",
    "P",         "A",     "Backspace", "F11",      "PageUp",    "PageDown", "Pad A",  "Pad B",
    "Pad Start", "Pad L", "Pad R",     "Pad Left", "Pad Right", "Pad Down", "Pad ",   ""};
inline constexpr std::array kTexts{"1",         "99",        "e",        " ",      "",
                                   "９",        "<b>{}%s",   "\xff\n",   "海と船", "بحر واسع",
                                   "{\"a\":1}", "two words", "Level:\n", "\x1b[1m"};

inline File short_recording(const GameKind& kind, Setup setup) {
  Match match(kind, std::move(setup));
  const HeldInput run{300, {.action = true}};
  for (int tick = 0; tick < run.ticks; ++tick) match.step(run.input);
  Checkpoint checkpoint{.tick = match.tick(), .held_inputs = {run}};
  checkpoint.seal = checkpoint.seal_after(first_seal(match));
  return {"dropped.broadside", header_line(match) + checkpoint_line(checkpoint, match)};
}

// One of each kind that Broadside reads, and one that it does not.
inline std::vector<File> droppable_files() {
  std::vector<File> files;
  for (const Asset& asset :
       {words::assets().in("texts").at(0), brickout::assets().in("levels").at(0),
        pirates::assets().in("scenes").at(0), shell::assets().in("sounds/menu").at(0)}) {
    files.push_back({std::string(asset.name), std::string(asset.bytes)});
  }
  files.push_back({"list.csv", "key,Schlüssel,a\nsea,Meer,b\nship,Schiff,c\nmoon,Mond,d\n"});
  for (const GameKind& kind : test_games()) {
    files.push_back(short_recording(kind, setup_for(kind.name, "classic", 1)));
  }
  files.push_back(short_recording(game_named("words"), sitting_for({"Ann"})));
  return files;
}

class Monkey {
 public:
  using Kind = shell::Gesture::Kind;

  // Now and then it calls `start_again`. It also presses `more_keys`.
  Monkey(shell::App& app, std::function<void()> start_again,
         std::vector<const char*> more_keys = {})
      : app_(app), start_again_(std::move(start_again)), keys_(std::move(more_keys)) {
    keys_.insert(keys_.begin(), kKeys.begin(), kKeys.end());
  }

  // Returns how many seconds it took.
  double play_frame() {
    // It leaves a game alone for longer than a menu, or none would be played to its end.
    const bool is_in_play = app_.cursor() != shell::Cursor::arrow;
    if (random_.chance(is_in_play ? 0.03 : 0.15)) act();
    const double seconds = random_.uniform(0, shell::Clock::kLongestFrame);
    app_.advance(random_.chance(0.001) ? 10 : seconds);
    if (random_.chance(0.01)) look();
    note_screen();
    return seconds;
  }

  const std::set<std::string>& visited() const { return visited_; }

 private:
  template <class Choices>
  const auto& any_of(const Choices& choices) {
    return choices[random_.below(static_cast<int>(choices.size()))];
  }

  DisplayList look() {
    DisplayList list;
    app_.draw(list);
    EXPECT_TRUE(list.bounds().encloses(app_.shape().whole.grown(-1))) << app_.title();
    EXPECT_NE(app_.describe(), "") << app_.title();
    return list;
  }

  // Most buttons are too small to find by chance, so half the time it aims at some writing.
  Vec any_place() {
    Vec place{random_.uniform(-100, 900), 0};
    place.y = random_.uniform(-100, 700);
    if (random_.chance(0.5)) return place;
    std::vector<Vec> places{place};
    const DisplayList list = look();
    for (const DisplayList::Item& item : list.items()) {
      if (std::holds_alternative<Text>(item.primitive)) places.push_back(item.bounds.center());
    }
    return any_of(places);
  }

  void act() {
    const int roll = random_.below(200);
    if (roll < 1) {
      app_.change_settings([](Settings& settings) { settings.language.clear(); });
      start_again_();
    }
    if (roll < 4) return explore();
    if (roll < 90) return use_key();
    if (roll < 175) return use_pointer();
    if (roll < 187) return app_.handle({Kind::type, any_of(kTexts)});
    if (roll < 189) return turn_screen();
    if (roll < 190) return app_.handle({Kind::back});
    if (roll < 195) return app_.handle({Kind::scroll, "", {0, roll % 2 == 0 ? -200.0 : 200.0}});
    if (roll < 197) return app_.handle({Kind::interrupt});
    if (roll < 198) return app_.handle({Kind::paste, any_of(kTexts)});
    drop_file();
  }

  // Some screens lie several choices deep.
  void explore() {
    for (int step = 0; step < 4; ++step) {
      choose_a_target();
      note_screen();
    }
  }

  // A game's title goes on with its content's.
  void note_screen() {
    const LanguageScope whatever_was_chosen(Language::english());
    const std::string title = app_.title();
    const std::size_t colon = title.find(':');
    visited_.insert(colon == std::string::npos ? title : title.substr(0, colon + 1));
  }

  // As a screen reader does. It takes the one that it has tried least, so that reaching every
  // screen does not rest on luck.
  void choose_a_target() {
    std::map<std::string, int>& tries = tries_[app_.title()];
    std::string rarest;
    int* fewest = nullptr;
    for (const Layout::Node& node : app_.outline().layout.nodes()) {
      const Target& target = node.target;
      if (!target.is_active()) continue;
      // With another value, a button may lead somewhere else.
      int& count = tries[target.id + (target.role == Target::Role::button ? target.value : "")];
      if (fewest != nullptr && count >= *fewest) continue;
      fewest = &count;
      rarest = target.id;
    }
    if (fewest != nullptr) ++*fewest;
    app_.handle({Kind::choose, rarest});
  }

  void turn_screen() {
    const int across = 320 + random_.below(1200);
    app_.set_shape(ScreenShape::of(across, 320 + random_.below(900)));
  }

  // Now and then it is a second or a third gamepad or finger.
  int any_source() { return std::max(0, random_.below(12) - 9); }

  // A key may stay down, and come up on another screen.
  void use_key() {
    const char* key = any_of(keys_);
    const int pad = std::string_view(key).starts_with("Pad ") ? any_source() : 0;
    for (const Kind kind : {Kind::key_down, Kind::key_repeat, Kind::key_up}) {
      if (random_.chance(0.8)) app_.handle({.kind = kind, .text = key, .source = pad});
    }
  }

  void use_pointer() {
    const bool is_touch = random_.chance(0.3);
    const Vec place = any_place();
    const int finger = is_touch ? any_source() : 0;
    for (const Kind kind : {Kind::point, Kind::press, Kind::release}) {
      if (random_.chance(0.8)) app_.handle({kind, "", place, is_touch, {}, finger});
    }
  }

  void drop_file() {
    File file = any_of(files_);
    if (random_.chance(0.3)) file.bytes.resize(random_.below(static_cast<int>(file.bytes.size())));
    // Several at once are a class's recordings.
    if (random_.chance(0.1)) return app_.attempt([&] { app_.report({file, files_.back()}); });
    app_.attempt([&] { app_.open_file(file); });
  }

  shell::App& app_;
  std::function<void()> start_again_;
  std::vector<const char*> keys_;
  Random random_{1};
  std::vector<File> files_ = droppable_files();
  std::map<std::string, std::map<std::string, int>> tries_;  // by screen, and then by target
  std::set<std::string> visited_;
};

}  // namespace broadside
