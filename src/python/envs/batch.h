// Games of one setup that are stepped together, into arrays. A single environment is a batch of
// one.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "python/envs/episode_recorder.h"
#include "python/envs/observation.h"
#include "replay/match.h"

namespace broadside::python {

inline constexpr std::size_t kTallies = 4;  // three of the game's own, and the tick

struct BatchOptions {
  int size = 1;
  int threads = 1;
  int ticks = 1;  // for which an action is held
  std::int64_t max_ticks = 1;
  bool autoplays = false;
  std::string record;  // the path for the first game's episodes, or empty
};

struct Description {
  std::vector<Part> parts;   // of an observation, in order
  std::vector<int> choices;  // for each number of an action
  std::vector<std::string> tallies;
};

// Each has a value or a row for each game. `tallies` has such a list for each tally.
struct Results {
  std::vector<float> observations;
  std::vector<double> rewards;
  std::vector<std::uint8_t> terminated;
  std::vector<std::uint8_t> truncated;
  std::vector<std::int64_t> tallies;
};

// A copy of one game, which only a batch of the same setup takes back.
struct State {
  virtual ~State() = default;

  std::uint64_t origin = 0;
  std::optional<std::vector<HeldInput>> inputs;  // if it was being recorded
};

// The same as text, which is slower to make but can leave the process.
struct SavedGame {
  std::uint64_t seed = 0;
  int level = 1;      // the one that it began at
  std::string state;  // as a recording stores it
};

// There are two sets of results, called sides. Each call that moves the games on writes the side
// that the last call did not, and returns which that is. So an observation outlives the step that
// acts on it.
class Batch {
 public:
  virtual ~Batch() = default;

  std::size_t size() const { return options_.size; }
  std::size_t observation_size() const { return observation_size_; }
  const Description& description() const { return description_; }
  // The seed that the content fixes, as a daily run does.
  std::optional<std::uint64_t> own_seed() const { return setup_.content.seed; }
  // A row for each game, to be filled in before a step.
  std::span<std::int64_t> actions() { return given_actions_; }
  Results& results(bool side) { return results_[side ? 1 : 0]; }

  // Starts `games[n]` anew with `seeds[n]`, or else a seed that follows from its last. Without a
  // `level`, at the setup's.
  virtual bool reset(const std::vector<int>& games,
                     const std::vector<std::optional<std::uint64_t>>& seeds,
                     std::optional<int> level) = 0;
  // A game whose episode has ended starts its next instead. A bad action changes nothing.
  virtual bool step() = 0;

  // These are about the first game.
  virtual std::unique_ptr<State> clone() = 0;
  virtual bool restore(const State& state) = 0;
  virtual bool load(const SavedGame& saved) = 0;
  void write_recording();

  virtual SavedGame save(int game) = 0;
  // The first line of a recording of it.
  std::string header(const SavedGame& saved);
  // As the command line prints it.
  std::string summary(const SavedGame& saved);

 protected:
  Batch(const Match& match, BatchOptions options);

  // For the constructor of the derived class.
  void describe(Description description, std::size_t observation_size);
  Setup setup_with(std::uint64_t seed, int level) const;
  std::uint64_t seed_after(std::uint64_t seed) const;
  virtual Setup first_setup() const = 0;
  // Throws an Error if there is no such game.
  void require_game(int game) const;
  // Into `actions_`, where Python cannot change them. Throws an Error for one that is out of range.
  void take_actions();

  const GameKind& kind_;
  const Setup setup_;
  const BatchOptions options_;
  const std::uint64_t origin_;  // the same for batches that play the same game
  std::vector<int> actions_;
  std::optional<EpisodeRecorder> recorder_;

 private:
  Description description_;
  std::size_t observation_size_ = 0;
  std::vector<std::int64_t> given_actions_;
  std::array<Results, 2> results_;
};

// A batch of games like `match`. Throws an Error for rules that have no task, such as study.
std::unique_ptr<Batch> make_batch(const Match& match, const BatchOptions& options);

}  // namespace broadside::python
