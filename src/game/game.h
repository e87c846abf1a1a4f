// The rules of a game in progress: the one small interface that everything else plays through.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.h"
#include "core/json/json_writer.h"
#include "game/event.h"
#include "game/input.h"
#include "game/setup.h"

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

// How far through its content a game is, in the levels that Setup::level counts.
struct ContentPlace {
  int level = 1;
  int levels = 1;
};

// How a game stands.
struct Summary {
  struct Tally {
    std::string_view name;
    std::int64_t value = 0;
  };

  std::vector<Tally> tallies;  // the first is what best scores rank
  int level = 1;
  int levels = 1;
  int remaining = 0;    // things still to do on this level
  std::string variant;  // which table of best scores it belongs in: "5 lives"
  Options chosen;       // options set inside the game, which playing again and links keep
};

// What a game asks the player to choose among, if anything.
struct Offer {
  struct Choice {
    std::string label;
    std::string help;
    Input input;  // that takes it: a click or a typed character
  };

  std::string prompt;
  std::vector<Choice> choices;
};

// Where a game's buttons lie on the field. Bots click there, and so do players if they are shown.
inline constexpr Rect kBottomLeftButton{14, 552, 104, 36};
inline constexpr Rect kBottomRightButtons{582, 552, 204, 36};

// A game is a copyable value. It uses no clock, file or global, so the same setup and inputs give
// the same state everywhere.
class Game {
 public:
  virtual ~Game() = default;

  // Plays one tick, and appends what happened to `events`. A game that is over is not stepped.
  virtual void step(const Input& input, Events& events) = 0;
  // Lists all the state that changes. What the Setup gives is not part of it.
  virtual void fields(Fields& state) = 0;

  virtual Status status() const = 0;
  virtual Summary summary() const = 0;
  // Writes what is on the field, for bots. Keys and names are stable ids.
  virtual void observe(JsonWriter& out) const = 0;

  // What the built-in player does now. It depends on the state alone, so that it plays a resumed
  // game exactly as it would have played on.
  virtual Input autoplay() const = 0;

  virtual Offer offer() const { return {}; }
  // How many times faster than usual the game asks for its ticks.
  virtual double pace() const { return 1; }
  // How many steer at once. The second one's part of an input is `Input::second`.
  virtual int players() const { return 1; }
  // The x of what a player's `aim` steers. A finger drags it on from there. `player` counts from 0.
  virtual double steered_x(int /*player*/) const { return kField.center().x; }
  // Whether `level` is generated from the seed, so that progress on it counts for that seed only.
  virtual bool is_made_by_seed(int /*level*/) const { return false; }
  // The names of the feats, which unlock perks, that a run has earned so far.
  virtual std::vector<std::string_view> feats() const { return {}; }
  // The same as the summary's level, except in a run, whose boards are not its content's levels.
  // A run that is won stands at the level after the last that it used.
  virtual ContentPlace place() const {
    const Summary now = summary();
    return {now.level, now.levels};
  }
  // How much of the content comes before `level`, by a measure that no option changes.
  virtual std::int64_t content_before(int level) const { return level; }
};

}  // namespace broadside
