// The whole app with a word list in it, and a learner who answers its cards.
#pragma once

#include <gtest/gtest.h>

#include "study/sitting.h"
#include "support/errors.h"
#include "support/matches.h"

namespace broadside::study {

class Studying : public testing::Test, public TestApp {
 protected:
  static constexpr std::time_t kNoon = 1'798'200'000;  // 2026-12-25, in UTC
  static constexpr std::time_t kDay = 86'400;
  static constexpr const char* kList =
      "key,Schlüssel\nship,Schiff\nsea,Meer\nnight,Nacht\nmoon,Mond\n";

  Studying() {
    move_to("UTC0");
    disk.time = kNoon;
    app.go_to_launcher();
  }
  ~Studying() override {
    unsetenv("TZ");
    tzset();
  }

  static void move_to(const char* zone) {
    setenv("TZ", zone, 1);
    tzset();
  }

  const Quiz& quiz() const { return dynamic_cast<const Quiz&>(match().game()); }

  // Misses the card whose prompt is `missed`, the first time.
  void answer(std::size_t attempts, const std::string& missed = "") {
    for (int turn = 0; !match().is_over() && quiz().attempts().size() < attempts; ++turn) {
      ASSERT_LT(turn, 500);
      answer_once(missed);
      run(0.5);
    }
  }

  void answer_once(const std::string& missed) {
    const Offer seen = match().game().offer();
    if (seen.choices.empty()) return press({"Space"});
    const std::vector<Question>& all = quiz().sitting().questions;
    const auto asked = std::find_if(all.begin(), all.end(), [&](const Question& each) {
      return each.card.prompt == seen.prompt;
    });
    const bool misses = seen.prompt == missed &&
                        std::none_of(quiz().attempts().begin(), quiz().attempts().end(),
                                     [](const Attempt& attempt) { return !attempt.is_right; });
    const auto is_right = [&](const Offer::Choice& choice) {
      return choice.label == asked->card.answer;
    };
    const auto right =
        std::find_if(seen.choices.begin(), seen.choices.end(), is_right) - seen.choices.begin();
    app.handle(
        {shell::Gesture::Kind::type, std::to_string(1 + (misses ? (right + 1) % 4 : right))});
  }

  void sit(const std::string& list = kList, const std::string& missed = "") {
    app.open_file({"german.csv", list});
    click_on("Play");
    answer(100, missed);
    run(1);
  }

  std::string standing(const std::string& list = kList) {
    app.open_file({"german.csv", list});
    std::string all;
    for (const Layout::Node& node : app.outline().layout.nodes()) {
      for (const char* name : {"New: ", "Due: ", "Known: "}) {
        if (node.target.label.starts_with(name)) all += node.target.label + ' ';
      }
    }
    return all;
  }

  std::string launcher() {
    app.go_to_launcher();
    for (int frame = 0; frame < 6; ++frame, text()) run(0.02);
    return text();
  }
};

}  // namespace broadside::study
