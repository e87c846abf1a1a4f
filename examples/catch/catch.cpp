// Falling Stars: a whole fourth game. docs/architecture.md walks through it.
#include <fmt/core.h>

#include "core/random.h"
#include "desktop/cli/commands.h"
#include "game/game_kind.h"

namespace {

using namespace broadside;

constexpr int kStars = 20;
constexpr double kBoatY = 520;
constexpr double kBoatSpeed = 6;  // units a tick

class Catch final : public Game {
 public:
  explicit Catch(const Setup& setup)
      : random_(setup.seed), fall_(setup.rules == Rules::arcade ? 4 : 2.5) {
    drop_star();
  }

  void step(const Input& input, Events& events) override {
    boat_x_ =
        std::clamp<double>((input.aim ? *input.aim : boat_x_) + input.move * kBoatSpeed, 0, 800);
    star_.y += fall_;
    if (star_.y < kBoatY) return;
    if (overlaps(star(), boat())) {
      ++caught_;
      events.push_back({Event::Kind::brick, star().bounds(), kLantern, "", 1, caught_});
    } else {
      --lives_;
      events.push_back({Event::Kind::lost_ball, star().bounds(), kSignalRed});
    }
    drop_star();
  }

  // This one list saves, loads, checks and hashes the game.
  void fields(Fields& state) override {
    random_.fields(state);
    state.point("star", star_, kField);
    state.number("boat", boat_x_, 0, 800);
    state.integer("caught", caught_, 0, kStars);
    state.integer("lives", lives_, 0, 3);
  }

  Status status() const override {
    if (caught_ == kStars) return Status::won;
    return lives_ == 0 ? Status::lost : Status::playing;
  }

  Summary summary() const override {
    return {.tallies = {{"score", caught_}, {"lives", lives_}}, .remaining = kStars - caught_};
  }

  Observation observe() const override {
    return {.paddle = boat(), .balls = {{star(), {0, fall_}}}};
  }

  void draw(DisplayList& list, const View& view) const override {
    const Rect shown = star().bounds().moved({0, fall_ * (view.blend - 1)});
    list.add(Box{kField, kInk});
    list.add(Glow{shown.grown(30), kLantern.faded(0.5)});
    list.add(Oval{shown, kLantern});
    list.add(Box{boat(), kSeaGreen, 8});
    list.add(
        Text{fmt::format("{} of {} stars, {} lives", caught_, kStars, lives_), {0, 8, 800, 30}});
  }

  Input autoplay() const override {
    if (std::abs(star_.x - boat_x_) < kBoatSpeed) return {};
    return {.move = star_.x < boat_x_ ? -1 : 1};
  }

 private:
  Circle star() const { return {star_, 9}; }
  Rect boat() const { return {boat_x_ - 45, kBoatY, 90, 18}; }
  void drop_star() { star_ = {random_.uniform(40, 760), 0}; }

  Random random_;
  double fall_;
  Vec star_;
  double boat_x_ = 400;
  int caught_ = 0;
  int lives_ = 3;
};

GameKind catch_kind() {
  return {.name = "catch",
          .title = "Falling Stars",
          .tagline = "Row under each star.",
          .how_to_play = {"Catch twenty stars with the arrow keys or the pointer.",
                          "The same, but they fall faster."},
          .start = [](const Setup& setup) -> std::unique_ptr<Game> {
            return std::make_unique<Catch>(setup);
          }};
}

}  // namespace

// A game that ships has no main of its own: it is one more entry in src/shell/games.cpp.
int main(int argc, char** argv) {
  Games games = all_games();
  games.push_back(catch_kind());
  return desktop::run(games, argc, argv);
}
