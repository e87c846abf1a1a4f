// Falling Stars: a whole fourth game. docs/architecture.md walks through it.
#include "core/random.h"
#include "core/text/sentence.h"
#include "desktop/cli/commands.h"
#include "draw/look.h"

namespace {

using namespace broadside;

constexpr int kStars = 20;
constexpr double kBoatY = 520;
constexpr double kBoatSpeed = 6;  // units a tick

enum class EventType { caught, missed };

class Catch final : public Game {
 public:
  explicit Catch(const Setup& setup)
      : random_(setup.seed), fall_(setup.mode == "shower" ? 4 : 2.5) {
    drop_star();
  }

  void step(const Input& input, Events& events) override {
    boat_x_ = std::clamp((input.aim ? *input.aim : boat_x_) + input.move * kBoatSpeed, 0.0, 800.0);
    star_.y += fall_;
    if (star_.y < kBoatY) return;
    if (overlaps(star(), boat())) {
      events.add(EventType::caught, star().bounds()).streak = ++caught_;
    } else {
      --lives_;
      events.add(EventType::missed, star().bounds());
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

  void observe(JsonWriter& out) const override {
    out.box("star", star().bounds());
    out.box("boat", boat());
  }

  Input autoplay() const override { return {.aim = Spot::nearest(star_).x}; }

  Circle star() const { return {star_, 9}; }
  Rect boat() const { return {boat_x_ - 45, kBoatY, 90, 18}; }
  int caught() const { return caught_; }

 private:
  void drop_star() { star_ = {random_.uniform(40, 760), 0}; }

  Random random_;
  double fall_;
  Vec star_;
  double boat_x_ = 400;
  int caught_ = 0;
  int lives_ = 3;
};

class CatchLook final : public Look {
 public:
  explicit CatchLook(const Catch& game) : game_(game) {}

  void draw(DisplayList& list, const View& view) const override {
    list.add(Box{view.framing.visible, kSlate});
    list.add(Box{kField, kInk});
    list.add(Oval{game_.star().bounds(), kLantern});
    list.add(Box{game_.boat(), kSeaGreen, 8});
  }
  Hud hud(const Framing& /*framing*/, const Hand& /*hand*/,
          std::optional<std::int64_t> /*best*/) const override {
    return {.figures = {{tr("Stars"), std::to_string(game_.caught())}}};
  }
  void show(const Event& event, Effects& effects) const override {
    if (event.is(EventType::missed)) return effects.shake();
    effects.chips(event.area, kLantern, 10, 130, 4);
  }
  std::string_view sound(const Event& event) const override {
    return event.is(EventType::caught) ? "bonus" : "penalty";
  }

 private:
  const Catch& game_;
};

}  // namespace

// A game that ships has no main of its own: it is one more entry in src/games/all_games.cpp.
int main(int argc, char** argv) {
  const auto start = start_with_look<Catch, CatchLook>;
  const GameKind kind{
      .name = "catch",
      .title = "Falling Stars",
      .tagline = "Row under each star.",
      .modes = {{.name = "calm", .how_to_play = "Catch twenty stars.", .start = start},
                {.name = "shower", .how_to_play = "Now they fall faster.", .start = start}}};
  return desktop::run({kind}, argc, argv);
}
