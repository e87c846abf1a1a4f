// A batch for one task. It holds the games by value, side by side, and calls their rules directly.
//
// A task says what an agent sees, does and earns, as brick_task.h and pirates_task.h do. It has:
//
//   Rules                    the game's class
//   choices                  how many values each number of an action can take
//   input                    one tick's input for an action
//   worth, reward_for        a reward is the change in worth, plus what each tick's events earn
//   tallies, kTallyNames     the figures in `info`
//   see_moving, see_resting  the parts of an observation that change at every step, and seldom
//   edition                  a number that changes whenever the resting parts do
#pragma once

#include "core/json/fields_json.h"
#include "python/envs/batch.h"
#include "python/envs/thread_team.h"

namespace broadside::python {

template <class Task>
class BatchOf final : public Batch {
 public:
  using Rules = typename Task::Rules;

  BatchOf(const Match& match, const Rules& fresh, const BatchOptions& options)
      : Batch(match, options),
        task_(setup_, fresh),
        fresh_(fresh),
        episodes_(size(), {.level = setup_.level, .game = fresh}),
        shares_(std::min(options.threads, options.size)),
        team_(static_cast<int>(shares_.size()), [this](int share) { step_share(share); }) {
    PartLister lister;
    task_.see_moving(lister, fresh);
    moving_size_ = lister.size;
    task_.see_resting(lister, fresh);
    resting_size_ = lister.size - moving_size_;
    resting_.resize(size() * resting_size_);
    std::vector<std::string> tallies(Task::kTallyNames.begin(), Task::kTallyNames.end());
    tallies.emplace_back("tick");
    describe({lister.parts, task_.choices(), tallies}, lister.size);
  }

  bool reset(const std::vector<int>& games, const std::vector<std::optional<std::uint64_t>>& seeds,
             std::optional<int> level) override {
    if (seeds.size() != games.size()) throw Error("each environment needs a seed or None");
    for (const int game : games) require_game(game);
    for (std::size_t at = 0; at < games.size(); ++at) {
      if (games[at] == 0) write_recording();
      const std::uint64_t seed = seeds[at].value_or(seed_after(episodes_[games[at]].seed));
      begin(games[at], seed, level.value_or(setup_.level));
    }
    return report_all();
  }

  bool step() override {
    take_actions();
    side_ = !side_;
    team_.run();
    if (recorder_ && has_ended(episodes_.front())) write_recording();
    return side_;
  }

  std::unique_ptr<State> clone() override {
    auto state = std::make_unique<EpisodeState>(episodes_.front());
    state->origin = origin_;
    if (recorder_) state->inputs = recorder_->inputs();
    return state;
  }

  bool restore(const State& state) override {
    const auto* own = dynamic_cast<const EpisodeState*>(&state);
    if (own == nullptr || state.origin != origin_) {
      throw Error("the state is of a game with other rules, options or content");
    }
    if (recorder_ && !state.inputs) {
      throw Error("the state was not being recorded, so a recording cannot go on from it");
    }
    if (recorder_) recorder_->go_on_from(*state.inputs);
    episodes_.front() = own->episode;
    episodes_.front().edition_seen = kUnseen;
    return report_all();
  }

  SavedGame save(int game) override {
    require_game(game);
    Episode& episode = episodes_[game];
    return {episode.seed, episode.level, print_fields([&](Fields& out) { episode.fields(out); })};
  }

  bool load(const SavedGame& saved) override {
    EpisodeState state(
        {.seed = saved.seed, .level = saved.level, .game = start(saved.seed, saved.level)});
    state.origin = origin_;
    parse_fields(saved.state, [&](Fields& in) { state.episode.fields(in); });
    return restore(state);
  }

 private:
  static constexpr std::uint64_t kUnseen = ~std::uint64_t{0};

  struct Episode {
    std::uint64_t seed = 0;
    int level = 1;  // its first
    std::int64_t tick = 0;
    std::uint64_t edition_seen = kUnseen;  // of what is in `resting_`
    Rules game;

    // As a Match lists them.
    void fields(Fields& state) {
      state.total("tick", tick, 0, Fields::kMaxTotal);
      game.fields(state);
    }
  };

  struct EpisodeState : State {
    explicit EpisodeState(Episode copied) : episode(std::move(copied)) {}

    Episode episode;
  };

  // One thread's scratch space, on cache lines of its own.
  struct alignas(64) Share {
    Events events;
  };

  Setup first_setup() const override {
    return setup_with(episodes_.front().seed, episodes_.front().level);
  }

  bool has_ended(const Episode& episode) const {
    return is_over(episode.game.status()) || episode.tick >= options_.max_ticks;
  }

  Rules start(std::uint64_t seed, int level) const {
    if (level < 1) throw Error("a level is a whole number from 1");
    // Some modes check their level only on the way to a match.
    if constexpr (requires(Rules game) { game.reseed(seed); }) {
      return dynamic_cast<const Rules&>(Match(kind_, setup_with(seed, level)).game());
    } else {
      return Rules(setup_with(seed, level));
    }
  }

  // A copy of a fresh game reuses the old one's memory, and need not read the content again.
  void begin(std::size_t index, std::uint64_t seed, int level) {
    Episode& episode = episodes_[index];
    if constexpr (requires { episode.game.reseed(seed); }) {
      if (level == setup_.level) {
        episode.game = fresh_;
        episode.game.reseed(seed);
      } else {
        episode.game = start(seed, level);
      }
    } else {
      episode.game = start(seed, level);
    }
    episode.seed = seed;
    episode.level = level;
    episode.tick = 0;
    episode.edition_seen = kUnseen;
    if (index == 0 && recorder_) recorder_->go_on_from({});
  }

  void step_share(std::size_t share) {
    Results& out = results(side_);
    const std::size_t width = description().choices.size();
    const std::size_t end = size() * (share + 1) / shares_.size();
    for (std::size_t index = size() * share / shares_.size(); index < end; ++index) {
      Episode& episode = episodes_[index];
      std::int64_t reward = 0;
      if (has_ended(episode)) {
        begin(index, seed_after(episode.seed), episode.level);
      } else {
        reward =
            play(episode, &actions_[index * width], shares_[share].events, index == 0 && recorder_);
      }
      report(index, reward, out);
    }
  }

  std::int64_t play(Episode& episode, const int* action, Events& events, bool is_recorded) {
    Rules& game = episode.game;
    std::int64_t reward = -task_.worth(game);
    int held = 0;
    do {
      const Input input =
          options_.autoplays ? game.autoplay() : task_.input(game, action, held == 0, episode.tick);
      if (is_recorded) recorder_->note(input);
      events.clear();
      game.step(input, events);
      ++episode.tick;
      reward += task_.reward_for(events);
    } while (++held < options_.ticks && !has_ended(episode));
    return reward + task_.worth(game);
  }

  // Every number is written anew, since the caller may have changed the arrays.
  void report(std::size_t index, std::int64_t reward, Results& out) {
    Episode& episode = episodes_[index];
    const Rules& game = episode.game;
    float* const row = out.observations.data() + index * observation_size();
    float* const resting = resting_.data() + index * resting_size_;
    NumberWriter moving(row);
    task_.see_moving(moving, game);
    if (episode.edition_seen != task_.edition(game)) {
      episode.edition_seen = task_.edition(game);
      NumberWriter kept(resting);
      task_.see_resting(kept, game);
    }
    std::copy_n(resting, resting_size_, row + moving_size_);

    const bool is_terminated = is_over(game.status());
    const auto tallies = task_.tallies(game);
#pragma GCC unroll 4
    for (std::size_t at = 0; at < tallies.size(); ++at) {
      out.tallies[at * size() + index] = tallies[at];
    }
    out.tallies[tallies.size() * size() + index] = episode.tick;
    out.rewards[index] = static_cast<double>(reward);
    out.terminated[index] = is_terminated ? 1 : 0;
    out.truncated[index] = !is_terminated && episode.tick >= options_.max_ticks ? 1 : 0;
  }

  bool report_all() {
    side_ = !side_;
    for (std::size_t index = 0; index < size(); ++index) report(index, 0, results(side_));
    return side_;
  }

  Task task_;
  Rules fresh_;
  std::vector<Episode> episodes_;
  // An observation ends with the part that seldom changes, which is kept from step to step.
  std::size_t moving_size_ = 0;
  std::size_t resting_size_ = 0;
  std::vector<float> resting_;
  bool side_ = false;
  std::vector<Share> shares_;
  ThreadTeam team_;  // last, so that its threads end first
};

}  // namespace broadside::python
