// The whole shell over a scratch profile, with the troubles that it reports.
#pragma once

#include <gtest/gtest.h>

#include "profile/results/progress.h"
#include "profile/saved/saved_games.h"
#include "support/errors.h"
#include "support/matches.h"

namespace broadside::shell {

inline constexpr const char* kScores = "data/broadside/scores.jsonl";
inline constexpr const char* kSettings = "config/broadside/settings.json";

class SavedData : public testing::Test, public TestApp {
 protected:
  void start_words(const PlayOptions& options = {}) {
    app.play(Session(game_named("words"),
                     setup_for("words", "arcade", ++device.seed, "brave new words")),
             options);
  }
  // As a person would: with the mouse under the ball.
  void play_to_the_end() {
    while (!match().is_over()) {
      if (match().game().status() == Status::ready) press({"Space"});
      app.handle({Gesture::Kind::point, "", see(match().game()).balls.at(0).circle.center});
      run(0.02, 50);
    }
  }
  static Score score_of_game(std::int64_t result, const std::string& variant = "") {
    return {.key = {"words", "classic", "0"}, .variant = variant, .result = result};
  }

  std::vector<std::string> reports;
  Profile profile{disk, disk, [this](const std::string& report) { reports.push_back(report); }};
};

}  // namespace broadside::shell
