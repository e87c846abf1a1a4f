// The whole shell, with the steps of a round.
#pragma once

#include "profile/saved_data.h"
#include "shell/screens/together/turns.h"

namespace broadside::shell {

class TakingTurns : public SavedData {
 protected:
  void set_up(std::string_view game, const std::string& mode, std::vector<std::string> names,
              const std::string& content = "") {
    app.change_settings([&](Settings& settings) { settings.players = names; });
    app.go_to_launcher();
    app.push(players_screen(app, game_named(game), setup_for(game, mode, 77, content)));
  }
  void start_round(std::vector<std::string> names = {"Ann", "Bo"}) {
    set_up("words", "classic", std::move(names), "brave new words");
    choose("Start the round");
  }
  // With the autoplayer's inputs, so that every player does the same.
  void play_turn() {
    while (!match().is_over() && !match().events().cleared()) {
      app.session()->step(match().game().autoplay());
    }
    run(1);
  }
  void serve() {
    press({"Space"});
    run(0.3);
  }
  void end_turn() {
    app.handle({Gesture::Kind::interrupt});
    choose("End this turn");
    choose("Yes, end this turn");
    run(1);
  }
  void start_one_night_round(std::vector<std::string> names = {"Ann", "Bo"}) {
    set_up("pirates", "arcade", std::move(names));
    while (!mentions(text(), "A turn lasts 1 ")) choose("A turn lasts: next");
    choose("Start the round");
  }
  void take_turn(const char* onward) {
    choose("Start");
    play_turn();
    choose(onward);
  }
  Round stored(std::string_view game = "words") const {
    return load_round(game_named(game), profile).value();
  }
};

}  // namespace broadside::shell
