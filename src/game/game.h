// The one small interface between the shell and a game in progress.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <map>
#include "core/fields.h"
#include "draw/view.h"
#include "draw/widgets.h"
#include "game/event.h"
#include "game/input.h"

namespace broadside {

enum class Status {
  ready,  // waiting for the player: for a serve, or to go on to the next level
  playing,
  won,
  lost,
};

constexpr bool is_over(Status status) {
  return status == Status::won || status == Status::lost;
}

// The value of each option, by its name.
using Options = std::map<std::string, std::string, std::less<>>;

// How a game stands.
struct Summary {
  struct Tally {
    std::string_view name;
    std::int64_t value = 0;
  };

  std::vector<Tally> tallies;  // the first is what best scores rank
  int level = 1;
  int levels = 1;
  int remaining = 0;    // bricks to break on this level, or heads to hit
  std::string variant;  // a choice made inside the game that changes its difficulty: "5 lives"
  Options chosen;       // those set inside the game, which playing again keeps
};

// What is on the field, for bots and screen readers.
struct Observation {
  struct Ball {
    Circle circle;
    Vec velocity;
  };
  struct Brick {
    Rect box;
    std::string word;       // in Word Breaker
    std::string_view kind;  // under arcade rules
  };
  struct Drop {
    Rect box;
    std::string_view name;
    bool is_bad = false;
  };
  struct Head {
    int ship = 0;
    Circle circle;
    bool hit = false;
  };

  std::optional<Rect> paddle;  // with it, the report has balls, bricks and drops; without, heads
  std::vector<Ball> balls;
  std::vector<Brick> bricks;
  std::vector<Drop> drops;
  std::vector<Head> heads;
  std::vector<Button> buttons;
  std::string message;
};

// When a game is over the shell stops stepping it and puts its own buttons along the bottom: in
// these two places, which a game leaves free then.
inline constexpr Rect kBottomLeftButton{14, 552, 104, 36};
inline constexpr Rect kBottomRightButtons{582, 552, 204, 36};

// A game is a copyable value. It uses no clock, file or global, so the same setup and inputs give
// the same state everywhere.
class Game {
 public:
  virtual ~Game() = default;

  // Plays one tick, and appends what happened to `events`.
  virtual void step(const Input& input, Events& events) = 0;
  // Lists all the state that changes. What the Setup gives is not part of it.
  virtual void fields(Fields& state) = 0;

  virtual Status status() const = 0;
  virtual Summary summary() const = 0;
  virtual Observation observe() const = 0;
  // Covers the whole field.
  virtual void draw(DisplayList& list, const View& view) const = 0;

  // What the built-in player does now. It depends on the state alone, so that it plays a resumed
  // game exactly as it would have played on.
  virtual Input autoplay() const = 0;

  // How many times faster than usual the game asks for its ticks.
  virtual double pace() const { return 1; }
};

}  // namespace broadside
