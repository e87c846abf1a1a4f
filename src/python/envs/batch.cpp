#include "python/envs/batch.h"

#include "core/hash.h"
#include "games/brickout/rules/arcade_rules.h"
#include "games/brickout/rules/classic_rules.h"
#include "games/brickout/rules/run/brick_run.h"
#include "games/words/rules/arcade_rules.h"
#include "games/words/rules/classic_rules.h"
#include "games/words/rules/run/word_run.h"
#include "python/envs/batch_of.h"
#include "python/envs/brick_task.h"
#include "python/envs/pirates_task.h"
#include "replay/match_json.h"

namespace broadside::python {
namespace {

std::uint64_t origin_of(const Match& match) {
  const Setup& setup = match.setup();
  Hash hash;
  hash.add(match.kind().name).add(setup.mode).add(*setup.content.text);
  for (const auto& [name, value] : setup.options) hash.add(name).add(value);
  return hash.value();
}

// A batch for the first of the tasks that plays by the match's rules.
template <class Task, class... Others>
std::unique_ptr<Batch> batch_of_any(const Match& match, const BatchOptions& options) {
  if (const auto* game = dynamic_cast<const typename Task::Rules*>(&match.game())) {
    return std::make_unique<BatchOf<Task>>(match, *game, options);
  }
  if constexpr (sizeof...(Others) > 0) return batch_of_any<Others...>(match, options);
  throw Error("{} has no environment under {} rules", match.kind().title, match.setup().mode);
}

}  // namespace

Batch::Batch(const Match& match, BatchOptions options)
    : kind_(match.kind()),
      setup_(match.setup()),
      options_(std::move(options)),
      origin_(origin_of(match)) {
  if (std::min({options_.size, options_.threads, options_.ticks}) < 1) {
    throw Error("a batch needs at least one game, thread and tick");
  }
  if (!options_.record.empty()) recorder_.emplace(options_.record);
}

void Batch::describe(Description description, std::size_t observation_size) {
  description_ = std::move(description);
  observation_size_ = observation_size;
  actions_.resize(size() * description_.choices.size());
  given_actions_.resize(actions_.size());
  for (Results& side : results_) {
    side.observations.resize(size() * observation_size);
    side.rewards.resize(size());
    side.terminated.resize(size());
    side.truncated.resize(size());
    side.tallies.resize(size() * kTallies);
  }
}

Setup Batch::setup_with(std::uint64_t seed, int level) const {
  Setup setup = setup_;
  setup.seed = seed;
  setup.level = level;
  return setup;
}

// A drawn seed has 53 bits, which every JSON reader keeps exact.
std::uint64_t Batch::seed_after(std::uint64_t seed) const {
  return own_seed().value_or(Random(seed).next() >> 11);
}

void Batch::require_game(int game) const {
  if (game < 0 || game >= options_.size) throw Error("there is no environment {}", game);
}

void Batch::take_actions() {
  const std::size_t width = description_.choices.size();
  for (std::size_t column = 0; column < width; ++column) {
    const int choices = description_.choices[column];
    for (std::size_t at = column; at < actions_.size(); at += width) {
      const std::int64_t action = given_actions_[at];
      if (action < 0 || action >= choices) {
        throw Error("{} must be from 0 to {}, not {}{}",
                    width == 1 ? "an action" : fmt::format("action[{}]", column), choices - 1,
                    action, size() == 1 ? "" : fmt::format(" (environment {})", at / width));
      }
      actions_[at] = static_cast<int>(action);
    }
  }
}

void Batch::write_recording() {
  if (recorder_) recorder_->write(kind_, first_setup());
}

std::string Batch::header(const SavedGame& saved) {
  return header_line({kind_, setup_with(saved.seed, saved.level)});
}

std::string Batch::summary(const SavedGame& saved) {
  Match match(kind_, setup_with(saved.seed, saved.level));
  parse_fields(saved.state, [&](Fields& state) { match.fields(state); });
  return print_summary(match);
}

std::unique_ptr<Batch> make_batch(const Match& match, const BatchOptions& options) {
  return batch_of_any<BrickTask<brickout::ClassicBrickOut, Bricks::on_grid>,
                      BrickTask<brickout::ArcadeBrickOut, Bricks::on_grid>,
                      BrickTask<brickout::BrickRun, Bricks::on_grid, brickout::run_perks>,
                      BrickTask<words::ClassicWords, Bricks::words>,
                      BrickTask<words::ArcadeWords, Bricks::words>,
                      BrickTask<words::WordRun, Bricks::words, words::run_perks>, PiratesTask>(
      match, options);
}

}  // namespace broadside::python
