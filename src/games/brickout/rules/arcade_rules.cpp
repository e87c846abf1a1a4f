#include "games/brickout/rules/arcade_rules.h"

#include "court/rules/autoplayer.h"
#include "game/alone.h"
#include "games/brickout/content/grid.h"

namespace broadside::brickout {
namespace {

// For which a cleared level, or one with nothing to break, stays on show.
constexpr int kInterludeTicks = ticks_in(1.75);

court::ArcadeRules rules_for(const Setup& setup) {
  const auto* difficulty = std::find_if(
      court::kDifficulties.begin(), court::kDifficulties.end(),
      [&](const court::Difficulty& each) { return each.name == setup.options.at("difficulty"); });
  return {.difficulty = *difficulty,
          .ball_radius = kBallRadius,
          .helps = court::wants_help(setup),
          .players = court::players_in(setup),
          // Version 1 left these two bonuses as they are on every other difficulty.
          .has_gentle_neutral_bonuses = difficulty->is_gentle && setup.rules_version >= 2};
}

}  // namespace

ArcadeBrickOut::ArcadeBrickOut(const Setup& setup)
    : ArcadeBrickOut(setup, read_levels_to_play(*setup.content.text, setup.level)) {}

ArcadeBrickOut::ArcadeBrickOut(const Setup& setup, std::vector<Level> levels)
    : BrickGame(setup.level, is_played_alone(setup) ? setup.level : static_cast<int>(levels.size()),
                kInterludeTicks),
      levels_(std::make_shared<std::vector<Level>>(std::move(levels))),
      arcade_(empty_court(setup.seed), classic_paddle(), rules_for(setup)),
      seed_(setup.seed),
      is_alone_(is_played_alone(setup)) {
  begin_level(setup.level);
}

void ArcadeBrickOut::lay_level(int level) {
  arcade_.begin_level(wall_of(level_at(level)));
  aims_ = aims_at(level);
}

int ArcadeBrickOut::stars() const {
  return arcade_.wall.remaining() == 0 ? aims_.stars_in_reach(arcade_) : 0;
}

Summary ArcadeBrickOut::summary() const {
  Summary summary = BrickGame::summary();
  summary.tallies.push_back({"stars", stars()});
  summary.levels = levels_in_set();
  if (is_alone_) summary.variant = "one level";
  return summary;
}

// The court goes on while it waits: the paddle moves, and a late explosion can clear the level.
court::Outcome ArcadeBrickOut::await_serve(const Input& input, const Input& pressed,
                                           Events& events) {
  const court::Outcome outcome = arcade_.step(without_held_fire(input, pressed), events);
  const bool is_waiting = outcome == court::Outcome::rally && !arcade_.rally.is_served;
  return is_waiting ? court::Outcome::waiting : outcome;
}

court::Outcome ArcadeBrickOut::play(const Input& input, Events& events) {
  flow_.waited_ticks = 0;
  return arcade_.step(input, events);
}

void ArcadeBrickOut::fields(Fields& state) {
  state.integer("level", flow_.level, 1, levels());
  if (state.is_loading()) begin_level(flow_.level);
  bool is_won = status() == Status::won;
  state.flag("won", is_won);
  state.integer("interlude", flow_.interlude_ticks, 0, kInterludeTicks);
  state.integer("waited", flow_.waited_ticks, 0, court::kServeWait);
  flow_.presses.fields(state);
  arcade_.fields(state);
  if (!state.is_loading()) return;

  // The rest of the flow follows from the court.
  flow_.is_interlude = arcade_.wall.remaining() == 0;
  flow_.status = arcade_.rally.is_served || is_interlude() ? Status::playing : Status::ready;
  if (arcade_.lives == 0) flow_.status = Status::lost;
  if (is_won) flow_.status = Status::won;
}

Input ArcadeBrickOut::autoplay() const {
  if (status() == Status::ready && flow_.waited_ticks < court::kServeWait) return {};
  return court::autoplay(arcade_, seed_);
}

}  // namespace broadside::brickout
